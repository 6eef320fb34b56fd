"""What happens to a gang as a whole."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.events.fact import Fact
from rules.engine.outcome import Award
from rules.engine.state import Battle, Bottling, Resource, Seat


@dataclass(frozen=True, slots=True)
class CrewPicked(Fact):
    seat: Seat
    fighters: tuple[int, ...]
    kind: Literal["crew picked"] = "crew picked"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, picked=self.fighters)


@dataclass(frozen=True, slots=True)
class CardsAllowed(Fact):
    seat: Seat
    chosen: int
    drawn: int
    underdog: int
    crew_cost: int
    kind: Literal["cards allowed"] = "cards allowed"

    def apply(self, battle: Battle) -> None:
        drawn = self.drawn + self.underdog
        battle.change_side(self.seat, cards_to_choose=self.chosen, cards_to_draw=drawn)


@dataclass(frozen=True, slots=True)
class CardsTaken(Fact):
    seat: Seat
    cards: tuple[int, ...]
    kind: Literal["cards taken"] = "cards taken"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, hand=battle.sides[self.seat].hand + self.cards)


@dataclass(frozen=True, slots=True)
class CardPlayed(Fact):
    seat: Seat
    card: int
    kind: Literal["card played"] = "card played"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, played=(*battle.sides[self.seat].played, self.card))


@dataclass(frozen=True, slots=True)
class OwnCardPlayed(Fact):
    """A card that the referee did not deal. Its name is the player's word, so is kept apart."""

    seat: Seat
    card: int
    kind: Literal["own card played"] = "own card played"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, played=(*battle.sides[self.seat].played, self.card))


@dataclass(frozen=True, slots=True)
class BottlingSet(Fact):
    seat: Seat
    bottling: Bottling
    kind: Literal["bottling set"] = "bottling set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, bottling=self.bottling)
        if self.bottling == "none":
            battle.forget_bottling(self.seat)


@dataclass(frozen=True, slots=True)
class GangNumberSet(Fact):
    seat: Seat
    number: Literal["stash", "threshold", "bottle_modifier"]
    value: int
    kind: Literal["gang number set"] = "gang number set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, **{self.number: self.value})


@dataclass(frozen=True, slots=True)
class GangFlagSet(Fact):
    seat: Seat
    flag: Literal["means_to_bottle", "fled_together"]
    value: bool
    kind: Literal["gang flag set"] = "gang flag set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, **{self.flag: self.value})


@dataclass(frozen=True, slots=True)
class Awarded(Fact):
    resource: Resource
    to: int
    """A fighter for XP, otherwise a seat."""
    award: Award
    kind: Literal["awarded"] = "awarded"

    def apply(self, battle: Battle) -> None:
        battle.awards += ((self.resource, self.to, self.award),)


@dataclass(frozen=True, slots=True)
class AwardWithdrawn(Fact):
    resource: Resource
    to: int
    award: Award
    kind: Literal["award withdrawn"] = "award withdrawn"

    def apply(self, battle: Battle) -> None:
        at = battle.awards.index((self.resource, self.to, self.award))
        battle.awards = battle.awards[:at] + battle.awards[at + 1 :]
