"""The rulebook's chapters: what can happen to fighters and gangs in any scenario."""
