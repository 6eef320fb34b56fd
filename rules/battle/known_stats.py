"""A player gives the true number for one that the referee had assumed."""

from rules.battle.casualties import judge_toughness
from rules.engine.actions import Action, require_fighter
from rules.engine.events import StatSet
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat, seat_of
from rules.gangs import STATS, Characteristics, Stat
from rules.refusal import Refusal


class SetStats(Action, Characteristics, stored_as="SetStats"):
    """Replace assumed numbers for good. Changing a known one is a correction."""

    fighter: int

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighter)

    def check(self, battle: Battle) -> None:
        fighter = require_fighter(battle, self.fighter)
        if not self._given():
            raise Refusal("Give at least one number.")
        if self._given().keys() & fighter.known.keys():
            raise Refusal(
                "That number of {fighter} is already set. Change it with a correction.",
                fighter=fighter.id,
            )

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(
            *(StatSet(self.fighter, stat, value) for stat, value in self._given().items())
        )
        judge_toughness(resolver, self.fighter, "table")

    def _given(self) -> dict[Stat, int]:
        return {stat: value for stat in STATS if (value := getattr(self, stat)) is not None}
