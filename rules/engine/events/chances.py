"""Rolls and draws."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rules.engine.events.fact import Fact
from rules.engine.state import Battle, Seat


@lru_cache(maxsize=256)
def _joined(*parts: str | int | None) -> str:
    return "/".join("" if part is None else str(part) for part in parts)


@dataclass(frozen=True, kw_only=True, slots=True)
class Chance(Fact):
    """A roll or a draw, named by what it is for."""

    purpose: str
    """A `Purpose.key`."""
    round: int | None = None
    """None for what happens once, so that moving it to another round cannot change it."""
    seat: Seat | None = None
    fighter: int | None = None
    casket: int | None = None
    attack: str = ""
    """The attack or hit that it is part of, so that changing one moves no die of another."""
    nth: int = 0
    """How many of the same series stand before it."""

    @property
    def series(self) -> str:
        series = _joined(self.purpose, self.round, self.seat, self.fighter, self.casket)
        return f"{series}/{self.attack}" if self.attack else series

    @property
    def key(self) -> str:
        return f"{self.series}/{self.nth}"

    def counts(self, battle: Battle) -> dict[str, int]:
        return battle.battle_rolls if self.round is None else battle.round_rolls

    def apply(self, battle: Battle) -> None:
        self.counts(battle)[self.series] = self.nth + 1


@dataclass(frozen=True, kw_only=True, slots=True)
class Rolled(Chance):
    sides: int = 6
    dice: tuple[int, ...] = ()
    entered: bool = False
    """The players' own dice, and not the referee's."""
    kept: int | None = None
    """Which die counts, when the others are discarded."""
    opposed: bool = False
    """One die for each seat."""
    modifiers: tuple[tuple[int, str], ...] = ()
    total: int | None = None
    target: str = ""
    outcome: str = ""
    favours: Seat | None = None
    """The gang whose name ends the outcome."""
    weapon: int | None = None
    """For Attack dice, the number of the profile that has them."""
    kind: Literal["rolled"] = "rolled"

    def apply(self, battle: Battle) -> None:
        Chance.apply(self, battle)  # super() fails in a dataclass with slots
        if self.entered and self.round is None:
            battle.own_dice = {**battle.own_dice, self.key: self.dice}


@dataclass(frozen=True, kw_only=True, slots=True)
class Drawn(Chance):
    pool: tuple[int, ...] = ()
    due: int = 0
    drawn: tuple[int, ...] = ()
    secret: bool = False
    kind: Literal["drawn"] = "drawn"


@dataclass(frozen=True, slots=True)
class DiceReturned(Fact):
    """These series of once-a-battle rolls begin again, and so give the same dice again."""

    series: tuple[str, ...]
    kind: Literal["dice returned"] = "dice returned"

    def apply(self, battle: Battle) -> None:
        battle.battle_rolls.update(dict.fromkeys(self.series, 0))
