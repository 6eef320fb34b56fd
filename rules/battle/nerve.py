"""Nerve tests, being Broken, and rallying."""

from typing import Annotated

from pydantic import Field

from rules.battle.assumptions import StatRoll
from rules.battle.rewards import earns_xp
from rules.engine import purposes
from rules.engine.actions import Action, FightersAction, require_in_play, require_on_field
from rules.engine.events import Awarded, Marked, NerveChanged, RallyTested
from rules.engine.outcome import Award
from rules.engine.resolver import Turn
from rules.engine.state import Battle, Model, Seat, seat_of
from rules.refusal import Refusal

FRIENDS = "friends"
RALLIED = Award("rallied", 1)
MAX_FRIENDS = 20
Friends = Annotated[int, Field(ge=0, le=MAX_FRIENDS)]
"""Friends within 3" who are neither Broken nor Seriously Injured."""


def broken(battle: Battle, seat: Seat) -> list[Model]:
    return [model for model in battle.on_field(seat) if model.broken]


def roll_rallies(turn: Turn, seat: Seat) -> None:
    battle = turn.battle
    home_turf = int(battle.scenario.has_home_turf(battle, seat))
    for model in broken(battle, seat):
        modifiers = (battle.mark(FRIENDS, model.id), "for friends"), (home_turf, "home turf")
        if turn.check(purposes.RALLY_TEST, model, "cool", ("rallies", "stays Broken"), *modifiers):
            rally(turn, model, by_roll=True)
        else:
            turn.emit(RallyTested(model.id, passed=False, by_roll=True))


def rally(turn: Turn, model: Model, *, by_roll: bool = False) -> None:
    turn.emit(NerveChanged(model.id, broken=False, by_roll=by_roll))
    turn.emit(RallyTested(model.id, passed=True, by_roll=by_roll))
    if earns_xp(model):
        turn.emit(Awarded("xp", model.id, RALLIED, by_roll=by_roll))


def _require_nerve(model: Model, *, is_broken: bool) -> None:
    if model.broken and not is_broken:
        raise Refusal("{fighter} is already Broken, and must rally first.", fighter=model.id)
    if is_broken and not model.broken:
        raise Refusal("{fighter} is not Broken. Pick a fighter who is.", fighter=model.id)


class NerveTest(StatRoll):
    friends: Friends = 0

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        _require_nerve(require_on_field(battle, self.fighter), is_broken=False)

    def perform(self, turn: Turn) -> None:
        model = self.with_known(turn, "cool")
        friends = (self.friends, "for friends")
        if not turn.check(purposes.NERVE_TEST, model, "cool", ("holds", "Broken"), friends):
            turn.emit(NerveChanged(model.id, broken=True, by_roll=True))


class Break(FightersAction):
    """Fighters who failed a Nerve test on the table."""

    def check_model(self, battle: Battle, model: Model) -> None:
        _require_nerve(model, is_broken=False)

    def perform_on(self, turn: Turn, model: Model) -> None:
        turn.emit(NerveChanged(model.id, broken=True))


class Rally(FightersAction):
    """Fighters who passed a Rally test on the table."""

    def check_model(self, battle: Battle, model: Model) -> None:
        _require_nerve(model, is_broken=True)

    def perform_on(self, turn: Turn, model: Model) -> None:
        rally(turn, model)


class CountFriends(Action):
    """Say how many friends are near each Broken fighter, for this round's Rally tests."""

    counts: Annotated[tuple[tuple[int, Friends], ...], Field(min_length=1)]

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.counts[0][0])

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        for fighter, _ in self.counts:
            _require_nerve(require_on_field(battle, fighter), is_broken=True)
        fighters = dict(self.counts)
        if len(fighters) < len(self.counts) or len(set(map(seat_of, fighters))) > 1:
            raise Refusal("Pick one number for each of your own Broken fighters.")

    def perform(self, turn: Turn) -> None:
        turn.emit(*(Marked(FRIENDS, (fighter,), count) for fighter, count in self.counts))
