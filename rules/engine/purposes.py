"""What dice are rolled for, and the shape that each such roll has."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Purpose:
    key: str
    """Stored, and part of what fixes the dice, so it never changes."""
    label: str
    """What players read. Rewording it changes no die."""
    subject: Literal["seat", "fighter", "casket"] | None = None
    dice: Collection[int] = (1,)
    """How many dice it can have. A draw has none."""
    sides: int = 6
    tens_and_units: bool = False
    once: bool = False
    """It belongs to the battle and not to a round, so recording it later cannot change it."""
    of_attack: bool = False
    """It belongs to one attack, or to one hit that stands alone."""


def draw(key: str, label: str, subject: Literal["seat"] | None = "seat") -> Purpose:
    return Purpose(key, label, subject, dice=(), once=True)
