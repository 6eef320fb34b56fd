"""Slash commands for battles."""
