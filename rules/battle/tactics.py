"""Tactics cards. A card is its place in the gang's own list.

A gang with no list is told how many to take, and its cards are numbered as they are played.
"""

from collections.abc import Collection, Sequence

from pydantic import NonNegativeInt

from rules.battle import purposes
from rules.engine.actions import GangAction
from rules.engine.events import CardPlayed, CardsAllowed, CardsTaken, OwnCardPlayed
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import ALARM, SEATS, Battle, Seat, Side, other
from rules.engine.steps import Agenda, GangStep, Pick, Routine
from rules.refusal import Refusal

UNDERDOG_STEP = 100
"""The gap in starting crew cost that is worth one card."""


def tactics() -> Agenda:
    yield Routine(stored_as="count_cards", run=_count)
    yield tuple(CustomCards(seat) for seat in SEATS)
    yield Routine(stored_as="draw_cards", run=_draw_random)


def unplayed(side: Side) -> list[int]:
    return [card for card in side.hand if card not in side.played]


def _count(resolver: Resolver) -> None:
    costs = [sum(fighter.cost for fighter in resolver.battle.on_field(seat)) for seat in SEATS]
    for seat in SEATS:
        underdog = max(0, costs[other(seat)] - costs[seat]) // UNDERDOG_STEP
        cards = resolver.battle.rules_for(seat).tactics
        chosen = cards.custom.most if cards.custom else 0
        resolver.emit(CardsAllowed(seat, chosen, cards.random.most, underdog, costs[seat]))


def _draw(resolver: Resolver, purpose: Purpose, seat: Seat, count: int) -> None:
    side = resolver.battle.sides[seat]
    deck = [card for card in range(side.deck_size) if card not in side.hand]
    if cards := resolver.draw(purpose, seat, deck, count, secret=True):
        resolver.emit(CardsTaken(seat, cards))


def _draw_random(resolver: Resolver) -> None:
    for seat in SEATS:
        _draw(resolver, purposes.RANDOM_CARDS, seat, resolver.battle.sides[seat].cards_to_draw)


def draw_for_the_round(resolver: Resolver) -> None:
    for seat in resolver.battle.priority_order:
        if count := resolver.battle.rules_for(seat).cards_each_round:
            resolver.emit(CardsAllowed(seat, 0, count, underdog=0, crew_cost=0))
            _draw(resolver, purposes.RANDOM_CARDS, seat, count)


def _require_usable(battle: Battle, seat: Seat) -> None:
    if battle.rules_for(seat).cards_after_alarm and not battle.decided(ALARM):
        raise Refusal("{gang} can play no card until the alarm is raised.", gang=seat)


class CustomCards(GangStep):
    name = "cards"

    def asks(self, battle: Battle) -> bool:
        return 0 < self.most_picks(battle) < battle.sides[self.seat].deck_size

    def options(self, battle: Battle) -> range:
        return range(battle.sides[self.seat].deck_size)

    def most_picks(self, battle: Battle) -> int:
        return battle.sides[self.seat].cards_to_choose

    def usual(self, battle: Battle) -> tuple[()]:
        return ()

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        if picks:
            resolver.emit(CardsTaken(self.seat, tuple(map(int, picks))))
        # Cards left to the referee are drawn: any fixed choice could be worked out by the opponent.
        # They have a purpose of their own, so that picking again cannot change the random cards.
        unpicked = self.most_picks(resolver.battle) - len(picks)
        _draw(resolver, purposes.CUSTOM_CARDS, self.seat, unpicked)


class PlayCard(GangAction, stored_as="PlayCard"):
    card: int

    def check_asker(self, seats: Collection[Seat]) -> None:
        if self.seat not in seats:
            raise Refusal("Only its own player can play a gang's tactics cards.")

    def check(self, battle: Battle) -> None:
        super().check(battle)
        _require_usable(battle, self.seat)
        if self.card not in unplayed(battle.sides[self.seat]):
            raise Refusal("That card is not in your hand. Pick one that is.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(CardPlayed(self.seat, self.card))


class PlayOwnCard(GangAction, stored_as="PlayOwnCard"):
    """The referee cannot see this hand, so takes the player's word."""

    card: NonNegativeInt

    def check(self, battle: Battle) -> None:
        super().check(battle)
        _require_usable(battle, self.seat)
        side = battle.sides[self.seat]
        if side.deck_size:
            raise Refusal("Your gang lists a deck, so play a card from your hand.")
        if self.card in side.played:
            raise Refusal("That crossed with another card of yours. Play it again.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(OwnCardPlayed(self.seat, self.card))
