"""What players can ask for on the way to an attack. The names are short to fit a custom id."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from bot.battles.requests import Screen
from rules.engine.actions import Request


class Way(StrEnum):
    SHORT, LONG, CLOSE = "s", "l", "m"
    PARTIAL_COVER, FULL_COVER = "p", "f"
    AIMED, ENGAGED = "a", "e"
    PRONE, STANDING = "o", "u"
    CHARGING, REACTION = "c", "r"


class How(NamedTuple):
    weapons: tuple[int, ...] = ()
    """The numbers of the attacker's profiles."""
    ways: str = ""
    """Any of the letters of `Way`."""
    modifier: int = 0
    firepower: int = 0
    """0 for all the dice that the weapon has."""

    def having(self, *ways: Way, without: tuple[Way, ...] = ()) -> "How":
        return self._replace(ways="".join(sorted(set(self.ways).difference(without).union(ways))))

    def toggling(self, way: Way) -> "How":
        return self.having(without=(way,)) if way in self.ways else self.having(way)


class Plan(Request):
    """As much of an attack as its player has said."""

    by: int
    at: tuple[int, ...] = ()
    how: How = How()


class PickAttacker(Screen, stored_as="PickAttacker"): ...


class Aim(Plan, Screen, stored_as="Aim"):
    """The screen that asks for whatever comes next."""


class AskWeapon(Plan, stored_as="AskWeapon"):
    """The form for a weapon that the attacker's card does not list."""


class TakeWeapon(Plan, stored_as="TakeWeapon"):
    """Give the attacker a weapon for this battle, or a profile for the one in `how`."""

    typed: str = ""
    known: int | None = None
    """One of the server's."""
    roll: bool = False
    """The rest is said already, so roll."""


class WithNumbers(Request):
    """What may need characteristics that nobody has given, which a form then asks for."""

    numbers: dict[int, str] = Field(default_factory=dict)
    """As typed, for each fighter."""

    @model_validator(mode="before")
    @classmethod
    def _gather_boxes(cls, fields: dict[str, Any]) -> dict[str, Any]:
        boxes = {name: text for name, text in fields.items() if re.fullmatch("[0-9]+", name)}
        rest = {name: value for name, value in fields.items() if name not in boxes}
        return rest | {"numbers": boxes} if boxes else rest


class Fire(Plan, WithNumbers, stored_as="Fire"):
    had: int | None = None


class Again(Request, stored_as="Again"):
    """The latest attack, whose whole plan would not fit beside a prompt in a custom id."""

    by: int
    had: int


class NameVictims(WithNumbers, stored_as="NameVictims"):
    """Of a Blast that has scattered."""

    targets: tuple[int, ...]


class LoneHit(WithNumbers, stored_as="Hit"):
    fighter: int
    strength: int
    ap: int = 0
    damage: int = 1
    by: int | None = None
    had: int | None = None


class InjuryDice(WithNumbers, stored_as="InjuryDice"):
    fighter: int
    dice: int = 1
    by: int | None = None
    had: int | None = None


class ShowCondition(Screen, stored_as="ShowCondition"):
    fighter: int


class AskHit(Screen, stored_as="AskHit"):
    fighter: int


class AskNerve(Screen, stored_as="AskNerve"): ...
