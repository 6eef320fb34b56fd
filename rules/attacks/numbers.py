"""The characteristics that an attack turns on. Any that is missing is asked for before it rolls.

Asking part of the way through would give away the dice so far.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rules.battle.casualties import judge_toughness
from rules.battle.hits import save_of
from rules.engine.actions import Action
from rules.engine.events import StatSet
from rules.engine.resolver import Resolver
from rules.engine.state import Battle
from rules.gangs import BattleStat, Characteristic
from rules.refusal import Refusal

Need = tuple[int, BattleStat]
"""A fighter's id, and one of their characteristics."""


class Given(NamedTuple):
    fighter: int
    stat: BattleStat
    value: Characteristic
    lasting: bool = True


class NeedsNumbers(Action):
    given: tuple[Given, ...] = ()
    """Each counts only in place of a missing one."""

    def needs(self, battle: Battle) -> Iterator[Need]:
        raise NotImplementedError

    def missing(self, battle: Battle) -> list[Need]:
        return [need for need in dict.fromkeys(self.needs(battle)) if not _is_known(battle, need)]

    def perform(self, resolver: Resolver) -> None:
        given = {(each.fighter, each.stat): each for each in self.given}
        for fighter, stat in self.missing(resolver.battle):
            if (fighter, stat) not in given:
                raise Refusal("Some numbers of {fighter} are not known yet.", fighter=fighter)
            resolver.emit(StatSet(*given[fighter, stat]))
            judge_toughness(resolver, fighter, "table")
        self.roll(resolver)

    def roll(self, resolver: Resolver) -> None:
        raise NotImplementedError


def _is_known(battle: Battle, need: Need) -> bool:
    fighter, stat = battle.fighters[need[0]], need[1]
    if stat == "save":
        return save_of(battle, fighter) is not None
    is_moot = stat == "wounds" and (fighter.counted_wounds is not None or not fighter.wounds_left)
    return stat in fighter.known or is_moot


def to_be_hurt(fighter: int) -> Iterator[Need]:
    yield from ((fighter, "toughness"), (fighter, "wounds"), (fighter, "save"))
