"""Fighters who are hurt or leave the battlefield, and who is credited for it."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.battle.assumptions import UsesStat
from rules.battle.injuries import (
    add_lasting_injury,
    clear_injuries,
    require_d66,
    roll_lasting_injuries,
    rolls_lasting_injuries,
)
from rules.engine.actions import Action, FightersAction, require_model
from rules.engine.events import Credited, FleshWoundsSet, StateChanged
from rules.engine.resolver import Turn
from rules.engine.state import Battle, Cause, Model, State
from rules.gangs import Role
from rules.refusal import Refusal

MAX_INJURY_DICE = 10


def leave(
    turn: Turn, fighters: Iterable[int], state: State, cause: Cause, *, by_roll: bool = False
) -> None:
    """Take fighters off the battlefield, and their beasts with them."""
    if fighters := tuple(each for each in fighters if turn.battle.models[each].on_field):
        turn.emit(StateChanged(fighters, state, cause, by_roll=by_roll))
        beasts = [model.id for model in turn.battle.models.values() if model.owner in fighters]
        leave(turn, beasts, State.WITHDRAWN, "owner")


def take_out(
    turn: Turn,
    model: Model,
    cause: Cause,
    by: int | None = None,
    *,
    injuries: int = 1,
    d66: int | None = None,
) -> None:
    leave(turn, [model.id], State.OUT, cause)
    if by is not None:
        turn.emit(Credited(model.id, by))
    roll_lasting_injuries(turn, model, injuries, d66=d66)


def stand_up(turn: Turn, fighter: int, *, by_roll: bool = False) -> None:
    turn.emit(StateChanged((fighter,), State.STANDING, "recovery", by_roll=by_roll))
    clear_injuries(turn, fighter)


def flesh_wound(turn: Turn, fighter: int, cause: Cause) -> None:
    turn.emit(FleshWoundsSet(fighter, turn.battle.models[fighter].flesh_wounds + 1))
    judge_toughness(turn, fighter, cause)


def judge_toughness(turn: Turn, fighter: int, cause: Cause) -> None:
    if (model := turn.battle.models[fighter]).on_field and model.toughness <= 0:
        take_out(turn, model, cause)


def awaits_credit(model: Model) -> bool:
    """Whether this is a casualty that an enemy may yet be credited with."""
    by_enemy = model.state is State.OUT and model.cause in ("table", "correction")
    return by_enemy and model.taken_by is None


def uncredited(battle: Battle) -> list[Model]:
    return list(filter(awaits_credit, battle.models.values()))


def _require_enemy(battle: Battle, model: Model, by: int) -> None:
    enemy = require_model(battle, by)
    if enemy.seat == model.seat or not enemy.took_part:
        raise Refusal(
            "{fighter} is not an enemy who has been on the battlefield. Credit one who has.",
            fighter=by,
        )


def require_injured(model: Model) -> None:
    if model.state is not State.INJURED:
        raise Refusal("{fighter} is not Seriously Injured. Pick one who is.", fighter=model.id)


def _require_flesh(model: Model) -> None:
    if model.role is Role.VEHICLE:
        raise Refusal(
            "{fighter} is a vehicle. Track its damage on the table, and record it as Out of "
            "Action if it is wrecked.",
            fighter=model.id,
        )


def _require_injury_roll(model: Model) -> None:
    if not rolls_lasting_injuries(model):
        raise Refusal("The referee keeps no Lasting Injury for {fighter}.", fighter=model.id)


class TakeOut(FightersAction):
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
            _require_injury_roll(battle.models[self.fighters[0]])

    def check_model(self, battle: Battle, model: Model) -> None:
        if self.in_recovery:
            require_injured(model)
        if self.by is not None:
            if self.in_recovery:
                raise Refusal("Nobody earns XP for a recovery roll. Record it with no enemy.")
            _require_enemy(battle, model, self.by)

    def perform_on(self, turn: Turn, model: Model) -> None:
        cause: Cause = "recovery" if self.in_recovery else "table"
        take_out(turn, model, cause, self.by, injuries=self.injuries, d66=self.d66)


class AnotherInjury(Action):
    """One more of the Injury dice that took a fighter Out of Action showed that result."""

    fighter: int
    had: int | None = None
    """How many the fighter was seen to have, so that asking twice gives one."""

    def check(self, battle: Battle) -> None:
        model = require_model(battle, self.fighter)
        if battle.terms.one_injury:
            raise Refusal("By this battle's house rule, a casualty rolls one Lasting Injury.")
        if model.state is not State.OUT or model.cause in ("recovery", "scenario"):
            raise Refusal("No attack on the table took {fighter} Out of Action.", fighter=model.id)
        _require_injury_roll(model)
        if self.had not in (None, len(model.injuries)) or len(model.injuries) >= MAX_INJURY_DICE:
            raise Refusal("{fighter} has had that roll already.", fighter=model.id)

    def perform(self, turn: Turn) -> None:
        add_lasting_injury(turn, turn.battle.models[self.fighter])


class Wounding(FightersAction, UsesStat):
    """Something on the table that can leave a Flesh Wound."""

    @property
    def subject(self) -> int:
        return self.fighters[0]

    def wound(self, turn: Turn, model: Model, cause: Cause) -> None:
        if model.toughness <= 1 and "toughness" not in model.known:
            if len(self.fighters) > 1:
                raise Refusal(
                    "That could be the last Toughness of {fighter}. Record them on their own.",
                    fighter=model.id,
                )
            self.with_known(turn, "toughness")
        flesh_wound(turn, model.id, cause)


class SeriouslyInjure(Wounding):
    again: bool = True
    """Whether it may be a further one, and not the same one recorded by both players."""

    def check_model(self, battle: Battle, model: Model) -> None:
        _require_flesh(model)
        matters = self.again and battle.edition.second_serious_injury_wounds
        if model.state is State.INJURED and not matters:
            raise Refusal(
                "{fighter} is already Seriously Injured, so there is nothing to record.",
                fighter=model.id,
            )

    def perform_on(self, turn: Turn, model: Model) -> None:
        if model.state is State.INJURED:
            self.wound(turn, model, "table")
        else:
            turn.emit(StateChanged((model.id,), State.INJURED, "table"))


class FleshWound(Wounding):
    had: int | None = None
    """How many the fighter was seen to have, so that asking twice gives one."""

    def check_model(self, battle: Battle, model: Model) -> None:
        _require_flesh(model)
        if self.had not in (None, model.flesh_wounds):
            raise Refusal(
                "The Flesh Wounds of {fighter} have changed. Look again before you add one.",
                fighter=model.id,
            )

    def perform_on(self, turn: Turn, model: Model) -> None:
        self.wound(turn, model, "table")


class Credit(Action):
    """Say who took a fighter Out of Action, then or later. `by` is None for nobody."""

    fighter: int
    by: int | None = None

    def check(self, battle: Battle) -> None:
        model = require_model(battle, self.fighter)
        if model.state is not State.OUT:
            raise Refusal("{fighter} is not Out of Action. Record that first.", fighter=model.id)
        if model.cause in ("recovery", "scenario"):
            raise Refusal(
                "No enemy took {fighter} Out of Action, so nobody earns XP for it.",
                fighter=model.id,
            )
        if self.by is not None:
            _require_enemy(battle, model, self.by)
        if model.taken_by == self.by and not awaits_credit(model):
            raise Refusal("That is already on record for {fighter}.", fighter=model.id)

    def perform(self, turn: Turn) -> None:
        turn.emit(Credited(self.fighter, self.by))
