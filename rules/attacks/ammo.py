"""The Firepower die, running out of ammo, and reloading."""

from typing import Annotated

from pydantic import Field

from rules.attacks import purposes
from rules.battle.casualties import take_out
from rules.battle.special_dice import AMMO_FACE, FIREPOWER_HITS
from rules.engine.actions import Action, require_in_play, require_on_field
from rules.engine.combat import Arm, Trait
from rules.engine.events import AmmoSet, Marked
from rules.engine.resolver import Resolver
from rules.engine.state import Battle
from rules.kit.arms import NEVER, NO_ROLL, reloads_on
from rules.refusal import Refusal
from rules.words import plural

JAMS_AT = 2
"""Failed Ammo tests in one attack."""
SURVIVES_OVERHEATING_ON = 4
RELOADS = "reloads"
"""The mark that counts a fighter's tries this round."""


def fire(
    resolver: Resolver, fighter: int, arm: Arm, dice: int, *, scores: bool
) -> tuple[int, bool]:
    """Roll Firepower and any Ammo tests. Returns the hits shown, and whether it overheats.

    `scores` says whether those hits count.
    """
    if arm.magazine in resolver.battle.fighters[fighter].out_of_ammo:
        resolver.emit(AmmoSet(fighter, arm.magazine, None, presumed=True))
    if arm.has(Trait.GRENADE):
        _test_ammo(resolver, fighter, arm, 1)
        return 1, False
    roll = resolver.roll(purposes.FIREPOWER, fighter, count=dice)
    hits = sum(FIREPOWER_HITS[face - 1] for face in roll.dice) if scores else 1
    resolver.announce(roll, plural(hits, "hit") if scores else "")
    symbols = roll.dice.count(AMMO_FACE)
    _test_ammo(resolver, fighter, arm, symbols)
    if not (symbols and arm.has(Trait.UNSTABLE)):
        return hits, False
    roll = resolver.roll(purposes.UNSTABLE, fighter)
    return hits, not resolver.test(roll, SURVIVES_OVERHEATING_ON, ("holds", "overheats"))


def overheat(resolver: Resolver, fighter: int) -> None:
    if resolver.battle.fighters[fighter].on_field:
        take_out(resolver, resolver.battle.fighters[fighter], "mishap")


def _test_ammo(resolver: Resolver, fighter: int, arm: Arm, tests: int) -> None:
    if not tests or arm.ammo is None:
        return
    roll = resolver.roll(purposes.AMMO_TEST, fighter, count=tests)
    failed = sum(die < arm.ammo for die in roll.dice)
    outcome = "jams" if failed >= JAMS_AT else "fails" if failed else "passes"
    resolver.announce(roll, outcome, target=f"{arm.ammo}+")
    if failed:
        resolver.emit(
            AmmoSet(fighter, arm.magazine, NEVER if failed >= JAMS_AT else reloads_on(arm))
        )


class SetAmmo(Action, stored_as="SetAmmo"):
    """A weapon ran out, or was reloaded, by dice rolled on the table."""

    fighter: int
    magazine: Annotated[int, Field(ge=0, lt=1000)]
    reloads_on: Annotated[int, Field(ge=NO_ROLL, le=NEVER)] | None = None

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        is_empty = self.magazine in require_on_field(battle, self.fighter).out_of_ammo
        if is_empty == (self.reloads_on is not None):
            raise Refusal("That is already on record for {fighter}.", fighter=self.fighter)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(AmmoSet(self.fighter, self.magazine, self.reloads_on))


class Reload(Action, stored_as="Reload"):
    fighter: int
    magazine: int
    had: int | None = None
    """The fighter's `RELOADS` as they were seen, so that asking twice rolls once."""

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        needs = require_on_field(battle, self.fighter).out_of_ammo.get(self.magazine)
        if needs is None:
            raise Refusal("That weapon of {fighter} is not out of ammo.", fighter=self.fighter)
        if needs == NEVER:
            raise Refusal("That weapon cannot be reloaded in this battle.")
        if self.had not in (None, battle.mark(RELOADS, self.fighter)):
            raise Refusal("That reload has been rolled already. For another, open More again.")

    def perform(self, resolver: Resolver) -> None:
        needs = resolver.battle.fighters[self.fighter].out_of_ammo[self.magazine]
        tries = resolver.battle.mark(RELOADS, self.fighter) + 1
        resolver.emit(Marked(RELOADS, (self.fighter,), tries, by_roll=True))
        if needs == NO_ROLL or resolver.test(
            resolver.roll(purposes.RELOAD, self.fighter), needs, ("passes", "still out of ammo")
        ):
            resolver.emit(AmmoSet(self.fighter, self.magazine, None))
