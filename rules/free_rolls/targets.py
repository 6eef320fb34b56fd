"""Rolls against a target, and whether a player means it for each die or for the total."""

from dataclasses import dataclass

from rules.free_rolls.sums import Dice, Sum
from rules.free_rolls.throws import Die, Face, Part, Throw
from rules.refusal import Refusal


@dataclass(frozen=True)
class Target:
    """Divides the scores of `line` or more from those below it."""

    line: int
    roll_high: bool

    def __str__(self) -> str:
        return f"{self.line}+" if self.roll_high else f"≤{self.line - 1}"

    def is_met(self, score: int) -> bool:
        return score >= self.line if self.roll_high else score < self.line


@dataclass(frozen=True)
class TotalTest:
    dice: Sum
    target: Target

    @property
    def count(self) -> int:
        return self.dice.count

    def throw(self, die: Die) -> Throw:
        parts, total = self.dice.roll(die)
        if len(parts) > 1:
            parts.append(f"= {total}")
        result = "Pass" if self.target.is_met(total) else "Fail"
        return Throw(f"{self.dice} total {self.target}", tuple(parts), result)


@dataclass(frozen=True)
class EachTest:
    """Counts the dice that pass. The modifier applies to each of them."""

    dice: Dice
    modifier: int
    target: Target

    @property
    def count(self) -> int:
        return self.dice.count

    def throw(self, die: Die) -> Throw:
        faces = [
            Face(str(score), kept and self.target.is_met(score + self.modifier))
            for score, kept in self.dice.roll(die)
        ]
        passes = sum(face.kept for face in faces)
        result = f"{passes} of {self.dice.keep} {'passes' if passes == 1 else 'pass'}"
        modifier = f"{self.modifier:+}" if self.modifier else ""
        parts: list[Part] = [*faces, f"{modifier} each"] if modifier else [*faces]
        return Throw(f"{self.dice}{modifier} each {self.target}", tuple(parts), result)


def against(dice: Sum, target: Target, reading: str) -> TotalTest | EachTest:
    """The test that was meant. `reading` is "each" or "total" if the player said which."""
    total, each = TotalTest(dice, target), _for_each(dice, target)
    if reading == "each":
        if each is None:
            raise Refusal("“each” takes dice of one kind and a modifier at most: 3D6+1 each 4+.")
        return each
    if reading == "total" or each is None or each.dice.keep == 1:
        return total

    # A target that one die can reach is for each die, as in a volley. But two dice may as well be
    # a Cool check, and a modifier may be meant for every die or only once.
    if target.line <= each.dice.sides:
        if each.dice.keep > 2 and not each.modifier:
            return each
    elif target.line > each.dice.keep + each.modifier or each.dice.keep == 2:
        return total
    raise Refusal(
        "Is {target} for each die or for the total? Type “{dice} each {target}” to count the dice "
        "that pass, or “{dice} total {target}” to add them up.",
        dice=str(dice),
        target=str(target),
    )


def _for_each(dice: Sum, target: Target) -> EachTest | None:
    """The test die by die, if the sum is dice of one kind followed only by numbers."""
    first, *rest = dice.terms
    numbers = [term.base * term.factor for term in rest if isinstance(term.base, int)]
    if isinstance(first.base, Dice) and first.times == 1 and len(numbers) == len(rest):
        return EachTest(first.base, sum(numbers), target)
    return None
