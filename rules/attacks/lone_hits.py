"""Hits and Injury dice that stand alone: a fall, a trap, Blaze or a stray shot."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rules.attacks.actions import require_first_time, require_victim
from rules.attacks.numbers import Need, NeedsNumbers, to_be_hurt
from rules.battle.casualties import MAX_INJURY_DICE, require_enemy
from rules.battle.hits import Blow, roll_injuries, strike
from rules.engine.actions import require_in_play
from rules.engine.combat import Harm, Result
from rules.engine.events import Struck
from rules.engine.resolver import Resolver
from rules.engine.state import Battle
from rules.gangs import Characteristic
from rules.parts.harm import require_nothing_pending, settle

BLAZE = {"strength": 3, "ap": -1, "damage": 1}
"""The hit that a fighter who is on fire takes on each activation."""


class LoneHarm(NeedsNumbers):
    fighter: int
    by: int | None = None
    """An enemy who is behind it, and so earns any XP."""
    had: int | None = None
    """The fighter's `attacks_begun` as it was seen, so that asking twice rolls once."""

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        require_nothing_pending(battle)
        victim = require_victim(battle, self.fighter)
        require_first_time(victim, self.had)
        if self.by is not None:
            require_enemy(battle, victim, self.by)

    def roll(self, resolver: Resolver) -> None:
        if resolver.battle.fighters[self.fighter].on_field:
            settle(resolver, Result((self.harm(resolver),), self.by))

    def harm(self, resolver: Resolver) -> Harm:
        raise NotImplementedError


class Strike(LoneHarm, stored_as="Strike"):
    strength: Characteristic
    ap: Annotated[int, Field(ge=-10, le=10)] = 0
    """With or without its minus sign."""
    damage: Annotated[int, Field(ge=1, le=MAX_INJURY_DICE)] = 1

    def needs(self, battle: Battle) -> Iterator[Need]:
        return to_be_hurt(self.fighter)

    def harm(self, resolver: Resolver) -> Harm:
        profile = self.strength, -abs(self.ap), self.damage
        resolver.emit(Struck(self.fighter, profile))
        return strike(resolver, Harm(self.fighter), [Blow(*profile)])


class RollInjury(LoneHarm, stored_as="RollInjury"):
    """It takes no Wound."""

    dice: Annotated[int, Field(ge=1, le=MAX_INJURY_DICE)] = 1

    def needs(self, battle: Battle) -> Iterator[Need]:
        yield self.fighter, "toughness"
        yield self.fighter, "wounds"  # which an injury would otherwise fix at the assumed number

    def harm(self, resolver: Resolver) -> Harm:
        resolver.emit(Struck(self.fighter))
        return roll_injuries(resolver, Harm(self.fighter, moments=()), self.dice)
