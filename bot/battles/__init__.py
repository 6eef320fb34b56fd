"""Refereeing a battle in a channel."""
