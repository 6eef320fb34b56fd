"""The table outranks the referee. A correction sets a fact, along with what follows from it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.battle.carrying import check_holder, set_holder
from rules.battle.caskets import set_contents
from rules.battle.casualties import judge_toughness
from rules.battle.experience import BY_HAND, RALLIED
from rules.battle.injuries import comes_back
from rules.battle.mustering import mustered
from rules.battle.nerve import rally
from rules.battle.reinstating import possible_states, put, recount_wounds
from rules.editions import MULTIPLE_INJURIES
from rules.engine.actions import (
    Action,
    require_begun,
    require_casket,
    require_fighter,
    require_seat,
    require_seat_or_nobody,
)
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
from rules.engine.resolver import Resolver
from rules.engine.state import (
    NOT_DEPLOYED,
    Battle,
    Bottling,
    Contents,
    Seat,
    State,
    fighter_at,
    seat_of,
)
from rules.gangs import (
    MAX_AMOUNT,
    MAX_FIGHTERS,
    Amount,
    BattleStat,
    Characteristic,
    Fighter,
    Role,
    require_room,
)
from rules.refusal import Refusal

Change = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]


class Correction(Action):
    agreed = True
    sets_by_hand = True


class FighterCorrection(Correction):
    fighter: int

    def check(self, battle: Battle) -> None:
        require_fighter(battle, self.fighter)


class GangCorrection(Correction):
    seat: Seat

    def check(self, battle: Battle) -> None:
        require_seat(self.seat)


def require_took_part(battle: Battle, fighter: int) -> None:
    if not require_fighter(battle, fighter).took_part:
        raise Refusal("{fighter} has not taken part in this battle.", fighter=fighter)


class CorrectState(FighterCorrection, stored_as="CorrectState"):
    value: State

    def check(self, battle: Battle) -> None:
        fighter = require_fighter(battle, self.fighter)
        if fighter.state is self.value:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)
        if self.value not in possible_states(battle, fighter):
            raise Refusal(
                "In {title}, {fighter} is never {state}. Pick another state.",
                title=battle.scenario.name,
                fighter=fighter.id,
                state=self.value,
            )

    def perform(self, resolver: Resolver) -> None:
        put(resolver, self.fighter, self.value)

    def stands(self, battle: Battle) -> Iterator[str]:
        fighter = battle.fighters[self.fighter]
        if battle.sides[fighter.seat].bottled:
            yield "The gang stays bottled out."
        would_take_part = self.value not in NOT_DEPLOYED
        if battle.round and fighter.took_part != would_take_part:
            yield "The gang's Bottle threshold stays as it is."
        if fighter.returned and fighter.state is State.RESERVE:
            yield "Whoever took them out keeps the XP, unless you correct that too."


class CorrectBroken(FighterCorrection, stored_as="CorrectBroken"):
    """Just after a Rally test, it overrules that test, and so its XP."""

    value: bool

    def check(self, battle: Battle) -> None:
        if require_fighter(battle, self.fighter).broken == self.value:
            raise Refusal("That is already on record for {fighter}.", fighter=self.fighter)

    def perform(self, resolver: Resolver) -> None:
        fighter = resolver.battle.fighters[self.fighter]
        if not self._overrules_rally(resolver.battle):
            resolver.emit(NerveChanged(fighter.id, self.value))
        elif not self.value:
            rally(resolver, fighter)
        else:
            resolver.emit(
                NerveChanged(fighter.id, broken=True), RallyTested(fighter.id, passed=False)
            )
            if ("xp", fighter.id, RALLIED) in resolver.battle.awards:
                resolver.emit(AwardWithdrawn("xp", fighter.id, RALLIED))

    def stands(self, battle: Battle) -> Iterator[str]:
        if not self._overrules_rally(battle):
            yield "It overrules no Rally test, so no XP is gained or lost."

    def _overrules_rally(self, battle: Battle) -> bool:
        tested = battle.fighters[self.fighter].rally_round
        return tested is not None and tested >= battle.round - 1


class CorrectFleshWounds(FighterCorrection, stored_as="CorrectFleshWounds"):
    value: Annotated[int, Field(ge=0, le=20)]

    def check(self, battle: Battle) -> None:
        require_took_part(battle, self.fighter)
        if self.value and battle.fighters[self.fighter].state in NOT_DEPLOYED:
            raise Refusal("{fighter} is waiting to come back unhurt.", fighter=self.fighter)

    def perform(self, resolver: Resolver) -> None:
        _change_toughness(resolver, FleshWoundsSet(self.fighter, self.value))


class CorrectStat(FighterCorrection, stored_as="CorrectStat"):
    stat: BattleStat
    value: Characteristic
    lasting: bool = False

    def perform(self, resolver: Resolver) -> None:
        _change_toughness(resolver, StatSet(self.fighter, self.stat, self.value, self.lasting))

    def stands(self, battle: Battle) -> Iterator[str]:
        if not self.lasting:
            yield "The roster keeps its own number."


def _change_toughness(resolver: Resolver, change: FleshWoundsSet | StatSet) -> None:
    """A fighter left with none goes Out of Action, and one who went out that way comes back."""
    before = resolver.battle.fighters[change.fighter]
    resolver.emit(change)
    after = resolver.battle.fighters[change.fighter]
    if before.state is State.OUT and before.toughness <= 0 < after.toughness:
        put(resolver, before.id, before.former_state)
    judge_toughness(resolver, before.id, "correction")
    recount_wounds(resolver, before)


def settable_injuries(battle: Battle) -> list[str]:
    return [name for name in battle.edition.injuries if name != MULTIPLE_INJURIES.name]


class CorrectInjury(FighterCorrection, stored_as="CorrectInjury"):
    value: str

    def check(self, battle: Battle) -> None:
        require_took_part(battle, self.fighter)
        if self.value not in settable_injuries(battle):
            raise Refusal("Pick an injury from this edition's table.")
        if comes_back(battle, seat_of(self.fighter)) and not battle.over:
            raise Refusal(
                "{fighter} comes back unhurt in this scenario. Set any injury at the final tally.",
                fighter=self.fighter,
            )
        state = battle.fighters[self.fighter].state
        if state in (State.STANDING, State.CAPTIVE, *NOT_DEPLOYED):
            raise Refusal(
                "{fighter} is {state}. Record what befell them first.",
                fighter=self.fighter,
                state=state,
            )

    def perform(self, resolver: Resolver) -> None:
        # In play, only a casualty has one. At the end, so does a fighter who succumbs.
        if resolver.battle.fighters[self.fighter].on_field and not resolver.battle.over:
            put(resolver, self.fighter, State.OUT, roll=False)
        fighter = resolver.battle.fighters[self.fighter]
        resolver.emit(
            InjuriesSet(fighter.id, (self.value,), succumbed=fighter.state is not State.OUT)
        )

    def stands(self, battle: Battle) -> Iterator[str]:
        if injuries := battle.fighters[self.fighter].injuries:
            yield f"It takes the place of {' and '.join(injuries)}."


class AddExperience(FighterCorrection, stored_as="AddExperience"):
    value: Change

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Awarded("xp", self.fighter, Award(BY_HAND, self.value)))


class AddFighter(GangCorrection, stored_as="AddFighter"):
    """A fighter joins the gang for good, and the battle too once it is under way."""

    repeating_agrees = False  # two new fighters may differ in name alone

    role: Role = Role.GANGER
    cost: Amount = 0
    cool: Characteristic | None = None
    toughness: Characteristic | None = None

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_room(len(battle.gang(self.seat)))

    def perform(self, resolver: Resolver) -> None:
        battle = resolver.battle
        new_id = fighter_at(self.seat, len(battle.gang(self.seat)))
        nameless = Fighter(name=str(new_id), **self.model_dump(exclude={"seat"}))
        resolver.emit(FighterAdded(mustered(nameless, new_id, None, battle.edition)))
        if any(fighter.took_part for fighter in battle.gang(self.seat)):
            resolver.emit(StateChanged((new_id,), State.STANDING, "correction"))


class CorrectBottling(GangCorrection, stored_as="CorrectBottling"):
    value: Bottling

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_begun(battle)
        if battle.sides[self.seat].bottling == self.value:
            raise Refusal("That is already on record for {gang}.", gang=self.seat)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(BottlingSet(self.seat, self.value))
        if self.value != "none":
            return
        if resolver.battle.sides[self.seat].fled_together:
            resolver.emit(GangFlagSet(self.seat, "fled_together", False))
        for fighter in resolver.battle.gang(self.seat, State.FLED):
            if fighter.cause == "flight":
                put(resolver, fighter.id, fighter.former_state)

    def stands(self, battle: Battle) -> Iterator[str]:
        if not battle.sides[self.seat].bottled:
            yield "An End phase that the gang has finished is not played again."
        fled = battle.gang(self.seat, State.FLED)
        if self.value == "none" and any(fighter.cause != "flight" for fighter in fled):
            yield "Fighters who fled for another reason stay gone."


class CorrectBottleModifier(GangCorrection, stored_as="CorrectBottleModifier"):
    value: Annotated[int, Field(ge=-MAX_FIGHTERS, le=MAX_FIGHTERS)]

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(GangNumberSet(self.seat, "bottle_modifier", self.value))


class CorrectStash(GangCorrection, stored_as="CorrectStash"):
    value: Amount

    def owner(self, battle: Battle) -> Seat:
        return self.seat

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(GangNumberSet(self.seat, "stash", self.value))


class CorrectPriority(GangCorrection, stored_as="CorrectPriority"):
    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_begun(battle)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(PriorityTaken(self.seat))


class AddReward(GangCorrection, stored_as="AddReward"):
    resource: Literal["credits", "reputation"]
    value: Change

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Awarded(self.resource, self.seat, Award(BY_HAND, self.value)))


class CorrectContents(Correction, stored_as="CorrectContents"):
    casket: int
    value: Contents
    opener: Seat | None = None
    """Who opened it, if not the gang on record."""

    def check(self, battle: Battle) -> None:
        casket = require_casket(battle, self.casket)
        require_seat_or_nobody(self.opener)
        if casket.contents == self.value and self.opener in (None, casket.opener):
            raise Refusal("That is already on record for casket {number}.", number=self.casket)
        if self.value == "opened" and battle.scenario.caskets.hidden:
            raise Refusal("These caskets hold no credits. Pick ammo, a trap or nothing.")
        if self.value == "opened" and self._opener(battle) is None:
            raise Refusal(
                "Say which gang opened casket {number}, since its credits are theirs.",
                number=self.casket,
            )

    def perform(self, resolver: Resolver) -> None:
        opener = None if self.value == "closed" else self._opener(resolver.battle)
        set_contents(resolver, self.casket, self.value, opener)

    def _opener(self, battle: Battle) -> Seat | None:
        return battle.caskets[self.casket].opener if self.opener is None else self.opener


class CorrectHolder(Correction, stored_as="CorrectHolder"):
    casket: int
    value: Seat | None

    def check(self, battle: Battle) -> None:
        require_begun(battle)
        require_seat_or_nobody(self.value)
        check_holder(battle, self.casket, self.value)

    def perform(self, resolver: Resolver) -> None:
        set_holder(resolver, self.casket, self.value)
