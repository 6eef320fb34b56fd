"""A target that the attacker has to destroy."""

from typing import Annotated

from pydantic import Field

from rules.battle.hits import saves, useful_saves, wounds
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
from rules.engine.state import Battle
from rules.gangs import Characteristic
from rules.parts.counters import DESTROYED, TARGET_WOUNDS, wounds_left
from rules.parts.deeds import add_feats
from rules.refusal import Refusal
from rules.scenarios.objectives import SabotageTarget

TO_WOUND = Purpose("Hit on the target", "Hit on the target", "fighter")
SAVE = Purpose("The target's save", "The target's save")
PURPOSES = TO_WOUND, SAVE


def require_target(battle: Battle) -> SabotageTarget:
    if battle.scenario.target is None:
        raise not_in_scenario(battle, "target")
    return battle.scenario.target


class TargetAction(Action):
    fighter: int

    def check(self, battle: Battle) -> None:
        require_target(battle)
        require_in_play(battle)
        require_role(battle, require_on_field(battle, self.fighter).seat, "attacker")
        if not wounds_left(battle):
            raise Refusal("The target is already destroyed.")

    def wound(self, resolver: Resolver, count: int) -> None:
        add_feats(resolver, TARGET_WOUNDS, self.fighter, min(count, wounds_left(resolver.battle)))
        if not wounds_left(resolver.battle):
            resolver.emit(Decided(DESTROYED, self.fighter))


class HitTarget(TargetAction, stored_as="HitTarget"):
    """Hits that have been scored. The referee rolls to wound and to save."""

    hits: Annotated[int, Field(ge=1, le=20)] = 1
    strength: Characteristic
    ap: Annotated[int, Field(ge=-10, le=10)] = 0
    """With or without its minus sign."""
    damage: Characteristic = 1

    def perform(self, resolver: Resolver) -> None:
        for _ in range(self.hits):
            if wounds_left(resolver.battle) and self._gets_through(resolver):
                self.wound(resolver, self.damage)

    def _gets_through(self, resolver: Resolver) -> bool:
        target, ap = require_target(resolver.battle), -abs(self.ap)
        roll = resolver.roll(TO_WOUND, self.fighter)
        if not wounds(resolver, roll, self.strength, target.toughness):
            return False
        if target.save is None or target.save not in useful_saves(ap):
            return True
        return not saves(resolver, resolver.roll(SAVE), target.save, ap)


class WoundTarget(TargetAction, stored_as="WoundTarget"):
    """Wounds that were caused by dice rolled on the table."""

    wounds: Characteristic = 1

    def perform(self, resolver: Resolver) -> None:
        self.wound(resolver, self.wounds)
