"""Attacks, and what they leave on a fighter until the battle ends."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.combat import Declaration, Result, Scatter
from rules.engine.events.fact import Fact
from rules.engine.state import Battle

Condition = Literal["counted_wounds", "pinned", "ablaze"]


def _begin(battle: Battle, fighter: int) -> None:
    count = battle.fighters[fighter].attacks_begun + 1
    battle.change_fighter(fighter, attacks_begun=count)
    battle.attack_key = f"{fighter}.{count}"
    battle.pauses = 0


@dataclass(frozen=True)
class Attacked(Fact):
    declared: Declaration
    kind: Literal["attacked"] = "attacked"

    def apply(self, battle: Battle) -> None:
        battle.attack = self.declared
        _begin(battle, self.declared.attacker)


@dataclass(frozen=True)
class Struck(Fact):
    """A hit that stands alone, or with no `profile` only Injury dice."""

    fighter: int
    profile: tuple[int, int, int] | None = None
    """Its Strength, AP and Damage."""
    kind: Literal["struck"] = "struck"

    def apply(self, battle: Battle) -> None:
        battle.attack = None
        _begin(battle, self.fighter)


@dataclass(frozen=True)
class Paused(Fact):
    """An attack or a hit waits for the players or, with None, waits no longer."""

    pending: Result | Scatter | None
    declared: Declaration | None = None
    """The attack that it is part of, if any."""
    changes: tuple[str, ...] = ()
    """How the players changed a result as they settled it."""
    kind: Literal["paused"] = "paused"

    def apply(self, battle: Battle) -> None:
        battle.pending = self.pending
        if self.pending:
            battle.pauses += 1
            battle.attack = self.declared


@dataclass(frozen=True)
class ConditionSet(Fact):
    fighter: int
    condition: Condition
    value: int | bool
    kind: Literal["condition set"] = "condition set"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, **{self.condition: self.value})


@dataclass(frozen=True)
class AmmoSet(Fact):
    fighter: int
    magazine: int
    reloads_on: int | None
    """None for a weapon that is loaded."""
    presumed: bool = False
    """Only its being fired says so."""
    kind: Literal["ammo set"] = "ammo set"

    def apply(self, battle: Battle) -> None:
        empty = dict(battle.fighters[self.fighter].out_of_ammo)
        empty.pop(self.magazine, None)
        if self.reloads_on is not None:
            empty[self.magazine] = self.reloads_on
        battle.change_fighter(self.fighter, out_of_ammo=empty)
