"""How a battle ends: forfeit, stopping early, abandoning, and the final tally."""

from rules.actions import Action, require_in_play, require_seat
from rules.aftermath import close
from rules.battle import Battle, Seat, State
from rules.caskets import check_holder, set_holder
from rules.events import Closed, ForfeitSet, GangNumberSet, Stopped
from rules.gangs import Amount
from rules.refusal import Refusal
from rules.steps import Agenda, Routine, Step
from rules.turn import Turn


class Tally(Step):
    """The last chance to put anything right."""

    name = "tally"
    needs_agreement = True


def wind_up(battle: Battle) -> Agenda:
    yield from battle.scenario.before_tally(battle)
    yield Tally()
    yield Routine(title="close", run=close)


def judge_forfeit(turn: Turn) -> None:
    """Keep the forfeit in step with the facts, which a late entry or correction may change."""
    battle = turn.battle
    if battle.closed or (battle.forfeit is not None and _forfeits(battle, battle.forfeit)):
        return
    seat = next((seat for seat in battle.priority_order if _forfeits(battle, seat)), None)
    if seat != battle.forfeit:
        turn.emit(ForfeitSet(seat))


def _forfeits(battle: Battle, seat: Seat) -> bool:
    # Ruling: the gang chose to bottle, one of its models has fled, and none is left.
    return (
        battle.sides[seat].bottling == "chosen"
        and battle.scenario.can_forfeit(battle, seat)
        and bool(battle.gang(seat, State.FLED))
        and not battle.on_field(seat)
    )


def _require_over(battle: Battle) -> None:
    if not battle.over:
        raise Refusal("That belongs to the final tally. Before then, use a correction.")


class EndEarly(Action):
    """Stop here, and count victory and rewards as usual."""

    agreed = True

    def check(self, battle: Battle) -> None:
        require_in_play(battle)

    def perform(self, turn: Turn) -> None:
        turn.emit(Stopped(early=True))


class Abandon(Action):
    """Stop here, and change neither gang."""

    agreed = True

    def perform(self, turn: Turn) -> None:
        turn.emit(Closed(None))


class SettleCaskets(Action):
    """At the tally, say who holds caskets: pairs of a casket and a seat, or None for nobody."""

    holders: tuple[tuple[int, Seat | None], ...]

    def check(self, battle: Battle) -> None:
        _require_over(battle)
        if not self.holders or len(dict(self.holders)) < len(self.holders):
            raise Refusal("Pick one holder for each casket that you change.")
        for number, holder in self.holders:
            require_seat(holder or 0)
            check_holder(battle, number, holder)

    def perform(self, turn: Turn) -> None:
        for number, holder in self.holders:
            set_holder(turn, number, holder)


class SettleStash(Action):
    """At the tally, say what a gang has in its Stash."""

    seat: Seat
    stash: Amount

    def check(self, battle: Battle) -> None:
        _require_over(battle)
        require_seat(self.seat)

    def perform(self, turn: Turn) -> None:
        turn.emit(GangNumberSet(self.seat, "stash", self.stash))
