"""Dice and numbers that add up: `2D6kl1`, `D3+4`, `(D3+1)x10`."""

from dataclasses import dataclass

from rules.free_rolls.throws import Die, Face, Part, Throw


@dataclass(frozen=True)
class Dice:
    """Dice of one kind, of which the `keep` lowest or highest count."""

    count: int
    sides: int
    keep: int
    lowest: bool

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{count}D{self.sides}{keep}"

    def roll(self, die: Die) -> list[tuple[int, bool]]:
        """Each die's score, and whether it is kept."""
        scores = [self._roll_one(die) for _ in range(self.count)]
        best_first = sorted(range(self.count), key=scores.__getitem__, reverse=not self.lowest)
        kept = best_first[: self.keep]
        return [(score, index in kept) for index, score in enumerate(scores)]

    def _roll_one(self, die: Die) -> int:
        # A D66 is a D6 for the tens and a D6 for the units, never a die of 66 sides.
        return 10 * die(6) + die(6) if self.sides == 66 else die(self.sides)


@dataclass(frozen=True)
class Term:
    """Dice, a number or a sum in brackets, perhaps multiplied. A sum's first term has no sign."""

    sign: str
    base: "Dice | int | Sum"
    times: int

    def __str__(self) -> str:
        base = f"({self.base})" if isinstance(self.base, Sum) else self.base
        return f"{self.sign}{base}" + (f"×{self.times}" if self.times != 1 else "")

    @property
    def factor(self) -> int:
        return -self.times if self.sign == "-" else self.times

    def roll(self, die: Die) -> tuple[list[Part], int]:
        parts: list[Part] = [self.sign] if self.sign else []
        match self.base:
            case Dice():
                fallen = self.base.roll(die)
                parts += [Face(str(each), kept) for each, kept in fallen]
                score = sum(each for each, kept in fallen if kept)
            case Sum():
                inner, score = self.base.roll(die)
                parts += ["(", *inner, ")"]
            case score:
                parts = [f"{self.sign} {score}".lstrip()]
        if self.times != 1:
            parts.append(f"× {self.times}")
        return parts, score * self.factor


@dataclass(frozen=True)
class Sum:
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.terms))

    @property
    def count(self) -> int:
        """How many dice it rolls."""
        return sum(term.base.count for term in self.terms if not isinstance(term.base, int))

    def roll(self, die: Die) -> tuple[list[Part], int]:
        rolled = [term.roll(die) for term in self.terms]
        return [part for parts, _ in rolled for part in parts], sum(score for _, score in rolled)

    def throw(self, die: Die) -> Throw:
        parts, total = self.roll(die)
        return Throw(str(self), tuple(parts), str(total))
