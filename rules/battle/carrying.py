"""Carrying loot caskets to where they count: an escape route, or a gang's zone."""

from rules.engine.actions import (
    Action,
    GangAction,
    not_in_scenario,
    require_casket,
    require_casket_on_field,
    require_in_play,
    require_role,
)
from rules.engine.events import CasketMoved
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Casket, Seat, other
from rules.refusal import Refusal

LEAVING = "claims"
"""The step, at the start of an End phase, in which caskets and fighters leave."""
_WORTHLESS = {"cache": "an ammo cache", "exhausted": "an exhausted cache", "trapped": "a trap"}


def has_route(battle: Battle) -> bool:
    return battle.scenario.caskets.carry_to == "escape route"


def may_carry(battle: Battle, seat: Seat) -> bool:
    rules = battle.scenario.caskets
    return rules.carry_to is not None and battle.is_among(seat, rules.by)


def has_worth(battle: Battle, casket: Casket) -> bool:
    return casket.contents not in battle.scenario.caskets.worthless


def held_by(battle: Battle, seat: Seat) -> int:
    """The caskets that a gang has claimed or secured."""
    loot = [casket for casket in battle.caskets.values() if has_worth(battle, casket)]
    # Ruling: only a forfeit lets the winner pick up what is left on the battlefield.
    if _is_swept(battle):
        return 0 if seat == battle.forfeit else len(loot)
    return sum(each.holder == seat and (each.removed or not has_route(battle)) for each in loot)


def left_behind(battle: Battle) -> int:
    left = [casket for casket in battle.caskets.values() if not casket.removed]
    return sum(not has_worth(battle, each) for each in left) if _is_swept(battle) else len(left)


def unclaimed(battle: Battle) -> int:
    return len(battle.caskets) - sum(held_by(battle, seat) for seat in SEATS)


def _is_swept(battle: Battle) -> bool:
    return battle.forfeit is not None and may_carry(battle, other(battle.forfeit))


def require_time_to_leave(battle: Battle, seat: Seat) -> None:
    if f"{LEAVING}.{seat}" in battle.done:
        raise Refusal(
            "This End phase is past its claims and escapes. Wait for the next, or undo back to it."
        )


def _require_carrier(battle: Battle, seat: Seat) -> None:
    if battle.scenario.caskets.carry_to is None:
        raise not_in_scenario(battle, "caskets to claim")
    require_role(battle, seat, battle.scenario.caskets.by)


def _require_worth(battle: Battle, casket: Casket) -> None:
    if not has_worth(battle, casket):
        raise Refusal(
            "Casket {number} is {what}, so it cannot be claimed. Pick another.",
            number=casket.number,
            what=_WORTHLESS[casket.contents],
        )


class ClaimCaskets(GangAction, stored_as="ClaimCaskets"):
    """Caskets reach the place where they count for a gang. With none named, the lowest free one."""

    caskets: tuple[int, ...] = ()

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_in_play(battle)
        _require_carrier(battle, self.seat)
        if has_route(battle):
            if battle.sides[self.seat].bottled:
                raise Refusal(
                    "{gang} have bottled out: they can escape, but not claim.", gang=self.seat
                )
            require_time_to_leave(battle, self.seat)
        for number in self._numbers(battle):
            casket = require_casket_on_field(battle, number)
            _require_worth(battle, casket)
            if casket.holder == self.seat and not _leaves_at_once(battle):
                raise Refusal("Casket {number} is there already. Pick another.", number=number)

    def perform(self, resolver: Resolver) -> None:
        numbers, removed = self._numbers(resolver.battle), _leaves_at_once(resolver.battle)
        resolver.emit(*(CasketMoved(number, self.seat, removed) for number in numbers))

    def spelt_out(self, battle: Battle) -> Action:
        return ClaimCaskets(seat=self.seat, caskets=tuple(self._numbers(battle)))

    def _numbers(self, battle: Battle) -> list[int]:
        if self.caskets:
            return sorted(set(self.caskets))
        for number, casket in battle.caskets.items():
            if casket.holder is None and not casket.removed and has_worth(battle, casket):
                return [number]
        raise Refusal("No casket is free to claim. Name one by its number.")


def _leaves_at_once(battle: Battle) -> bool:
    return has_route(battle) and not battle.in_action_phase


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
        _require_carrier(battle, holder)
        _require_worth(battle, casket)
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
        return holder, has_route(battle)
    contents = battle.caskets[number].contents
    if contents == "trapped":
        return None, battle.scenario.caskets.hidden is not None
    return None, contents == "exhausted" and battle.edition.exhausted_cache_is_removed


def judge_place(resolver: Resolver, number: int) -> None:
    """A casket that has become worthless leaves its holder, and goes back if it no longer is."""
    battle, casket = resolver.battle, resolver.battle.caskets[number]
    holder, removed = casket.voided or (casket.holder, casket.removed)
    if holder is not None and has_worth(battle, casket):
        if casket.voided:
            resolver.emit(CasketMoved(number, holder, removed))
    elif (casket.holder, casket.removed) != (nowhere := _place(battle, number, None)):
        resolver.emit(CasketMoved(number, *nowhere, worthless=holder is not None))
