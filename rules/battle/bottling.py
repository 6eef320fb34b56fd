"""Bottle tests."""

from dataclasses import dataclass
from fractions import Fraction

from rules.battle import purposes
from rules.engine.actions import GangAction, require_in_play
from rules.engine.events import BottlingSet, GangFlagSet, GangNumberSet
from rules.engine.resolver import Resolver
from rules.engine.state import ON_FIELD, Battle, Seat, State
from rules.gangs import Role
from rules.refusal import Refusal

_GONE = {State.FLED: "fled", State.ESCAPED: "escaped"}


def _count(battle: Battle, seat: Seat, *states: State) -> int:
    return sum(fighter.role is not Role.BEAST for fighter in battle.gang(seat, *states))


def _casualties_in_words(battle: Battle, seat: Seat) -> str:
    gone = (word for state, word in _GONE.items() if _count(battle, seat, state))
    *others, last = "down", "out", *gone
    return f"{', '.join(others)} or {last}"


def fix_threshold(resolver: Resolver, seat: Seat) -> None:
    battle = resolver.battle
    threshold = _count(battle, seat, *ON_FIELD)
    if battle.edition.deck_raises_threshold:
        threshold += _count(battle, seat, State.RESERVE)
    resolver.emit(GangNumberSet(seat, "threshold", threshold))


@dataclass(frozen=True)
class BottleTest:
    seat: Seat
    casualties: int
    modifier: int
    threshold: int
    home_turf: bool
    fearless: bool = False
    """It is passed with no roll."""

    @classmethod
    def due(cls, battle: Battle, seat: Seat) -> "BottleTest | None":
        """The test that the gang would take in an End phase now, if any."""
        side = battle.sides[seat]
        casualties = _count(battle, seat, State.INJURED, State.OUT, *_GONE)
        # Ruling: a gang with nobody left on the battlefield takes no test.
        if side.bottled or not casualties or not battle.on_field(seat):
            return None
        rules = battle.rules_for(seat)
        return cls(
            seat, casualties, side.bottle_modifier, side.threshold, rules.home_turf, rules.fearless
        )

    def total(self, die: int) -> int:
        return die + self.casualties + self.modifier

    @property
    def chance_to_fail(self) -> Fraction:
        if self.fearless:
            return Fraction(0)
        one_die = Fraction(sum(self.total(die) > self.threshold for die in range(1, 7)), 6)
        return one_die**2 if self.home_turf else one_die

    def roll(self, resolver: Resolver) -> None:
        if self.fearless:
            return
        roll = resolver.roll(purposes.BOTTLE_TEST, self.seat, count=2 if self.home_turf else 1)
        die = min(roll.dice)
        failed = self.total(die) > self.threshold
        modifiers = (
            (self.casualties, _casualties_in_words(resolver.battle, self.seat)),
            (self.modifier, "modifier"),
        )
        resolver.announce(
            roll,
            "bottles out" if failed else "holds",
            kept=roll.dice.index(die) if self.home_turf else None,
            modifiers=tuple(modifier for modifier in modifiers if modifier[0]),
            total=self.total(die),
            target=f"{self.threshold} or less",
        )
        if failed:
            resolver.emit(BottlingSet(self.seat, "rolled", by_roll=True))


def require_unbottled(battle: Battle, seat: Seat) -> None:
    if battle.sides[seat].bottled:
        raise Refusal("{gang} have already bottled out.", gang=seat)


class MeanToBottle(GangAction, stored_as="MeanToBottle"):
    """Say beforehand that the gang will bottle voluntarily when its next test is due."""

    means_to: bool = True

    def check(self, battle: Battle) -> None:
        super().check(battle)
        require_in_play(battle)
        require_unbottled(battle, self.seat)
        if battle.sides[self.seat].means_to_bottle == self.means_to:
            raise Refusal("That is already on record for {gang}.", gang=self.seat)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(GangFlagSet(self.seat, "means_to_bottle", self.means_to))
