"""A target that the attacker has to destroy."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rules.battle.hits import Blow, roll_saves, roll_wounds
from rules.battle.purposes import MANY
from rules.engine.actions import (
    Action,
    not_in_scenario,
    require_in_play,
    require_on_field,
    require_role,
)
from rules.engine.events import Decided
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat
from rules.gangs import NO_SAVE, Characteristic
from rules.parts.counters import DESTROYED, TARGET_WOUNDS, wounds_left
from rules.parts.deeds import add_feats
from rules.refusal import Refusal
from rules.scenarios.objectives import SabotageTarget

TO_WOUND = Purpose("Hit on the target", "Hit on the target", "fighter", MANY)
SAVE = Purpose("The target's save", "The target's save", dice=MANY)
PURPOSES = TO_WOUND, SAVE


def require_target(battle: Battle) -> SabotageTarget:
    if battle.scenario.target is None:
        raise not_in_scenario(battle, "target")
    return battle.scenario.target


def require_saboteur(battle: Battle, fighter: int) -> None:
    require_target(battle)
    require_in_play(battle)
    require_open_to(battle, require_on_field(battle, fighter).seat)


def require_open_to(battle: Battle, seat: Seat) -> None:
    """Refuse unless this gang can harm the target."""
    require_target(battle)
    require_role(battle, seat, "attacker")
    if not wounds_left(battle):
        raise Refusal("The target is already destroyed.")


def damage_to_target(resolver: Resolver, fighter: int, blows: Sequence[Blow]) -> int:
    """What gets through of the hits of one weapon. Ruling: poison does nothing to it."""
    target = require_target(resolver.battle)
    blows = [blow for blow in blows if not blow.is_poison]
    wounding = roll_wounds(resolver, blows, target.toughness, fighter, TO_WOUND)
    unsaved = roll_saves(resolver, wounding, target.save or NO_SAVE, None, SAVE)
    return sum(blow.damage for blow in unsaved)


def wound_target(resolver: Resolver, fighter: int, count: int) -> None:
    if count and (left := wounds_left(resolver.battle)):
        add_feats(resolver, TARGET_WOUNDS, fighter, min(count, left))
        if not wounds_left(resolver.battle):
            resolver.emit(Decided(DESTROYED, fighter))


class TargetAction(Action):
    fighter: int

    def check(self, battle: Battle) -> None:
        require_saboteur(battle, self.fighter)


class HitTarget(TargetAction, stored_as="HitTarget"):
    """Hits that have been scored. The referee rolls to wound and to save."""

    hits: Annotated[int, Field(ge=1, le=20)] = 1
    strength: Characteristic
    ap: Annotated[int, Field(ge=-10, le=10)] = 0
    """With or without its minus sign."""
    damage: Characteristic = 1

    def perform(self, resolver: Resolver) -> None:
        blows = [Blow(self.strength, -abs(self.ap), self.damage)]
        for _ in range(self.hits):
            if wounds_left(resolver.battle):
                damage = damage_to_target(resolver, self.fighter, blows)
                wound_target(resolver, self.fighter, damage)


class WoundTarget(TargetAction, stored_as="WoundTarget"):
    """Wounds that were caused by dice rolled on the table."""

    wounds: Characteristic = 1

    def perform(self, resolver: Resolver) -> None:
        wound_target(resolver, self.fighter, self.wounds)
