"""The faces of the Firepower and Scatter dice, by the D6 that stands in for each."""

FIREPOWER_HITS = (1, 1, 1, 2, 2, 3)
AMMO_FACE = 1
SCATTER_HIT_FACES = (1, 2)
