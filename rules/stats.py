"""Characteristics that the referee had to assume, and how players set them."""

from rules.actions import Action, require_model
from rules.battle import Battle, Model, Seat, seat_of
from rules.events import StatSet
from rules.gangs import STATS, Characteristic, Stat
from rules.refusal import Refusal
from rules.turn import Turn


class Assumed(Refusal):
    """An assumed number was about to decide something. See `UsesStat` for how to go on."""

    def __init__(self, model: Model, stat: Stat) -> None:
        super().__init__("The {stat} of {fighter} is only assumed.", fighter=model.id, stat=stat)
        self.model, self.stat = model, stat


class UsesStat(Action):
    """An action that one of a fighter's characteristics decides at once."""

    value: Characteristic | None = None
    """The true characteristic, which counts only in place of an assumed one."""
    as_assumed: bool = False
    """Go ahead this once with the assumed one."""

    @property
    def subject(self) -> int:
        raise NotImplementedError

    def owner(self, battle: Battle) -> Seat | None:
        """A number stays with the gang, so only its player gives one."""
        return None if self.value is None else seat_of(self.subject)

    def with_known(self, turn: Turn, stat: Stat) -> Model:
        model = turn.battle.models[self.subject]
        if stat not in model.known and not self.as_assumed:
            if self.value is None:
                raise Assumed(model, stat)
            turn.emit(StatSet(model.id, stat, self.value))
        return turn.battle.models[self.subject]


class StatRoll(UsesStat):
    fighter: int

    @property
    def subject(self) -> int:
        return self.fighter


class SetStats(Action):
    """Replace assumed numbers for good. Changing a known one is a correction."""

    fighter: int
    cool: Characteristic | None = None
    toughness: Characteristic | None = None
    strength: Characteristic | None = None
    intelligence: Characteristic | None = None
    wounds: Characteristic | None = None

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighter)

    def check(self, battle: Battle) -> None:
        model = require_model(battle, self.fighter)
        if not self._given():
            raise Refusal("Give at least one number.")
        if self._given().keys() & model.known.keys():
            raise Refusal(
                "That number of {fighter} is already set. Change it with a correction.",
                fighter=model.id,
            )

    def perform(self, turn: Turn) -> None:
        turn.emit(*(StatSet(self.fighter, stat, value) for stat, value in self._given().items()))

    def _given(self) -> dict[Stat, int]:
        return {stat: value for stat in STATS if (value := getattr(self, stat)) is not None}
