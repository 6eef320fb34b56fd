"""Rolling a document's dice. A battle keeps its document, so a roll's label can be its key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.parts.scope import MOST_REPEATS
from rules.scenarios.amounts import Amount


@dataclass(frozen=True)
class AmountRoll:
    label: str
    amount: Amount
    subject: Literal["seat", "fighter"] | None = "seat"
    once: bool = True
    repeats: bool = False
    """It can be rolled several times over in one throw."""

    @property
    def purpose(self) -> Purpose:
        most_times = MOST_REPEATS if self.repeats else 1
        dice = [self.amount.count * times for times in range(1, most_times + 1)]
        return Purpose(
            self.label, self.label, self.subject, dice, self.amount.sides, once=self.once
        )

    def make(
        self,
        resolver: Resolver,
        subject: int | None,
        outcome: Callable[[int], str],
        *,
        times: int = 1,
        plus: tuple[int, str] = (0, ""),
    ) -> tuple[int, tuple[int, ...]]:
        """The total and the dice. A plain number is not rolled."""
        amount = self.amount
        if not amount.count:
            return amount.total(0, times), ()
        roll = resolver.roll(self.purpose, subject, count=amount.count * times)
        total = amount.total(sum(roll.dice), times) + plus[0]
        modifiers = tuple(each for each in ((amount.bonus * times, ""), plus) if each[0])
        shown = total if amount.times == 1 else None
        resolver.announce(roll, outcome(total), modifiers=modifiers, total=shown)
        return total, roll.dice
