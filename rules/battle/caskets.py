"""Loot caskets: opening them, using them up, and carrying them to where they count."""

from typing import Literal

from rules.battle.assumptions import StatRoll
from rules.engine import purposes
from rules.engine.actions import (
    Action,
    GangAction,
    require_casket,
    require_casket_on_field,
    require_in_play,
    require_on_field,
)
from rules.engine.events import Awarded, AwardWithdrawn, CasketChanged, CasketMoved
from rules.engine.outcome import Award
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Contents, Seat, State
from rules.refusal import Refusal

SMASH_TARGET = 6


def can_hold(battle: Battle, seat: Seat, number: int) -> bool:
    try:
        battle.scenario.check_holder(battle, seat, battle.caskets[number])
    except Refusal:
        return False
    return True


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
    _judge_place(resolver, number)
    if contents == "opened" and opener is not None:
        resolver.start_over(number, purposes.CREDITS_FOUND)
        roll = resolver.roll(purposes.CREDITS_FOUND, number)
        resolver.announce(roll, f"{roll.dice[0]} in the rewards of", favours=opener)
        found = Award(_found_in(number), roll.dice[0], roll.dice)
        resolver.emit(Awarded("credits", opener, found, by_roll=True))


def _found_in(number: int) -> str:
    return f"found in casket {number}"


def _judge_place(resolver: Resolver, number: int) -> None:
    """A casket that has become worthless leaves its holder, and goes back if it no longer is."""
    battle, casket = resolver.battle, resolver.battle.caskets[number]
    holder, removed = casket.voided or (casket.holder, casket.removed)
    if holder is not None and can_hold(battle, holder, number):
        if casket.voided:
            resolver.emit(CasketMoved(number, holder, removed))
    elif (casket.holder, casket.removed) != (nowhere := _place(battle, number, None)):
        resolver.emit(CasketMoved(number, *nowhere, worthless=holder is not None))


class OpenCasket(StatRoll, stored_as="OpenCasket"):
    casket: int
    method: Literal["bypass", "smash"] = "bypass"

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        if require_on_field(battle, self.fighter).state is not State.STANDING:
            raise Refusal("{fighter} is down. Pick a standing fighter.", fighter=self.fighter)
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
        if opened:
            self._roll_contents(resolver, fighter)

    def _roll_contents(self, resolver: Resolver, fighter: BattleFighter) -> None:
        smashed = self.method == "smash"
        resolver.start_over(self.casket, purposes.CONTENTS)
        roll = resolver.roll(purposes.CONTENTS, self.casket)
        total = max(1, roll.dice[0] - smashed)
        contents: Contents = "trapped" if total == 1 else "opened" if total <= 3 else "cache"
        outcome = {
            "trapped": "a frag trap; resolve it on the table",
            "opened": "credits",
            "cache": "an ammo cache",
        }[contents]
        resolver.announce(
            roll, outcome, total=total, modifiers=((-1, "smashed"),) if smashed else ()
        )
        set_contents(resolver, self.casket, contents, fighter.seat, by_roll=True)


class ExhaustCache(Action, stored_as="ExhaustCache"):
    casket: int

    def check(self, battle: Battle) -> None:
        if require_casket_on_field(battle, self.casket).contents != "cache":
            raise Refusal("Casket {number} is not an ammo cache. Pick one.", number=self.casket)

    def perform(self, resolver: Resolver) -> None:
        set_contents(
            resolver, self.casket, "exhausted", resolver.battle.caskets[self.casket].opener
        )


class ClaimCaskets(GangAction, stored_as="ClaimCaskets"):
    """Caskets reach the place where they count for a gang. With none named, the lowest free one."""

    caskets: tuple[int, ...] = ()

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_in_play(battle)
        battle.scenario.check_claim(battle, self.seat)
        for number in self._numbers(battle):
            casket = require_casket_on_field(battle, number)
            battle.scenario.check_holder(battle, self.seat, casket)
            if casket.holder == self.seat and not battle.scenario.claim_removes_casket(battle):
                raise Refusal("Casket {number} is there already. Pick another.", number=number)

    def perform(self, resolver: Resolver) -> None:
        removed = resolver.battle.scenario.claim_removes_casket(resolver.battle)
        resolver.emit(
            *(CasketMoved(each, self.seat, removed) for each in self._numbers(resolver.battle))
        )

    def spelt_out(self, battle: Battle) -> Action:
        return ClaimCaskets(seat=self.seat, caskets=tuple(self._numbers(battle)))

    def _numbers(self, battle: Battle) -> list[int]:
        if self.caskets:
            return sorted(set(self.caskets))
        for number, casket in battle.caskets.items():
            if casket.holder is None and not casket.removed and can_hold(battle, self.seat, number):
                return [number]
        raise Refusal("No casket is free to claim. Name one by its number.")


class MoveCasket(Action, stored_as="MoveCasket"):
    """A casket is carried away from where it counted."""

    casket: int

    def check(self, battle: Battle) -> None:
        if require_casket_on_field(battle, self.casket).holder is None:
            raise Refusal("Casket {number} counts for nobody as it is.", number=self.casket)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(CasketMoved(self.casket, None))


def check_holder(battle: Battle, number: int, holder: Seat | None) -> None:
    casket = require_casket(battle, number)
    if holder is not None:
        battle.scenario.check_holder(battle, holder, casket)
    if (casket.holder, casket.removed) == _place(battle, number, holder):
        raise Refusal("That is already on record for casket {number}.", number=number)


def set_holder(resolver: Resolver, number: int, holder: Seat | None) -> None:
    """Hand a casket to a gang, or to nobody, outside the usual steps."""
    bottled = holder is not None and resolver.battle.sides[holder].bottled
    resolver.emit(
        CasketMoved(number, *_place(resolver.battle, number, holder), after_bottling=bottled)
    )


def _place(battle: Battle, number: int, holder: Seat | None) -> tuple[Seat | None, bool]:
    if holder is not None:
        return holder, battle.scenario.held_caskets_leave
    exhausted = battle.caskets[number].contents == "exhausted"
    return None, exhausted and battle.edition.exhausted_cache_is_removed
