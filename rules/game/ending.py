"""How a battle ends: forfeit, stopping early, abandoning, and the final tally."""

from rules.battle.carrying import check_holder, set_holder
from rules.engine.actions import (
    Action,
    GangAction,
    require_in_play,
    require_over,
    require_seat_or_nobody,
)
from rules.engine.events import Closed, ForfeitSet, GangNumberSet, Resumed, Stopped
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, State
from rules.engine.steps import Agenda, GangStep, Routine, Step
from rules.game.aftermath import close
from rules.game.rounds import END_OF_ROUND, why_it_ends
from rules.gangs import Amount
from rules.parts.activation import unresolved_hits
from rules.parts.instructions import follow
from rules.parts.leaving import leaving
from rules.parts.verdicts import NameWinner
from rules.refusal import Refusal


class Tally(Step):
    """The last chance to put anything right."""

    name = "tally"
    needs_agreement = True


class StateStash(GangStep):
    """Asked only in a battle that began with no Stash on record, as format 0001 allowed."""

    name = "state stash"

    def check(self, battle: Battle) -> None:
        raise Refusal("Give the Stash as a number.")


def wind_up(battle: Battle) -> Agenda:
    yield from unresolved_hits(battle)
    if Tally().key not in battle.done:
        yield from follow(battle, "after_battle")
        if battle.scenario.ending.players_decide:
            yield NameWinner()
        # Not before the tally, or a silent player could hold it up for ever.
        yield Tally(), *(StateStash(seat) for seat in SEATS if battle.sides[seat].stash is None)
    yield Routine(stored_as="close", run=close)


def judge_ending(resolver: Resolver) -> None:
    """Keep the ending in step with the facts, which a late entry or correction may change."""
    battle = resolver.battle
    if battle.closed or Tally().key in battle.done:
        return
    if battle.forfeit is None or not _forfeits(battle, battle.forfeit):
        seat = next((seat for seat in battle.priority_order if _forfeits(battle, seat)), None)
        if seat != battle.forfeit:
            resolver.emit(ForfeitSet(seat))
    if battle.stopped and not battle.stopped_early and not why_it_ends(battle):
        resolver.emit(Resumed(END_OF_ROUND))


def _forfeits(battle: Battle, seat: Seat) -> bool:
    # Ruling: the gang chose to bottle, it or one of its fighters has fled, and none is left.
    side = battle.sides[seat]
    return (
        side.bottling == "chosen"
        and battle.rules_for(seat).forfeits
        and (side.fled_together or bool(battle.gang(seat, State.FLED)))
        and not battle.on_field(seat)
    )


class EndEarly(Action, stored_as="EndEarly"):
    """Stop here, and count victory and rewards as usual."""

    agreed = True
    carries_in_silence = True

    def check(self, battle: Battle) -> None:
        require_in_play(battle)

    def perform(self, resolver: Resolver) -> None:
        # Ruling: whatever is waiting to leave the battlefield does.
        for step in leaving(resolver.battle):
            if step.key not in resolver.battle.done:
                step.resolve(resolver, ())
        resolver.emit(Stopped(early=True))


class Abandon(Action, stored_as="Abandon"):
    """Stop here, and change neither gang."""

    agreed = True
    carries_in_silence = True

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Closed(None))


class SettleCaskets(Action, stored_as="SettleCaskets"):
    """At the tally, say who holds caskets: pairs of a casket and a seat, or None for nobody."""

    holders: tuple[tuple[int, Seat | None], ...]

    def check(self, battle: Battle) -> None:
        require_over(battle)
        if not self.holders or len(dict(self.holders)) < len(self.holders):
            raise Refusal("Pick one holder for each casket that you change.")
        for number, holder in self.holders:
            require_seat_or_nobody(holder)
            check_holder(battle, number, holder)

    def perform(self, resolver: Resolver) -> None:
        for number, holder in self.holders:
            set_holder(resolver, number, holder)


class SettleStash(GangAction, stored_as="SettleStash"):
    """At the tally, say what a gang has in its Stash."""

    stash: Amount

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_over(battle)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(GangNumberSet(self.seat, "stash", self.stash))
