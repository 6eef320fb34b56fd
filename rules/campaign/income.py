"""A gang's income line, such as `D6x10 Settlement; 2D6x10 Mine Workings`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules import free_rolls
from rules.free_rolls import Die, Throw
from rules.free_rolls.reasons import PART_OF_A_ROLL
from rules.names import one_line
from rules.refusal import Refusal

MAX_LINE = 400
MAX_SOURCES = 12
EXAMPLE = "D6x10 Settlement; 2D6x10 Mine Workings"

_TERM = r"(?:\d*d\d+|\d+)(?: ?[x*×] ?\d+)?"
_SUM = rf"{_TERM}(?: ?[-+−] ?{_TERM})*"
_SOURCE = re.compile(rf"\+?({_SUM})(?: (?![-+−*×]|x ?\d)(.+))?", re.IGNORECASE)
_MORE_ARITHMETIC = re.compile(
    r"""
    ^ (?: \d+ (?! \d | st | nd | rd | th ) | [/÷] | (?: [kd][hl] \d* | per | each ) \b )
    | (?: [,&] | \b and ) \ ? \d
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Earning(NamedTuple):
    source: str
    throw: Throw

    @property
    def credits(self) -> int:
        return max(0, int(self.throw.result))


def read_line(typed: str) -> str:
    """The line as it is remembered, or a refusal if it could not be rolled."""
    line = "; ".join(filter(None, map(one_line, re.split("[;\n]", typed))))
    if len(line) > MAX_LINE or line.count(";") >= MAX_SOURCES:
        raise Refusal(
            "An income line holds up to {sources} sources in {most} characters. Join some up.",
            sources=MAX_SOURCES,
            most=MAX_LINE,
        )
    roll(line, lambda sides: 1)  # only to refuse what cannot be rolled
    return line


def roll(line: str, die: Die) -> list[Earning]:
    return [
        Earning(source, free_rolls.roll_amount(dice, die, needs_dice=False))
        for dice, source in _sources(line)
    ]


def _sources(line: str) -> Iterator[tuple[str, str]]:
    for part in filter(None, line.split("; ")):
        match = _SOURCE.fullmatch(part)
        if not match or not _is_a_name(match[2] or ""):
            raise Refusal(
                "I cannot read “{part}” as income. Each source is one sum and then its name, "
                "with a semicolon between sources: {example}",
                part=part,
                example=EXAMPLE,
            )
        yield match[1], match[2] or ""


def _is_a_name(text: str) -> bool:
    """A target, a modifier or a second amount in a name would be silently left out of the sum."""
    return not (PART_OF_A_ROLL.search(text) or _MORE_ARITHMETIC.search(text))
