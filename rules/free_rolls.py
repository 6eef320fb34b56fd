"""Dice as people type them: `2D6`, `d3 + 4`, `D6x10`, `D66`, `2d6kl1`, `3 injury`."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from rules.battle.injuries import InjuryDie
from rules.battle.special_dice import AMMO_FACE, FIREPOWER_HITS, SCATTER_HIT_FACES
from rules.refusal import Refusal

Die = Callable[[int], int]

MAX_DICE = 100
MAX_LENGTH = 100
EXAMPLES = "Try 2D6, D3+4, D6x10, D66, 2D6kl1, 3 injury, 2 firepower or scatter."

_NUMBER = "[0-9]{1,6}"  # not \d, which takes the digits of every alphabet
_SPECIAL = re.compile(rf"(?P<count>{_NUMBER})? ?(?P<name>injury|firepower|scatter)(?: ?dic?e)?")
_TERM = re.compile(
    rf"""
    (?: (?P<count>{_NUMBER})? \s? d (?P<sides>{_NUMBER})
        (?: \s? k (?P<end>[lh]) (?P<keep>{_NUMBER})? )?
      | (?P<constant>{_NUMBER}) )
    (?: \s? [x*×] \s? (?P<times>{_NUMBER}) )?
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Face:
    """One die as it fell. A die that is not kept is shown, but does not count."""

    label: str
    kept: bool = True


@dataclass(frozen=True)
class Throw:
    """A roll: what was asked, the dice and arithmetic from left to right, and what it came to."""

    notation: str
    parts: tuple[Face | str, ...]
    result: str


def roll(text: str, die: Die, *, needs_dice: bool = True) -> Throw:
    """Roll what `text` asks for, where `die(sides)` gives 1 to `sides`. A refusal rolls nothing."""
    if len(text) > MAX_LENGTH:
        raise Refusal("That is too long for a roll. " + EXAMPLES)
    tidy = " ".join(text.lower().split())
    if special := _SPECIAL.fullmatch(tidy):
        return _roll_special(special["name"], int(special["count"] or 1), die)

    pieces = re.split(" ?([-+]) ?", tidy.replace("−", "-"))
    terms = [_TERM.fullmatch(piece) for piece in pieces[::2]]
    if not all(terms):
        raise Refusal("I cannot read “{text}” as dice. " + EXAMPLES, text=text)
    read = [_read_term(term) for term in terms if term]
    count = sum(term.base.count for term in read if isinstance(term.base, _Dice))
    if count or needs_dice:
        _check_count(count)
    return _roll_sum(read, ["+", *pieces[1::2]], die)


@dataclass(frozen=True)
class _Dice:
    """Dice of one kind, of which the `keep` lowest or highest count."""

    count: int
    sides: int
    keep: int
    lowest: bool

    def __post_init__(self) -> None:
        _check_count(self.count)
        if self.sides < 2:
            raise Refusal("A die needs at least 2 sides. " + EXAMPLES)
        if not 1 <= self.keep <= self.count:
            raise Refusal("Keep at least one die, and no more than you roll. " + EXAMPLES)

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{count}D{self.sides}{keep}"

    def roll(self, die: Die) -> tuple[list[Face], int]:
        scores = [self._roll_one(die) for _ in range(self.count)]
        best_first = sorted(range(self.count), key=scores.__getitem__, reverse=not self.lowest)
        kept = best_first[: self.keep]
        faces = [Face(str(score), index in kept) for index, score in enumerate(scores)]
        return faces, sum(scores[index] for index in kept)

    def _roll_one(self, die: Die) -> int:
        # A D66 is a D6 for the tens and a D6 for the units, never a die of 66 sides.
        return 10 * die(6) + die(6) if self.sides == 66 else die(self.sides)


@dataclass(frozen=True)
class _Term:
    """What stands between two signs: dice or a number, perhaps multiplied."""

    base: _Dice | int
    times: int

    def __str__(self) -> str:
        return str(self.base) if self.times == 1 else f"{self.base}×{self.times}"


def _read_term(term: re.Match[str]) -> _Term:
    times = int(term["times"] or 1)
    if term["constant"]:
        return _Term(int(term["constant"]), times)
    count = int(term["count"] or 1)
    keep = int(term["keep"] or 1) if term["end"] else count
    return _Term(_Dice(count, int(term["sides"]), keep, lowest=term["end"] == "l"), times)


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_DICE:
        raise Refusal("Roll from 1 to {most} dice. " + EXAMPLES, most=MAX_DICE)


def _roll_sum(terms: list[_Term], signs: list[str], die: Die) -> Throw:
    notation, total = "", 0
    parts: list[Face | str] = []
    for sign, term in zip(signs, terms, strict=True):
        shown_sign = sign if parts else ""
        notation += f"{shown_sign}{term}"
        if isinstance(term.base, _Dice):
            faces, score = term.base.roll(die)
            parts += [shown_sign, *faces] if shown_sign else faces
        else:
            score = term.base
            parts.append(f"{shown_sign} {score}".lstrip())
        if term.times != 1:
            parts.append(f"× {term.times}")
        total += score * term.times * (-1 if sign == "-" else 1)
    return Throw(notation, tuple(parts), str(total))


def _roll_special(name: str, count: int, die: Die) -> Throw:
    _check_count(count)
    roller = {"injury": _roll_injury, "firepower": _roll_firepower, "scatter": _roll_scatter}[name]
    labels, result = roller(count, die)
    notation = f"{count} {name} {'die' if count == 1 else 'dice'}"
    return Throw(notation, tuple(map(Face, labels)), result)


def _roll_injury(count: int, die: Die) -> tuple[list[str], str]:
    results = [InjuryDie.read(die(6)) for _ in range(count)]
    worst_first = Counter(sorted(results, key=list(InjuryDie).index, reverse=True))
    tally = [result if n == 1 else f"{n} × {result}" for result, n in worst_first.items()]
    return [result.value for result in results], ", ".join(tally)


def _roll_firepower(count: int, die: Die) -> tuple[list[str], str]:
    faces = [die(6) for _ in range(count)]
    labels = [f"{FIREPOWER_HITS[face - 1]}{' Ammo' if face == AMMO_FACE else ''}" for face in faces]
    hits = sum(FIREPOWER_HITS[face - 1] for face in faces)
    result = "1 hit" if hits == 1 else f"{hits} hits"
    if tests := faces.count(AMMO_FACE):
        result += ", and an Ammo test is due" if tests == 1 else f", and {tests} Ammo tests are due"
    return labels, result


def _roll_scatter(count: int, die: Die) -> tuple[list[str], str]:
    # A Hit has a direction too: the real face carries a small arrow, for shots that missed.
    labels = [
        f"{'Hit' if die(6) in SCATTER_HIT_FACES else 'Arrow'} at {die(12)} o'clock"
        for _ in range(count)
    ]
    return labels, ", ".join(labels)
