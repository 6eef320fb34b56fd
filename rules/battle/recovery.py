"""Recovery rolls for the Seriously Injured."""

from rules.battle.casualties import Wounding, flesh_wound, require_injured, stand_up, take_out
from rules.battle.injuries import InjuryDie
from rules.engine import purposes
from rules.engine.actions import FightersAction, require_in_play
from rules.engine.events import Marked
from rules.engine.resolver import Turn
from rules.engine.state import Battle, Model, Seat, State, seat_of
from rules.gangs import Role
from rules.refusal import Refusal

ASSISTED = "assisted"


def roll_recoveries(turn: Turn, seat: Seat) -> None:
    for model in turn.battle.gang(seat, State.INJURED):
        if turn.battle.models[model.id].on_field:  # a beast may just have left with its owner
            _roll_recovery(turn, model)


def _roll_recovery(turn: Turn, model: Model) -> None:
    edition = turn.battle.edition
    assisted = bool(turn.battle.mark(ASSISTED, model.id))
    spared = assisted and edition.assist_spares_wound
    best_first = list(InjuryDie)
    if model.toughness <= 1 and not spared:
        best_first[:2] = InjuryDie.SERIOUS_INJURY, InjuryDie.FLESH_WOUND

    roll = turn.roll(purposes.RECOVERY, model.id, count=2 if assisted else 1)
    results = [InjuryDie.read(die) for die in roll.dice]
    result = min(results, key=best_first.index)
    outcome = {
        InjuryDie.FLESH_WOUND: "stands up",
        InjuryDie.SERIOUS_INJURY: "stays down",
        InjuryDie.OUT_OF_ACTION: "Out of Action",
    }[result]
    turn.announce(roll, outcome, kept=results.index(result) if assisted else None)

    if result is InjuryDie.OUT_OF_ACTION:
        take_out(turn, model, "recovery")
        return
    if result is InjuryDie.FLESH_WOUND:
        stand_up(turn, model.id, by_roll=True)
    if not spared and (result is InjuryDie.FLESH_WOUND or edition.staying_down_wounds):
        flesh_wound(turn, model.id, "recovery")


class Assist(FightersAction):
    """Say who has a friend within 1" to help with this round's recovery roll."""

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighters[0])

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        super().check(battle)
        gang = battle.gang(self.owner(battle))
        friends = sum(m.state is State.STANDING and m.role is not Role.BEAST for m in gang)
        if friends < len(self.fighters) + sum(battle.mark(ASSISTED, m.id) for m in gang):
            raise Refusal("Each assist takes a standing friend who is not a beast. Pick fewer.")

    def check_model(self, battle: Battle, model: Model) -> None:
        require_injured(model)
        if model.seat != self.owner(battle) or battle.mark(ASSISTED, model.id):
            raise Refusal("Pick your own fighters who are not yet assisted.")

    def perform(self, turn: Turn) -> None:
        turn.emit(Marked(ASSISTED, self.fighters))


class Recover(Wounding):
    """Fighters who stood up by dice rolled on the table."""

    unscathed: bool = False
    """With no Flesh Wound, where the edition grants that to an assisted fighter."""

    def check_model(self, battle: Battle, model: Model) -> None:
        require_injured(model)
        if self.unscathed and not battle.edition.assist_spares_wound:
            raise Refusal("In this edition, a fighter who stands up takes a Flesh Wound.")

    def perform_on(self, turn: Turn, model: Model) -> None:
        stand_up(turn, model.id)
        if not self.unscathed:
            self.wound(turn, model, "recovery")
