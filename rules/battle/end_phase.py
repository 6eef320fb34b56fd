"""One gang's End phase: Bottle test, fleeing, recovery and rallying.

Ruling: a gang takes all four in one go.
"""

from collections.abc import Sequence
from functools import partial

from rules.battle.bottling import BottleTest, require_unbottled
from rules.battle.fleeing import cool_checks, unchecked
from rules.battle.nerve import broken, roll_rallies
from rules.battle.recovery import roll_recoveries
from rules.engine.actions import GangAction
from rules.engine.events import BottlingSet, StepDone
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State
from rules.engine.steps import Agenda, GangStep, Pick, Routine
from rules.gangs import Stat
from rules.refusal import Refusal

ROLL, BOTTLE, ON_TABLE = "roll", "bottle", "table"


def end_phase(battle: Battle, seat: Seat) -> Agenda:
    yield EndPhase(seat)
    if _recover_and_rally_step(seat).key not in battle.done:
        yield from cool_checks(battle, seat)
        yield _recover_and_rally_step(seat)
    yield TableResults(seat)


def _recover_and_rally_step(seat: Seat) -> Routine:
    return Routine(seat, stored_as="recover", run=partial(_recover_and_rally, seat=seat))


def _recover_and_rally(resolver: Resolver, seat: Seat) -> None:
    roll_recoveries(resolver, seat)
    roll_rallies(resolver, seat)
    resolver.emit(StepDone(TableResults(seat).key))


class EndPhase(GangStep):
    name = "end"

    def asks(self, battle: Battle) -> bool:
        return bool(
            self._may_flee(battle)
            or battle.gang(self.seat, State.INJURED)
            or broken(battle, self.seat)
        )

    def options(self, battle: Battle) -> list[str]:
        if BottleTest.due(battle, self.seat) is None:
            return [ROLL, ON_TABLE]
        if battle.sides[self.seat].means_to_bottle:
            return [BOTTLE, ROLL, ON_TABLE]
        return [ROLL, BOTTLE, ON_TABLE]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if ON_TABLE in picks:
            resolver.emit(StepDone(_recover_and_rally_step(self.seat).key))
        elif BOTTLE in picks:
            resolver.emit(BottlingSet(self.seat, "chosen"))
        elif test := BottleTest.due(resolver.battle, self.seat):
            test.roll(resolver)

    def assumptions(self, battle: Battle) -> dict[Stat, list[BattleFighter]]:
        """The assumed numbers that its dice could turn on."""
        may_flee = self._may_flee(battle)
        at_stake: dict[Stat, list[BattleFighter]] = {
            "cool": unchecked(battle, self.seat) if may_flee else broken(battle, self.seat),
            "toughness": battle.gang(self.seat, State.INJURED),
        }
        return {
            stat: assumed
            for stat, fighters in at_stake.items()
            if (assumed := [fighter for fighter in fighters if stat not in fighter.known])
        }

    def checks_cool(self, battle: Battle) -> bool:
        return self._may_flee(battle) or bool(broken(battle, self.seat))

    def _may_flee(self, battle: Battle) -> bool:
        side = battle.sides[self.seat]
        if test := BottleTest.due(battle, self.seat):
            return bool(test.chance_to_fail) or side.means_to_bottle
        return side.bottled and bool(unchecked(battle, self.seat))


class TableResults(GangStep):
    """The gang rolled its own dice, and holds the round open while it records what fell."""

    name = "table"


class FailBottleTest(GangAction, stored_as="FailBottleTest"):
    """A Bottle test that was failed on the table, by the dice or by choice."""

    by_choice: bool = False

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_unbottled(battle, self.seat)
        has_begun = EndPhase(self.seat).key in battle.done
        has_finished = TableResults(self.seat).key in battle.done
        if battle.over or not has_begun or has_finished:
            raise Refusal("{gang} are not recording their own dice now.", gang=self.seat)
        if battle.rules_for(self.seat).fearless and not self.by_choice:
            raise Refusal("{gang} take no Bottle test, and bottle only by choice.", gang=self.seat)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(BottlingSet(self.seat, "chosen" if self.by_choice else "rolled"))
