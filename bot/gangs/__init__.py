"""A player's saved gangs."""
