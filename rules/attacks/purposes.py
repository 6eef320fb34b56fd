"""The attacker's rolls. Those of the hits that follow are in `rules/battle/purposes.py`."""

from rules.battle.purposes import MANY, of_attack
from rules.engine.purposes import Purpose

HIT = of_attack("Hit", MANY)
IMPROBABLE = of_attack("Improbable shot")
FIREPOWER = of_attack("Firepower", MANY)
AMMO_TEST = of_attack("Ammo test", MANY)
UNSTABLE = of_attack("Unstable")
SCATTER = of_attack("Scatter")
DIRECTION = of_attack("Direction", sides=12)
DISTANCE = of_attack("Distance")
RELOAD = Purpose("Ammo test to reload", "Ammo test to reload", "fighter")

PURPOSES = HIT, IMPROBABLE, FIREPOWER, AMMO_TEST, UNSTABLE, SCATTER, DIRECTION, DISTANCE, RELOAD
