"""One fighter against another, with the weapon and the dice that a test gives."""

from rules.attacks.actions import Attack
from rules.engine.combat import Arm, Declaration, Trait
from rules.game.purposes import BUILT_IN
from rules.kit.arms import arm_of
from rules.weapons import read_profile
from tests.rules.driver import fighter, looters, roster

VEX, AXE, TAM, LU, KIT = 0, 1, 100, 101, 102
"""Vex attacks Tam. Axe is Vex's friend, and Lu and Kit are Tam's."""
CARD = {"weapon_skill": 4, "ballistic_skill": 4, "attacks": 1, "save": 7}
GUN = "8 24 - - 3 - 1 4+"
BLADE = "- E - - S - 1 - Melee"
MISS = (1,) * 20


def arm(line, number=0):
    return arm_of(read_profile(line), number) if line else Arm()


def duel(vex=None, tam=None, *, start=looters, **options):
    """Everyone has 4+ to hit, one Attack, Strength and Toughness 3, one Wound and no armour."""
    plain = fighter(**CARD)
    attackers = roster(plain | (vex or {}), plain)
    return start(attackers, roster(plain | (tam or {}), plain, plain), **options)


def declare(weapon=GUN, *, second=None, by=VEX, at=(TAM,), **how):
    arms = (arm(weapon), *([arm(second, 10)] if second else []))
    how.setdefault("reach", "close" if second or arms[0].has(Trait.MELEE) else "short")
    return Attack(declared=Declaration(by, at, arms, **how))


def attack(game, weapon=GUN, *, dice=None, **how):
    """`dice` are how each roll falls if it is made. Any other is a 6 and then a 5."""
    dice = dice or {}
    assert dice.keys() <= BUILT_IN.keys()
    for purpose, faces in dice.items():
        game.will_roll(purpose, *faces)
    entry = game.do(declare(weapon, **how))
    for purpose in dice:
        game.dice.queued.pop(purpose)
    return entry


def rolled(game, purpose):
    """The dice of each such roll that had any."""
    return [roll.dice for roll in game.rolls(purpose) if roll.dice]


def was_hit(game):
    return bool(game.rolls("Wound"))
