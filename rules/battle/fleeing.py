"""Fleeing the battlefield, one by one or all together."""

from collections.abc import Sequence
from functools import partial

from rules.battle.casualties import leave
from rules.battle.crews import rank
from rules.engine import purposes
from rules.engine.actions import FightersAction, GangAction, require_in_play
from rules.engine.events import GangFlagSet, Marked
from rules.engine.resolver import Turn
from rules.engine.state import SEATS, Battle, Cause, Model, Seat, State, seat_of
from rules.engine.steps import Agenda, GangStep, Pick, Routine
from rules.gangs import Role
from rules.refusal import Refusal

EXAMPLE_RANGE = {Role.LEADER: 12, Role.CHAMPION: 6}
EVERYONE = "everyone"

HELD = "held"
INSPIRED = "inspired"
_EXAMPLE = "example"


def unchecked(battle: Battle, seat: Seat) -> list[Model]:
    """Those who have yet to pass this round, in the order in which they check."""
    models = [
        model
        for model in battle.on_field(seat)
        # Ruling: a beast makes no check, and goes when its owner does.
        if model.role is not Role.BEAST
        and not battle.mark(HELD, model.id)
        and not battle.mark(INSPIRED, model.id)
    ]
    return sorted(models, key=rank)


def examples(battle: Battle, seat: Seat) -> list[Model]:
    """Leaders and Champions who held, and whose neighbours have not been asked for."""
    return [model for model in battle.on_field(seat) if battle.mark(_EXAMPLE, model.id)]


def cool_checks(battle: Battle, seat: Seat) -> Agenda:
    """The next thing that a bottled gang does. Who is in range is asked only once it matters."""
    for model in unchecked(battle, seat) if battle.sides[seat].bottled else ():
        example = LeadByExample(seat, model.id)
        if model.id in example.options(battle):
            yield example
        yield Routine(seat, model.id, title="cool", run=partial(_cool_check, model=model))


def _cool_check(turn: Turn, model: Model) -> None:
    if not turn.check(purposes.COOL_CHECK, model, "cool", ("stays", "flees")):
        leave(turn, [model.id], State.FLED, "flight", by_roll=True)
        return
    turn.emit(Marked(HELD, (model.id,), by_roll=True))
    if model.role in EXAMPLE_RANGE:
        turn.emit(Marked(_EXAMPLE, (model.id,), by_roll=True))


class LeadByExample(GangStep):
    """Friends near a Leader or Champion who held pass without a roll, and inspire nobody."""

    name = "example"

    def options(self, battle: Battle) -> list[Pick]:
        near = self._could_be_near(battle)
        return [EVERYONE, *near] if near else []

    def most_picks(self, battle: Battle) -> int:
        return len(self.options(battle))

    def usual(self, battle: Battle) -> tuple[()]:
        return ()

    def resolve(self, turn: Turn, picks: Sequence[Pick]) -> None:
        near = self._could_be_near(turn.battle) if EVERYONE in picks else map(int, picks)
        turn.emit(Marked(INSPIRED, tuple(near)))
        setters = tuple(model.id for model in examples(turn.battle, self.seat))
        turn.emit(Marked(_EXAMPLE, setters, 0))

    def _could_be_near(self, battle: Battle) -> list[int]:
        roles = {model.role for model in examples(battle, self.seat)}
        if not roles:
            return []
        anyone = Role.LEADER in roles or battle.edition.champions_inspire_anyone
        friends = unchecked(battle, self.seat)
        return [friend.id for friend in friends if anyone or friend.role not in EXAMPLE_RANGE]


def _flee(turn: Turn, fighters: Sequence[int], cause: Cause) -> None:
    # A beast whose owner is among them only follows, and so scores nothing.
    owners = [each for each in fighters if turn.battle.models[each].owner not in fighters]
    leave(turn, owners, State.FLED, cause)


class Flee(FightersAction):
    """Fighters who fled by dice rolled on the table."""

    def perform(self, turn: Turn) -> None:
        for seat in SEATS:
            cause: Cause = "flight" if turn.battle.sides[seat].bottled else "table"
            _flee(turn, [each for each in self.fighters if seat_of(each) == seat], cause)


class FleeTogether(GangAction):
    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_in_play(battle)
        side = battle.sides[self.seat]
        if not side.bottled:
            raise Refusal("{gang} must bottle out before they can flee.", gang=self.seat)
        if side.fled_together:
            raise Refusal("{gang} have already fled.", gang=self.seat)
        if not battle.in_action_phase:
            raise Refusal("A gang flees as a whole at the start of an Action phase. Wait for one.")

    def perform(self, turn: Turn) -> None:
        turn.emit(GangFlagSet(self.seat, "fled_together", True))
        # Ruling: every model leaves, the Seriously Injured too.
        _flee(turn, [model.id for model in turn.battle.on_field(self.seat)], "flight")
