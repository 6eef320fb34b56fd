"""The scratch pad on which one action is worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rules.engine.dice import Dice
from rules.engine.events import Chance, DiceReturned, Drawn, Event, Rolled
from rules.engine.purposes import Purpose
from rules.engine.state import Battle, BattleFighter, Seat
from rules.gangs import Stat

C = TypeVar("C", bound=Chance)
Faces = tuple[int, ...]


class Resolver:
    """Collects an action's events, applying each to a private copy of the battle."""

    def __init__(
        self, battle: Battle, dice: Dice, overruled: Mapping[str, Faces] | None = None
    ) -> None:
        """`overruled` holds the players' own dice, by the key of the roll that they replace."""
        self.battle = battle.copy()
        self.events: list[Event] = []
        self._dice = dice
        self._overruled = overruled or {}

    def emit(self, *events: Event) -> None:
        for event in events:
            event.apply(self.battle)
            self.events.append(event)

    def roll(
        self,
        purpose: Purpose,
        subject: int | None = None,
        *,
        count: int | None = None,
        entered: Faces | None = None,
    ) -> Rolled:
        """Roll dice, or take those `entered` from the table. Pass the roll on to `announce`."""
        count = min(purpose.dice) if count is None else count
        roll = self._next(Rolled, purpose, subject)
        faces = self._overruled.get(roll.key) or entered or self.battle.own_dice.get(roll.key)
        if faces is not None and len(faces) == count:
            return replace(roll, sides=purpose.sides, dice=faces, entered=True)
        faces = self._dice.roll(roll.key, count, purpose.sides)
        return replace(roll, sides=purpose.sides, dice=faces)

    def start_over(self, subject: int, *purposes: Purpose) -> None:
        """Have these rolls fall as they first did, if a correction has left them behind."""
        rolls = (self._next(Rolled, purpose, subject) for purpose in purposes)
        if series := tuple(roll.series for roll in rolls if roll.nth):
            self.emit(DiceReturned(series))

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
        purpose: Purpose,
        fighter: BattleFighter,
        stat: Stat,
        outcomes: tuple[str, str],
        *modifiers: tuple[int, str],
    ) -> bool:
        """A Cool or Intelligence check, which a double 1 always fails."""
        roll = self.roll(purpose, fighter.id)
        if roll.dice == (1, 1):
            self.announce(roll, f"double 1, {outcomes[1]}", target=f"{fighter.stat(stat)}+")
            return False
        return self.test(roll, fighter.stat(stat), outcomes, *modifiers)

    def roll_off(self, purpose: Purpose, prize: str, *, tie_goes_to: Seat | None = None) -> Seat:
        """A D6 each. `prize` words the win, up to the winner's name."""
        while True:
            roll = self.roll(purpose)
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
        purpose: Purpose,
        seat: Seat | None,
        pool: Sequence[int],
        count: int,
        *,
        secret: bool = False,
    ) -> tuple[int, ...]:
        """Draw up to `count` from a pool."""
        if count <= 0 or not pool:
            return ()
        draw = self._next(Drawn, purpose, seat)
        drawn = tuple(self._dice.shuffle(draw.key, pool)[:count])
        self.emit(replace(draw, pool=tuple(pool), due=count, drawn=drawn, secret=secret))
        return drawn

    def _next(self, kind: type[C], purpose: Purpose, subject: int | None) -> C:
        about: dict[str, Any] = {purpose.subject: subject} if purpose.subject else {}
        if purpose.of_attack:
            about["attack"] = self.battle.attack_key
        chance = kind(
            purpose=purpose.key, round=None if purpose.once else self.battle.round, **about
        )
        nth = chance.counts(self.battle).get(chance.series)
        return replace(chance, nth=nth) if nth else chance
