"""Numbers and dice as a document writes them: `2`, `D3+4`, `2D6x10`, `4-6`, `8+`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_DICE = 5
LARGEST = 1000
ENDLESS = 1_000_000
"""Where a range such as `8+` stops."""
_NUMBER = "[0-9]{1,4}"
_AMOUNT = re.compile(
    rf"""
    (?P<sign>[-+])?
    (?: \(? (?P<count>{_NUMBER})? d (?P<sides>{_NUMBER}) (?P<bonus>\+{_NUMBER})? \)?
      | (?P<fixed>{_NUMBER}) )
    (?: [x*×] (?P<times>{_NUMBER}) )?
    """,
    re.VERBOSE,
)
_SPAN = re.compile(rf"(?P<low>{_NUMBER})(?:-(?P<high>{_NUMBER})|(?P<upwards>\+))?")


def _compact(written: object) -> str:
    """Without its spaces, unless that would make one number of two."""
    text = unicodedata.normalize("NFKC", str(written)).lower()
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(re.sub("[‐–—−]", "-", text).split()))


@dataclass(frozen=True)
class Amount:
    """The dice and the bonus added up, and then multiplied. A plain number has no dice."""

    count: int = 0
    sides: int = 6
    bonus: int = 0
    times: int = 1

    @classmethod
    def read(cls, written: object) -> "Amount":
        found = _AMOUNT.fullmatch(_compact(written))
        if not found:
            raise ValueError("write a whole number, or dice such as D3, D6+2 or 2D6x10")
        if found["sign"] == "-" and found["bonus"]:
            raise ValueError("dice that are taken away cannot have a +. Write them as -D6")
        times = int(found["times"] or 1) * (-1 if found["sign"] == "-" else 1)
        if found["fixed"]:
            amount = cls(bonus=int(found["fixed"]) * times)
        else:
            count, sides = int(found["count"] or 1), int(found["sides"])
            if sides not in (3, 6):
                raise ValueError(f"the game has no D{sides}. Use D3 or D6")
            if not 1 <= count <= MOST_DICE:
                raise ValueError(f"roll from 1 to {MOST_DICE} dice")
            amount = cls(count, sides, int(found["bonus"] or 0), times)
        if max(-amount.least, amount.most) > LARGEST:
            raise ValueError(f"an amount can come to at most {LARGEST:,}")
        return amount

    def total(self, pips: int, repeats: int = 1) -> int:
        return (pips + self.bonus * repeats) * self.times

    @property
    def least(self) -> int:
        return min(self.total(self.count), self.total(self.count * self.sides))

    @property
    def most(self) -> int:
        return max(self.total(self.count), self.total(self.count * self.sides))

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        sign = "-" if self.times < 0 else ""
        count = self.count if self.count > 1 else ""
        bonus = f"+{self.bonus}" if self.bonus else ""
        times = f"×{abs(self.times)}" if abs(self.times) != 1 else ""
        return f"{sign}{count}D{self.sides}{bonus}{times}"


def read_count(written: object) -> Amount:
    """How many of something: never negative, and never multiplied."""
    amount = Amount.read(written)
    if amount.least < 0 or amount.times != 1:
        raise ValueError("write a number that is not negative, or dice such as D3+4")
    return amount


def read_dice(written: object) -> Amount:
    if not (amount := read_count(written)).count:
        raise ValueError("write dice, such as D6 or 2D6")
    return amount


def read_span(written: object) -> range:
    found = _SPAN.fullmatch(_compact(written))
    if found and found["upwards"]:
        return range(int(found["low"]), ENDLESS)
    span = range(int(found["low"]), int(found["high"] or found["low"]) + 1) if found else None
    if not span:
        raise ValueError(f'write a number such as 6 or a range such as "2-3", and not “{written}”')
    return span


@dataclass(frozen=True)
class Table(Generic[T]):
    """What each total of a roll gives. One past either end gives the row at that end."""

    rows: tuple[tuple[range, T], ...]

    @classmethod
    def read(cls, written: Mapping[str, T]) -> "Table[T]":
        rows = sorted(((read_span(k), v) for k, v in written.items()), key=lambda row: row[0].start)
        for (before, _), (after, _) in pairwise(rows):
            if after.start < before.stop:
                raise ValueError(f"two rows cover {after.start}. Keep it in one")
            if after.start > before.stop:
                raise ValueError(f"no row covers {before.stop}. Add one, or widen another")
        return cls(tuple(rows))

    def require_rows_for(self, dice: Amount) -> None:
        for total in dice.least, dice.most:
            if not any(total in span for span, _ in self.rows):
                raise ValueError(f"{dice} can roll {total}, and its table has no row for that")

    def __getitem__(self, total: int) -> T:
        return next((result for span, result in self.rows if total < span.stop), self.rows[-1][1])


@dataclass(frozen=True)
class Selection:
    """How a crew or a hand of cards is made: some are picked, and then some are drawn."""

    custom: Amount | None = Amount()
    """None for any or all."""
    random: Amount = Amount()

    @classmethod
    def read(cls, written: object) -> "Selection":
        words = " ".join(re.sub("[()]", " ", str(written).lower()).split())
        method, _, size = words.partition(" ")
        if words == "none":
            return cls()
        if method == "custom":
            return cls(custom=read_count(size) if size else None)
        if method == "random" and size:
            return cls(random=read_count(size))
        if method == "hybrid" and "+" in size:
            picked, _, drawn = size.partition("+")
            return cls(read_count(picked), read_count(drawn))
        raise ValueError(
            "write custom, custom 10, random D3+4, or hybrid 2+D3 to pick 2 and draw D3"
        )

    def __str__(self) -> str:
        if self.custom is None:
            return "custom"
        if self.custom.most and self.random.most:
            return f"hybrid {self.custom}+{self.random}"
        if self.custom.most:
            return f"custom {self.custom}"
        return f"random {self.random}" if self.random.most else "none"
