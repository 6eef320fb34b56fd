"""What the referee remembers of a fighter between attacks. No rule refuses because of any of it."""

from typing import Annotated, Literal

from pydantic import Field

from rules.engine.actions import Action, require_in_play, require_on_field
from rules.engine.combat import THE_TARGET, Declaration
from rules.engine.events import ConditionSet, Marked
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, State
from rules.gangs import MAX_CHARACTERISTIC
from rules.parts import activation
from rules.parts.harm import require_nothing_pending
from rules.refusal import Refusal

ACTIVATED = "activated"
"""The mark that says whether a fighter has, this round."""

Switch = Literal["pinned", "ablaze", "activated"]


def has_activated(battle: Battle, fighter: int) -> bool:
    """As far as the referee knows: by an attack, a roll for activating, or being told."""
    rolled = battle.mark(activation.ACTIVATED, fighter)
    return bool(battle.marks.get((ACTIVATED, fighter), rolled))


def is_on(battle: Battle, fighter: BattleFighter, switch: Switch) -> bool:
    if switch == "activated":
        return has_activated(battle, fighter.id)
    return bool(fighter.pinned) if switch == "pinned" else fighter.ablaze


def get_up(resolver: Resolver, declared: Declaration) -> None:
    """An attacker must have stood up first, and nobody stays Pinned in close combat."""
    target_stands = declared.reach == "close" or declared.engaged or declared.prone is False
    for fighter in (declared.attacker, *(declared.targets if target_stands else ())):
        if fighter != THE_TARGET and resolver.battle.fighters[fighter].pinned:
            resolver.emit(ConditionSet(fighter, "pinned", 0))
    if not declared.reaction:
        resolver.emit(Marked(ACTIVATED, (declared.attacker,), by_roll=True))


class SetSwitch(Action, stored_as="SetSwitch"):
    fighter: int
    switch: Switch
    on: bool

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        fighter = require_on_field(battle, self.fighter)
        if is_on(battle, fighter, self.switch) == self.on:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)
        if self.switch == "pinned" and fighter.state is not State.STANDING:
            raise Refusal("{fighter} is down, and so is Prone already.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        if self.switch == "activated":
            resolver.emit(Marked(ACTIVATED, (self.fighter,), int(self.on)))
        elif self.switch == "pinned":
            resolver.emit(ConditionSet(self.fighter, "pinned", resolver.battle.round * self.on))
        else:
            resolver.emit(ConditionSet(self.fighter, "ablaze", self.on))


class SetWounds(Action, stored_as="SetWounds"):
    """How many Wounds a fighter has left, after dice rolled on the table."""

    fighter: int
    left: Annotated[int, Field(ge=0, le=MAX_CHARACTERISTIC)]

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        require_nothing_pending(battle)  # its dice were rolled against the Wounds on record
        fighter = require_on_field(battle, self.fighter)
        if self.left == fighter.wounds_left:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)
        if self.left > fighter.stat("wounds"):
            raise Refusal("That is more Wounds than {fighter} has in all.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(ConditionSet(self.fighter, "counted_wounds", self.left))
