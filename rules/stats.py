"""Characteristics that the referee had to assume, and how players set them."""

from pydantic import Field

from rules.actions import Action, require_model
from rules.battle import Battle, Model
from rules.events import StatSet
from rules.gangs import STATS, Characteristic, Stat
from rules.refusal import Refusal
from rules.turn import Turn


class Assumed(Refusal):
    """An assumed number was about to decide a roll. Repeat the action with `value` given."""

    def __init__(self, model: Model, stat: Stat) -> None:
        super().__init__("The {stat} of {fighter} is only assumed.", fighter=model.id, stat=stat)
        self.model, self.stat = model, stat


class StatRoll(Action):
    """A roll made at once against one of a fighter's characteristics."""

    fighter: int
    value: Characteristic | None = None
    """The true characteristic, which counts only in place of an assumed one."""

    def roller(self, turn: Turn, stat: Stat) -> Model:
        model = turn.battle.models[self.fighter]
        if stat not in model.known:
            if self.value is None:
                raise Assumed(model, stat)
            turn.emit(StatSet(model.id, stat, self.value))
        return turn.battle.models[self.fighter]


class SetStats(Action):
    """Replace assumed numbers for good. Changing a known one is a correction."""

    fighter: int
    cool: Characteristic | None = Field(default=None, title="Cool")
    toughness: Characteristic | None = Field(default=None, title="Toughness")
    strength: Characteristic | None = Field(default=None, title="Strength")
    intelligence: Characteristic | None = Field(default=None, title="Intelligence")
    wounds: Characteristic | None = Field(default=None, title="Wounds")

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
