"""The table outranks the referee. A correction sets a fact and replays no finished step."""

from typing import Annotated, Literal

from pydantic import Field

from rules.actions import Action, require_begun, require_casket, require_model, require_seat
from rules.battle import Battle, Bottling, Contents, Seat, State, fighter_id
from rules.campaign import profile_of
from rules.caskets import check_holder, set_contents, set_holder
from rules.editions import MULTIPLE_INJURIES
from rules.events import (
    Awarded,
    BottlingSet,
    Credited,
    FighterAdded,
    FleshWoundsSet,
    GangFlagSet,
    GangNumberSet,
    InjuriesSet,
    NerveChanged,
    PriorityTaken,
    StateChanged,
    StatSet,
)
from rules.gangs import MAX_AMOUNT, MAX_FIGHTERS, Amount, Characteristic, Fighter, Role, Stat
from rules.outcome import Award
from rules.refusal import Refusal
from rules.roster import require_room
from rules.turn import Turn

Change = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]


class Correction(Action):
    agreed = True


class FighterCorrection(Correction):
    fighter: int

    def check(self, battle: Battle) -> None:
        require_model(battle, self.fighter)


class GangCorrection(Correction):
    seat: Seat

    def check(self, battle: Battle) -> None:
        require_seat(self.seat)


class CorrectState(FighterCorrection):
    value: State

    def check(self, battle: Battle) -> None:
        model = require_model(battle, self.fighter)
        if model.state is self.value:
            raise Refusal("That is already on record for {fighter}.", fighter=model.id)
        if model.role is Role.VEHICLE and self.value is State.INJURED:
            raise Refusal("A vehicle is never Seriously Injured. Pick another state.")

    def perform(self, turn: Turn) -> None:
        model = turn.battle.models[self.fighter]
        if model.taken_by is not None:
            turn.emit(Credited(model.id, None))
        if model.injuries:
            turn.emit(InjuriesSet(model.id, ()))
        turn.emit(StateChanged((model.id,), self.value, "correction"))


class CorrectBroken(FighterCorrection):
    value: bool

    def perform(self, turn: Turn) -> None:
        turn.emit(NerveChanged(self.fighter, self.value))


class CorrectFleshWounds(FighterCorrection):
    value: Annotated[int, Field(ge=0, le=20)]

    def perform(self, turn: Turn) -> None:
        turn.emit(FleshWoundsSet(self.fighter, self.value))


class CorrectStat(FighterCorrection):
    stat: Stat
    value: Characteristic

    def perform(self, turn: Turn) -> None:
        turn.emit(StatSet(self.fighter, self.stat, self.value))


def settable_injuries(battle: Battle) -> list[str]:
    return [name for name in battle.edition.injuries if name != MULTIPLE_INJURIES.name]


class CorrectInjury(FighterCorrection):
    value: str

    def check(self, battle: Battle) -> None:
        if not require_model(battle, self.fighter).took_part:
            raise Refusal("{fighter} has not taken part in this battle.", fighter=self.fighter)
        if self.value not in settable_injuries(battle):
            raise Refusal("Pick an injury from this edition's table.")
        if battle.models[self.fighter].state is State.STANDING:
            raise Refusal(
                "{fighter} is standing. Record what befell them first.", fighter=self.fighter
            )

    def perform(self, turn: Turn) -> None:
        turn.emit(InjuriesSet(self.fighter, (self.value,)))


class AddExperience(FighterCorrection):
    value: Change

    def perform(self, turn: Turn) -> None:
        turn.emit(Awarded("xp", self.fighter, Award("correction", self.value)))


class AddFighter(GangCorrection):
    """A fighter joins the gang for good, and the battle too once it is under way."""

    role: Role = Role.GANGER
    cost: Amount = 0
    cool: Characteristic | None = None
    toughness: Characteristic | None = None

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_room(len(battle.gang(self.seat)))

    def perform(self, turn: Turn) -> None:
        battle = turn.battle
        new_id = fighter_id(self.seat, len(battle.gang(self.seat)))
        nameless = Fighter(name=str(new_id), **self.model_dump(exclude={"seat"}))
        turn.emit(FighterAdded(profile_of(nameless, new_id, None, battle.edition)))
        if any(model.took_part for model in battle.gang(self.seat)):
            turn.emit(StateChanged((new_id,), State.STANDING, "correction"))


class CorrectBottling(GangCorrection):
    value: Bottling

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_begun(battle)

    def perform(self, turn: Turn) -> None:
        turn.emit(BottlingSet(self.seat, self.value))
        side = turn.battle.sides[self.seat]
        if not side.bottled and side.fled_together:
            turn.emit(GangFlagSet(self.seat, "fled_together", False))


class CorrectBottleModifier(GangCorrection):
    value: Annotated[int, Field(ge=-MAX_FIGHTERS, le=MAX_FIGHTERS)]

    def perform(self, turn: Turn) -> None:
        turn.emit(GangNumberSet(self.seat, "bottle_modifier", self.value))


class CorrectStash(GangCorrection):
    value: Amount

    def perform(self, turn: Turn) -> None:
        turn.emit(GangNumberSet(self.seat, "stash", self.value))


class CorrectPriority(GangCorrection):
    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_begun(battle)

    def perform(self, turn: Turn) -> None:
        turn.emit(PriorityTaken(self.seat))


class AddReward(GangCorrection):
    resource: Literal["credits", "reputation"]
    value: Change

    def perform(self, turn: Turn) -> None:
        turn.emit(Awarded(self.resource, self.seat, Award("correction", self.value)))


class CorrectContents(Correction):
    casket: int
    value: Contents

    def check(self, battle: Battle) -> None:
        require_casket(battle, self.casket)

    def perform(self, turn: Turn) -> None:
        set_contents(turn, self.casket, self.value)


class CorrectHolder(Correction):
    casket: int
    value: Seat | None

    def check(self, battle: Battle) -> None:
        require_begun(battle)
        require_seat(self.value or 0)
        check_holder(battle, self.casket, self.value)

    def perform(self, turn: Turn) -> None:
        set_holder(turn, self.casket, self.value)
