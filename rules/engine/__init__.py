"""State, facts, dice, steps and deciding. It names no action of the game."""
