"""Fighters who escape and caskets that are claimed, at the start of an End phase."""

from collections.abc import Sequence

from rules.battle.carrying import LEAVING, has_route, has_worth, may_carry, require_time_to_leave
from rules.battle.casualties import leave
from rules.engine.actions import FightersAction, not_in_scenario, require_in_play
from rules.engine.events import CasketMoved, Marked
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, BattleFighter, Casket, Seat, State, other, seat_of
from rules.engine.steps import GangStep, Pick
from rules.parts.captives import STRUGGLED, may_struggle
from rules.parts.scope import Scope
from rules.refusal import Refusal

ESCAPING = "escaping"


def leaving(battle: Battle) -> list["Leave"]:
    def can_ever(seat: Seat) -> bool:
        has_captives = battle.scenario.captives and seat == battle.attacker
        return bool(battle.rules_for(seat).escape or has_captives or _claims(battle, seat))

    return [Leave(seat) for seat in battle.priority_order if can_ever(seat)]


def _claims(battle: Battle, seat: Seat) -> bool:
    return has_route(battle) and may_carry(battle, seat)


def _is_open(battle: Battle, seat: Seat) -> bool:
    escape = battle.rules_for(seat).escape
    return escape is not None and Scope(battle, seat).holds(escape.when)


def _at_once(battle: Battle, seat: Seat) -> bool:
    escape = battle.rules_for(seat).escape
    return escape is not None and escape.at_once


class Leave(GangStep):
    """Whatever was marked as ready to go leaves when this is confirmed."""

    name = LEAVING

    def asks(self, battle: Battle) -> bool:
        return bool(self.escapes(battle) or self.claimable(battle) or self.captives(battle))

    def escapes(self, battle: Battle) -> bool:
        waits = _is_open(battle, self.seat) and not _at_once(battle, self.seat)
        return waits and bool(battle.on_field(self.seat))

    def claimable(self, battle: Battle) -> list[Casket]:
        if not _claims(battle, self.seat) or battle.sides[self.seat].bottled:
            return []
        caskets = battle.caskets.values()
        return [each for each in caskets if not each.removed and has_worth(battle, each)]

    def captives(self, battle: Battle) -> list[BattleFighter]:
        return [
            each for each in battle.gang(self.seat, State.CAPTIVE) if may_struggle(battle, each)
        ]

    def caskets(self, battle: Battle) -> list[int]:
        return [each.number for each in self.claimable(battle) if each.holder == self.seat]

    def fighters(self, battle: Battle) -> list[int]:
        present = battle.on_field(self.seat) if _is_open(battle, self.seat) else []
        return [each.id for each in present if battle.mark(ESCAPING, each.id)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        battle = resolver.battle
        resolver.emit(*(CasketMoved(number, self.seat, True) for number in self.caskets(battle)))
        leave(resolver, self.fighters(battle), State.ESCAPED, "table")


class Escape(FightersAction, stored_as="Escape"):
    """Fighters reach the way out. They leave in the End phase, or at once if it has come."""

    escaping: bool = True

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighters[0])

    def check(self, battle: Battle) -> None:
        if not any(battle.rules_for(seat).escape for seat in SEATS):
            raise not_in_scenario(battle, "escape route")
        require_in_play(battle)
        super().check(battle)
        if not _at_once(battle, self.owner(battle)):
            require_time_to_leave(battle, self.owner(battle))

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        seat = fighter.seat
        if not battle.rules_for(seat).escape:
            raise Refusal("Only the {role} can escape.", role=battle.role(other(seat)))
        if seat != self.owner(battle):
            raise Refusal("Pick fighters of one gang.")
        if not _is_open(battle, seat):
            raise Refusal("{gang} have no way out as things stand.", gang=seat)
        if fighter.owner is not None:
            raise Refusal("{fighter} leaves with its owner. Pick the owner.", fighter=fighter.id)
        if battle.mark(STRUGGLED, fighter.id):
            raise Refusal("{fighter} broke free too late to leave this round.", fighter=fighter.id)
        if battle.mark(ESCAPING, fighter.id) == self.escaping:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        battle = resolver.battle
        if self.escaping and (_at_once(battle, self.owner(battle)) or not battle.in_action_phase):
            leave(resolver, self.fighters, State.ESCAPED, "table")
        else:
            resolver.emit(Marked(ESCAPING, self.fighters, int(self.escaping)))
