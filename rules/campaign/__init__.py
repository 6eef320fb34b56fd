"""Gangs between battles."""
