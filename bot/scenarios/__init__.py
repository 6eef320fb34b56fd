"""The scenarios that a server can play: the rulebook's, and those that it has imported."""
