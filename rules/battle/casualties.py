"""Fighters who are hurt or leave the battlefield, and who is credited for it."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.battle.assumptions import FightersStat
from rules.battle.injuries import (
    add_lasting_injury,
    clear_injuries,
    require_d66,
    roll_lasting_injuries,
    rolls_lasting_injuries,
)
from rules.engine.actions import Action, FightersAction, require_fighter
from rules.engine.events import ConditionSet, Credited, FleshWoundsSet, StateChanged
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Cause, State
from rules.gangs import Role
from rules.refusal import Refusal

MAX_INJURY_DICE = 10


def leave(
    resolver: Resolver,
    fighters: Iterable[int],
    state: State,
    cause: Cause,
    *,
    by_roll: bool = False,
) -> None:
    """Take fighters off the battlefield, and their beasts with them."""
    if fighters := tuple(each for each in fighters if resolver.battle.fighters[each].on_table):
        resolver.emit(StateChanged(fighters, state, cause, by_roll=by_roll))
        beasts = [
            fighter.id for fighter in resolver.battle.fighters.values() if fighter.owner in fighters
        ]
        leave(resolver, beasts, State.WITHDRAWN, "owner")


def take_out(
    resolver: Resolver,
    fighter: BattleFighter,
    cause: Cause,
    by: int | None = None,
    *,
    injuries: int = 1,
    d66: int | None = None,
) -> None:
    leave(resolver, [fighter.id], State.OUT, cause)
    if by is not None:
        resolver.emit(Credited(fighter.id, by))
    roll_lasting_injuries(resolver, fighter, injuries, d66=d66)


def stand_up(resolver: Resolver, fighter: int, *, by_roll: bool = False) -> None:
    down = resolver.battle.fighters[fighter]
    if down.counted_wounds is None and down.stat("wounds") > 1:  # standing up gives none back
        resolver.emit(ConditionSet(fighter, "counted_wounds", 0, by_roll=True))
    resolver.emit(StateChanged((fighter,), State.STANDING, "recovery", by_roll=by_roll))
    clear_injuries(resolver, fighter)


def lose_every_wound(resolver: Resolver, fighter: BattleFighter) -> None:
    """An Injury die that was rolled on the table means that the last Wound has gone."""
    if fighter.counted_wounds:
        resolver.emit(ConditionSet(fighter.id, "counted_wounds", 0))


def flesh_wound(resolver: Resolver, fighter: int, cause: Cause) -> None:
    resolver.emit(FleshWoundsSet(fighter, resolver.battle.fighters[fighter].flesh_wounds + 1))
    judge_toughness(resolver, fighter, cause)


def judge_toughness(resolver: Resolver, fighter_id: int, cause: Cause) -> None:
    if (fighter := resolver.battle.fighters[fighter_id]).on_table and fighter.toughness <= 0:
        take_out(resolver, fighter, cause)


def awaits_credit(fighter: BattleFighter) -> bool:
    """Whether this is a casualty that an enemy may yet be credited with."""
    by_enemy = fighter.state is State.OUT and fighter.cause in ("table", "correction")
    return by_enemy and fighter.taken_by is None


def uncredited(battle: Battle) -> list[BattleFighter]:
    return list(filter(awaits_credit, battle.fighters.values()))


def require_enemy(battle: Battle, fighter: BattleFighter, by: int) -> None:
    enemy = require_fighter(battle, by)
    if enemy.seat == fighter.seat or not enemy.took_part:
        raise Refusal(
            "{fighter} is not an enemy who has been on the battlefield. Credit one who has.",
            fighter=by,
        )
    if enemy.captivity == "held":
        raise Refusal("{fighter} has not been freed. Credit a fighter who can act.", fighter=by)


def require_injured(fighter: BattleFighter) -> None:
    if fighter.state is not State.INJURED:
        raise Refusal("{fighter} is not Seriously Injured. Pick one who is.", fighter=fighter.id)


def require_flesh(fighter: BattleFighter) -> None:
    if fighter.role is Role.VEHICLE:
        raise Refusal(
            "{fighter} is a vehicle. Track its damage on the table, and record it as Out of "
            "Action if it is wrecked.",
            fighter=fighter.id,
        )


def _require_injury_roll(battle: Battle, fighter: BattleFighter) -> None:
    if not rolls_lasting_injuries(battle, fighter):
        raise Refusal("The referee keeps no Lasting Injury for {fighter}.", fighter=fighter.id)


class TakeOut(FightersAction, stored_as="TakeOut"):
    by: int | None = None
    in_recovery: bool = False
    """By a recovery roll made on the table, for which nobody is credited."""
    injuries: Annotated[int, Field(ge=1, le=MAX_INJURY_DICE)] = 1
    """How many Injury dice showed Out of Action."""
    d66: int | None = None
    """The Lasting Injury roll, if it was made on the table."""

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_d66(self.d66)
        if self.d66 is not None:
            if len(self.fighters) > 1:
                raise Refusal("A D66 belongs to one fighter. Record them one at a time.")
            _require_injury_roll(battle, battle.fighters[self.fighters[0]])

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        if self.in_recovery:
            require_injured(fighter)
        if self.by is not None:
            if self.in_recovery:
                raise Refusal("Nobody earns XP for a recovery roll. Record it with no enemy.")
            require_enemy(battle, fighter, self.by)

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        cause: Cause = "recovery" if self.in_recovery else "table"
        take_out(resolver, fighter, cause, self.by, injuries=self.injuries, d66=self.d66)


class AnotherInjury(Action, stored_as="AnotherInjury"):
    """One more of the Injury dice that took a fighter Out of Action showed that result."""

    fighter: int
    had: int | None = None
    """How many the fighter was seen to have, so that asking twice gives one."""

    def check(self, battle: Battle) -> None:
        fighter = require_fighter(battle, self.fighter)
        if battle.terms.one_injury:
            raise Refusal("By this battle's house rule, a casualty rolls one Lasting Injury.")
        if fighter.state is not State.OUT or fighter.cause in ("recovery", "scenario"):
            raise Refusal(
                "No attack on the table took {fighter} Out of Action.", fighter=fighter.id
            )
        _require_injury_roll(battle, fighter)
        has = len(fighter.injuries)
        if self.had not in (None, has) or has >= MAX_INJURY_DICE:
            raise Refusal("{fighter} has had that roll already.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        add_lasting_injury(resolver, resolver.battle.fighters[self.fighter])


class Wounding(FightersStat):
    """Something on the table that can leave a Flesh Wound."""

    def wound(self, resolver: Resolver, fighter: BattleFighter, cause: Cause) -> None:
        if fighter.toughness <= 1 and "toughness" not in fighter.known:
            if len(self.fighters) > 1:
                raise Refusal(
                    "That could be the last Toughness of {fighter}. Record them on their own.",
                    fighter=fighter.id,
                )
            self.with_known(resolver, "toughness")
        flesh_wound(resolver, fighter.id, cause)


class SeriouslyInjure(Wounding, stored_as="SeriouslyInjure"):
    again: bool = True
    """Whether it may be a further one, and not the same one recorded by both players."""

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        require_flesh(fighter)
        matters = self.again and battle.edition.second_serious_injury_wounds
        if fighter.state is State.INJURED and not matters:
            raise Refusal(
                "{fighter} is already Seriously Injured, so there is nothing to record.",
                fighter=fighter.id,
            )

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        lose_every_wound(resolver, fighter)
        if fighter.state is State.INJURED:
            self.wound(resolver, fighter, "table")
        else:
            resolver.emit(StateChanged((fighter.id,), State.INJURED, "table"))


class FleshWound(Wounding, stored_as="FleshWound"):
    had: int | None = None
    """How many the fighter was seen to have, so that asking twice gives one."""

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        require_flesh(fighter)
        if self.had not in (None, fighter.flesh_wounds):
            raise Refusal(
                "The Flesh Wounds of {fighter} have changed. Look again before you add one.",
                fighter=fighter.id,
            )

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        lose_every_wound(resolver, fighter)
        self.wound(resolver, fighter, "table")


class Credit(Action, stored_as="Credit"):
    """Say who took a fighter Out of Action, then or later. `by` is None for nobody."""

    fighter: int
    by: int | None = None

    def check(self, battle: Battle) -> None:
        fighter = require_fighter(battle, self.fighter)
        if fighter.state is not State.OUT:
            raise Refusal("{fighter} is not Out of Action. Record that first.", fighter=fighter.id)
        if fighter.cause in ("recovery", "scenario"):
            raise Refusal(
                "No enemy took {fighter} Out of Action, so nobody earns XP for it.",
                fighter=fighter.id,
            )
        if self.by is not None:
            require_enemy(battle, fighter, self.by)
        if fighter.taken_by == self.by and not awaits_credit(fighter):
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Credited(self.fighter, self.by))
