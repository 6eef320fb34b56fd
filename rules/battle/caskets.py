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
from rules.engine.resolver import Turn
from rules.engine.state import Battle, Contents, Model, Seat, State
from rules.refusal import Refusal

SMASH_TARGET = 6


def can_hold(battle: Battle, seat: Seat, number: int) -> bool:
    try:
        battle.scenario.check_holder(battle, seat, battle.caskets[number])
    except Refusal:
        return False
    return True


def set_contents(
    turn: Turn, number: int, contents: Contents, opener: Seat | None, *, by_roll: bool = False
) -> None:
    """Change what a casket is, with what that means for where it is and for its credits."""
    for resource, seat, award in turn.battle.awards:
        if award.reason == _found_in(number):
            turn.emit(AwardWithdrawn(resource, seat, award))
    turn.emit(CasketChanged(number, contents, opener, by_roll=by_roll))
    _judge_place(turn, number)
    if contents == "opened" and opener is not None:
        turn.start_over(number, purposes.CREDITS_FOUND)
        roll = turn.roll(purposes.CREDITS_FOUND, number)
        turn.announce(roll, f"{roll.dice[0]} in the rewards of", favours=opener)
        found = Award(_found_in(number), roll.dice[0], roll.dice)
        turn.emit(Awarded("credits", opener, found, by_roll=True))


def _found_in(number: int) -> str:
    return f"found in casket {number}"


def _judge_place(turn: Turn, number: int) -> None:
    """A casket that has become worthless leaves its holder, and goes back if it no longer is."""
    battle, casket = turn.battle, turn.battle.caskets[number]
    holder, removed = casket.voided or (casket.holder, casket.removed)
    if holder is not None and can_hold(battle, holder, number):
        if casket.voided:
            turn.emit(CasketMoved(number, holder, removed))
    elif (casket.holder, casket.removed) != (nowhere := _place(battle, number, None)):
        turn.emit(CasketMoved(number, *nowhere, worthless=holder is not None))


class OpenCasket(StatRoll):
    casket: int
    method: Literal["bypass", "smash"] = "bypass"

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        if require_on_field(battle, self.fighter).state is not State.STANDING:
            raise Refusal("{fighter} is down. Pick a standing fighter.", fighter=self.fighter)
        if require_casket_on_field(battle, self.casket).contents != "closed":
            raise Refusal("Casket {number} is already open. Pick another.", number=self.casket)

    def perform(self, turn: Turn) -> None:
        outcomes = f"opens casket {self.casket}", f"casket {self.casket} stays shut"
        if self.method == "bypass":
            model = self.with_known(turn, "intelligence")
            opened = turn.check(purposes.BYPASS, model, "intelligence", outcomes)
        else:
            model = self.with_known(turn, "strength")
            roll = turn.roll(purposes.SMASH, model.id)
            opened = turn.test(roll, SMASH_TARGET, outcomes, (model.stat("strength"), "Strength"))
        if opened:
            self._roll_contents(turn, model)

    def _roll_contents(self, turn: Turn, model: Model) -> None:
        smashed = self.method == "smash"
        turn.start_over(self.casket, purposes.CONTENTS)
        roll = turn.roll(purposes.CONTENTS, self.casket)
        total = max(1, roll.dice[0] - smashed)
        contents: Contents = "trapped" if total == 1 else "opened" if total <= 3 else "cache"
        outcome = {
            "trapped": "a frag trap; resolve it on the table",
            "opened": "credits",
            "cache": "an ammo cache",
        }[contents]
        turn.announce(roll, outcome, total=total, modifiers=((-1, "smashed"),) if smashed else ())
        set_contents(turn, self.casket, contents, model.seat, by_roll=True)


class ExhaustCache(Action):
    casket: int

    def check(self, battle: Battle) -> None:
        if require_casket_on_field(battle, self.casket).contents != "cache":
            raise Refusal("Casket {number} is not an ammo cache. Pick one.", number=self.casket)

    def perform(self, turn: Turn) -> None:
        set_contents(turn, self.casket, "exhausted", turn.battle.caskets[self.casket].opener)


class ClaimCaskets(GangAction):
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

    def perform(self, turn: Turn) -> None:
        removed = turn.battle.scenario.claim_removes_casket(turn.battle)
        turn.emit(*(CasketMoved(each, self.seat, removed) for each in self._numbers(turn.battle)))

    def spelt_out(self, battle: Battle) -> Action:
        return ClaimCaskets(seat=self.seat, caskets=tuple(self._numbers(battle)))

    def _numbers(self, battle: Battle) -> list[int]:
        if self.caskets:
            return sorted(set(self.caskets))
        for number, casket in battle.caskets.items():
            if casket.holder is None and not casket.removed and can_hold(battle, self.seat, number):
                return [number]
        raise Refusal("No casket is free to claim. Name one by its number.")


class MoveCasket(Action):
    """A casket is carried away from where it counted."""

    casket: int

    def check(self, battle: Battle) -> None:
        if require_casket_on_field(battle, self.casket).holder is None:
            raise Refusal("Casket {number} counts for nobody as it is.", number=self.casket)

    def perform(self, turn: Turn) -> None:
        turn.emit(CasketMoved(self.casket, None))


def check_holder(battle: Battle, number: int, holder: Seat | None) -> None:
    casket = require_casket(battle, number)
    if holder is not None:
        battle.scenario.check_holder(battle, holder, casket)
    if (casket.holder, casket.removed) == _place(battle, number, holder):
        raise Refusal("That is already on record for casket {number}.", number=number)


def set_holder(turn: Turn, number: int, holder: Seat | None) -> None:
    """Hand a casket to a gang, or to nobody, outside the usual steps."""
    bottled = holder is not None and turn.battle.sides[holder].bottled
    turn.emit(CasketMoved(number, *_place(turn.battle, number, holder), after_bottling=bottled))


def _place(battle: Battle, number: int, holder: Seat | None) -> tuple[Seat | None, bool]:
    if holder is not None:
        return holder, battle.scenario.held_caskets_leave
    exhausted = battle.caskets[number].contents == "exhausted"
    return None, exhausted and battle.edition.exhausted_cache_is_removed
