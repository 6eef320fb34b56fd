"""The whole game: the order of a battle, from its opening to its rewards."""
