"""The rolls that a hit makes: to wound, and to save."""

from rules.engine.events import Rolled
from rules.engine.resolver import Resolver

BEST_SAVE, WORST_SAVE = 2, 6


def wound_target(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if toughness >= 2 * strength:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


def wounds(resolver: Resolver, roll: Rolled, strength: int, toughness: int) -> bool:
    outcomes = f"wounds Toughness {toughness}", f"fails to wound Toughness {toughness}"
    return resolver.test(roll, wound_target(strength, toughness), outcomes)


def useful_saves(ap: int) -> range:
    """The armour saves that still have a chance, worst first."""
    return range(WORST_SAVE + ap, BEST_SAVE - 1, -1)


def saves(resolver: Resolver, roll: Rolled, save: int, ap: int) -> bool:
    return resolver.test(roll, save, ("saved", "not saved"), (ap, "AP"))
