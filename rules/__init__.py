"""The game. Nothing here knows Discord, SQL, the clock or any dice but those passed in."""
