"""The scratch pad on which one action is worked out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict, TypeVar, Unpack

from rules.battle import Battle, Model, Seat
from rules.dice import Dice
from rules.events import Chance, Drawn, Event, Rolled
from rules.gangs import Stat

C = TypeVar("C", bound=Chance)


class Subject(TypedDict, total=False):
    """Who or what a roll is for."""

    seat: Seat
    fighter: int
    casket: int


class Turn:
    """Collects an action's events, applying each to a private copy of the battle."""

    def __init__(self, battle: Battle, dice: Dice) -> None:
        self.battle = battle.copy()
        self.events: list[Event] = []
        self._dice = dice

    def emit(self, *events: Event) -> None:
        for event in events:
            event.apply(self.battle)
            self.events.append(event)

    def roll(
        self,
        purpose: str,
        count: int = 1,
        *,
        sides: int = 6,
        once: bool = False,
        **subject: Unpack[Subject],
    ) -> Rolled:
        """Roll dice, to be passed to `announce` with what they meant.

        `once` is for a roll that belongs to the battle and not to a round.
        """
        round_ = None if once else self.battle.round
        roll = self._next(Rolled(purpose=purpose, round=round_, sides=sides, **subject))
        return replace(roll, dice=self._dice.roll(roll.key, count, sides))

    def announce(self, roll: Rolled, outcome: str, **details: Any) -> None:
        self.emit(replace(roll, outcome=outcome, **details))

    def test(
        self,
        roll: Rolled,
        target: int,
        outcomes: tuple[str, str],
        *modifiers: tuple[int, str],
    ) -> bool:
        """Announce whether a roll reaches a target. `outcomes` words a pass and a failure."""
        modifiers = tuple(modifier for modifier in modifiers if modifier[0])
        total = sum(roll.dice) + sum(amount for amount, _ in modifiers)
        passed = total >= target
        outcome = outcomes[0] if passed else outcomes[1]
        self.announce(roll, outcome, modifiers=modifiers, total=total, target=f"{target}+")
        return passed

    def check(
        self,
        purpose: str,
        model: Model,
        stat: Stat,
        outcomes: tuple[str, str],
        *modifiers: tuple[int, str],
    ) -> bool:
        """A Cool or Intelligence check, which a double 1 always fails."""
        roll = self.roll(purpose, 2, fighter=model.id)
        if roll.dice == (1, 1):
            self.announce(roll, f"double 1, {outcomes[1]}", target=f"{model.stat(stat)}+")
            return False
        return self.test(roll, model.stat(stat), outcomes, *modifiers)

    def roll_off(self, purpose: str, prize: str, *, tie_goes_to: Seat | None = None) -> Seat:
        """A D6 each. `prize` words the win, up to the winner's name."""
        while True:
            roll = self.roll(purpose, 2)
            first, second = roll.dice
            if first != second:
                winner, outcome = int(second > first), prize
            elif tie_goes_to is not None:
                winner, outcome = tie_goes_to, f"a tie, so {prize}"
            else:
                self.announce(roll, "a tie", opposed=True)
                continue
            self.announce(roll, outcome, opposed=True, favours=winner)
            return winner

    def draw(
        self,
        purpose: str,
        pool: Sequence[int],
        count: int,
        *,
        secret: bool = False,
        **subject: Unpack[Subject],
    ) -> tuple[int, ...]:
        """Draw up to `count` from a pool."""
        if count <= 0 or not pool:
            return ()
        draw = self._next(Drawn(purpose=purpose, pool=tuple(pool), secret=secret, **subject))
        drawn = tuple(self._dice.shuffle(draw.key, pool)[:count])
        self.emit(replace(draw, due=count, drawn=drawn))
        return drawn

    def _next(self, chance: C) -> C:
        nth = chance.counts(self.battle).get(chance.series)
        return replace(chance, nth=nth) if nth else chance
