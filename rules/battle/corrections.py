"""The table outranks the referee. A correction sets a fact, along with what follows from it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.battle.caskets import check_holder, set_contents, set_holder
from rules.battle.casualties import judge_toughness
from rules.battle.nerve import RALLIED, rally
from rules.battle.reinstating import possible_states, put
from rules.campaign.carrying_over import profile_of
from rules.campaign.edits import require_room
from rules.editions import MULTIPLE_INJURIES
from rules.engine.actions import Action, require_begun, require_casket, require_model, require_seat
from rules.engine.events import (
    Awarded,
    AwardWithdrawn,
    BottlingSet,
    FighterAdded,
    FleshWoundsSet,
    GangFlagSet,
    GangNumberSet,
    InjuriesSet,
    NerveChanged,
    PriorityTaken,
    RallyTested,
    StateChanged,
    StatSet,
)
from rules.engine.outcome import Award
from rules.engine.resolver import Turn
from rules.engine.state import NOT_DEPLOYED, Battle, Bottling, Contents, Seat, State, fighter_id
from rules.gangs import MAX_AMOUNT, MAX_FIGHTERS, Amount, Characteristic, Fighter, Role, Stat
from rules.refusal import Refusal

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


def _require_took_part(battle: Battle, fighter: int) -> None:
    if not require_model(battle, fighter).took_part:
        raise Refusal("{fighter} has not taken part in this battle.", fighter=fighter)


class CorrectState(FighterCorrection):
    value: State

    def check(self, battle: Battle) -> None:
        model = require_model(battle, self.fighter)
        if model.state is self.value:
            raise Refusal("That is already on record for {fighter}.", fighter=model.id)
        if self.value not in possible_states(battle, model):
            raise Refusal(
                "In {title}, {fighter} is never {state}. Pick another state.",
                title=battle.scenario.title,
                fighter=model.id,
                state=self.value,
            )

    def perform(self, turn: Turn) -> None:
        put(turn, self.fighter, self.value)

    def stands(self, battle: Battle) -> Iterator[str]:
        model = battle.models[self.fighter]
        if battle.sides[model.seat].bottled:
            yield "The gang stays bottled out."
        if battle.round and model.took_part == (self.value in NOT_DEPLOYED):
            yield "The gang's Bottle threshold stays as it is."


class CorrectBroken(FighterCorrection):
    """Just after a Rally test, it overrules that test, and so its XP."""

    value: bool

    def check(self, battle: Battle) -> None:
        if require_model(battle, self.fighter).broken == self.value:
            raise Refusal("That is already on record for {fighter}.", fighter=self.fighter)

    def perform(self, turn: Turn) -> None:
        model = turn.battle.models[self.fighter]
        if not self._overrules_rally(turn.battle):
            turn.emit(NerveChanged(model.id, self.value))
        elif not self.value:
            rally(turn, model)
        else:
            turn.emit(NerveChanged(model.id, broken=True), RallyTested(model.id, passed=False))
            if ("xp", model.id, RALLIED) in turn.battle.awards:
                turn.emit(AwardWithdrawn("xp", model.id, RALLIED))

    def stands(self, battle: Battle) -> Iterator[str]:
        if not self._overrules_rally(battle):
            yield "It overrules no Rally test, so no XP is gained or lost."

    def _overrules_rally(self, battle: Battle) -> bool:
        tested = battle.models[self.fighter].rally_round
        return tested is not None and tested >= battle.round - 1


class CorrectFleshWounds(FighterCorrection):
    value: Annotated[int, Field(ge=0, le=20)]

    def check(self, battle: Battle) -> None:
        _require_took_part(battle, self.fighter)

    def perform(self, turn: Turn) -> None:
        _change_toughness(turn, FleshWoundsSet(self.fighter, self.value))


class CorrectStat(FighterCorrection):
    stat: Stat
    value: Characteristic
    lasting: bool = False

    def perform(self, turn: Turn) -> None:
        _change_toughness(turn, StatSet(self.fighter, self.stat, self.value, self.lasting))

    def stands(self, battle: Battle) -> Iterator[str]:
        if not self.lasting:
            yield "The roster keeps its own number."


def _change_toughness(turn: Turn, change: FleshWoundsSet | StatSet) -> None:
    """A fighter left with none goes Out of Action, and one who went out that way comes back."""
    before = turn.battle.models[change.fighter]
    turn.emit(change)
    if (
        before.state is State.OUT
        and before.toughness <= 0 < turn.battle.models[before.id].toughness
    ):
        put(turn, before.id, before.former_state)
    judge_toughness(turn, before.id, "correction")


def settable_injuries(battle: Battle) -> list[str]:
    return [name for name in battle.edition.injuries if name != MULTIPLE_INJURIES.name]


class CorrectInjury(FighterCorrection):
    value: str

    def check(self, battle: Battle) -> None:
        _require_took_part(battle, self.fighter)
        if self.value not in settable_injuries(battle):
            raise Refusal("Pick an injury from this edition's table.")
        if battle.models[self.fighter].state is State.STANDING:
            raise Refusal(
                "{fighter} is standing. Record what befell them first.", fighter=self.fighter
            )

    def perform(self, turn: Turn) -> None:
        # In play, only a casualty has one. At the end, so does a fighter who succumbs.
        if turn.battle.models[self.fighter].on_field and not turn.battle.over:
            put(turn, self.fighter, State.OUT, roll=False)
        model = turn.battle.models[self.fighter]
        turn.emit(InjuriesSet(model.id, (self.value,), succumbed=model.state is not State.OUT))

    def stands(self, battle: Battle) -> Iterator[str]:
        if injuries := battle.models[self.fighter].injuries:
            yield f"It takes the place of {' and '.join(injuries)}."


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
        if battle.sides[self.seat].bottling == self.value:
            raise Refusal("That is already on record for {gang}.", gang=self.seat)

    def perform(self, turn: Turn) -> None:
        turn.emit(BottlingSet(self.seat, self.value))
        if self.value != "none":
            return
        if turn.battle.sides[self.seat].fled_together:
            turn.emit(GangFlagSet(self.seat, "fled_together", False))
        for model in turn.battle.gang(self.seat, State.FLED):
            if model.cause == "flight":
                put(turn, model.id, model.former_state)

    def stands(self, battle: Battle) -> Iterator[str]:
        if not battle.sides[self.seat].bottled:
            yield "An End phase that the gang has finished is not played again."
        fled = battle.gang(self.seat, State.FLED)
        if self.value == "none" and any(model.cause != "flight" for model in fled):
            yield "Fighters who fled for another reason stay gone."


class CorrectBottleModifier(GangCorrection):
    value: Annotated[int, Field(ge=-MAX_FIGHTERS, le=MAX_FIGHTERS)]

    def perform(self, turn: Turn) -> None:
        turn.emit(GangNumberSet(self.seat, "bottle_modifier", self.value))


class CorrectStash(GangCorrection):
    value: Amount

    def owner(self, battle: Battle) -> Seat:
        return self.seat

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
    opener: Seat | None = None
    """Who opened it, if not the gang on record."""

    def check(self, battle: Battle) -> None:
        casket = require_casket(battle, self.casket)
        require_seat(self.opener or 0)
        if casket.contents == self.value and self.opener in (None, casket.opener):
            raise Refusal("That is already on record for casket {number}.", number=self.casket)
        if self.value == "opened" and self._opener(battle) is None:
            raise Refusal(
                "Say which gang opened casket {number}, since its credits are theirs.",
                number=self.casket,
            )

    def perform(self, turn: Turn) -> None:
        opener = None if self.value == "closed" else self._opener(turn.battle)
        set_contents(turn, self.casket, self.value, opener)

    def _opener(self, battle: Battle) -> Seat | None:
        return battle.caskets[self.casket].opener if self.opener is None else self.opener


class CorrectHolder(Correction):
    casket: int
    value: Seat | None

    def check(self, battle: Battle) -> None:
        require_begun(battle)
        require_seat(self.value or 0)
        check_holder(battle, self.casket, self.value)

    def perform(self, turn: Turn) -> None:
        set_holder(turn, self.casket, self.value)
