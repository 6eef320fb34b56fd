"""Loot caskets: opening them, and using them up."""

from typing import Literal

from rules.battle import purposes
from rules.battle.assumptions import StatRoll
from rules.battle.carrying import judge_place
from rules.engine.actions import (
    Action,
    require_casket_on_field,
    require_in_play,
    require_role,
    require_standing,
)
from rules.engine.events import Awarded, AwardWithdrawn, CasketChanged
from rules.engine.outcome import Award
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Contents, Seat
from rules.refusal import Refusal

SMASH_TARGET = 6


def set_contents(
    resolver: Resolver,
    number: int,
    contents: Contents,
    opener: Seat | None,
    *,
    by_roll: bool = False,
) -> None:
    """Change what a casket is, with what that means for where it is and for its credits."""
    for resource, seat, award in resolver.battle.awards:
        if award.reason == _found_in(number):
            resolver.emit(AwardWithdrawn(resource, seat, award))
    resolver.emit(CasketChanged(number, contents, opener, by_roll=by_roll))
    judge_place(resolver, number)
    if contents == "opened" and opener is not None:
        resolver.start_over(number, purposes.CREDITS_FOUND)
        roll = resolver.roll(purposes.CREDITS_FOUND, number)
        resolver.announce(roll, f"{roll.dice[0]} in the rewards of", favours=opener)
        found = Award(_found_in(number), roll.dice[0], roll.dice)
        resolver.emit(Awarded("credits", opener, found, by_roll=True))


def _found_in(number: int) -> str:
    return f"found in casket {number}"


class OpenCasket(StatRoll, stored_as="OpenCasket"):
    casket: int
    method: Literal["bypass", "smash"] = "bypass"

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        fighter = require_standing(battle, self.fighter)
        if battle.scenario.caskets.hidden:
            require_role(battle, fighter.seat, "attacker")
        if require_casket_on_field(battle, self.casket).contents != "closed":
            raise Refusal("Casket {number} is already open. Pick another.", number=self.casket)

    def perform(self, resolver: Resolver) -> None:
        outcomes = f"opens casket {self.casket}", f"casket {self.casket} stays shut"
        if self.method == "bypass":
            fighter = self.with_known(resolver, "intelligence")
            opened = resolver.check(purposes.BYPASS, fighter, "intelligence", outcomes)
        else:
            fighter = self.with_known(resolver, "strength")
            roll = resolver.roll(purposes.SMASH, fighter.id)
            opened = resolver.test(
                roll, SMASH_TARGET, outcomes, (fighter.stat("strength"), "Strength")
            )
        if not opened:
            return
        if hidden := resolver.battle.sides[resolver.battle.defender].hidden:
            resolver.emit(
                CasketChanged(self.casket, hidden[self.casket - 1], fighter.seat, was_hidden=True)
            )
            judge_place(resolver, self.casket)
        else:
            self._roll_contents(resolver, fighter)

    def _roll_contents(self, resolver: Resolver, fighter: BattleFighter) -> None:
        resolver.start_over(self.casket, purposes.CONTENTS)
        roll = resolver.roll(purposes.CONTENTS, self.casket)
        modifiers = ((-1, "smashed"),) if self.method == "smash" else ()
        total = max(1, roll.dice[0] + sum(amount for amount, _ in modifiers))
        contents, outcome = _contents_for(total)
        resolver.announce(roll, outcome, total=total, modifiers=modifiers)
        set_contents(resolver, self.casket, contents, fighter.seat, by_roll=True)


def _contents_for(total: int) -> tuple[Contents, str]:
    """What a casket holds, and how its roll says so."""
    if total == 1:
        return "trapped", "a frag trap; resolve it on the table"
    if total <= 3:
        return "opened", "credits"
    return "cache", "an ammo cache"


class ExhaustCache(Action, stored_as="ExhaustCache"):
    casket: int

    def check(self, battle: Battle) -> None:
        if require_casket_on_field(battle, self.casket).contents != "cache":
            raise Refusal("Casket {number} is not an ammo cache. Pick one.", number=self.casket)

    def perform(self, resolver: Resolver) -> None:
        set_contents(
            resolver, self.casket, "exhausted", resolver.battle.caskets[self.casket].opener
        )
