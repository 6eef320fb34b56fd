"""Places in a document, and the refusal that points at one."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from pydantic import BaseModel

from rules.refusal import Refusal
from rules.scenarios.conditions import plain_name

T = TypeVar("T")

Place = Sequence[str | int]
"""The keys and list positions that lead to a value."""

Flaws = Iterator[tuple[Place, str]]
"""Places, each with what is wrong there."""

LONGEST_KEY = 80
LONGEST_CAUSE = 500
OPENS_TEXT = re.compile(r"""\w+ ?= ?("{3}|'{3})""")
_HEADING = re.compile(r"(\[\[?)([^=]+?)\]\]? ?(#.*)?")
_KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^.])+""")


class Flaw(Refusal):
    """Something wrong at one place in a document."""

    def __init__(self, lines: Sequence[str], place: Place, cause: str) -> None:
        line = _line_finder(lines)(place)
        key = clipped(dotted(place), LONGEST_KEY)
        parts = f"Line {line}" if line else "", key
        where = ", ".join(filter(None, parts)) or "The file"
        cause = clipped(cause, LONGEST_CAUSE)
        ending = "" if cause.endswith((".", "?")) else "."
        super().__init__("{where}: {cause}" + ending, where=where, cause=cause)


def earliest(lines: Sequence[str], mistakes: Iterable[T], place_of: Callable[[T], Place]) -> T:
    """The one nearest the top of the file. Of several on a line, the first given."""
    line_of = _line_finder(lines)
    return min(mistakes, key=lambda each: line_of(place_of(each)))


def dotted(place: Place) -> str:
    return ".".join(part for part in place if isinstance(part, str)).replace(" ", "_")


def walk(value: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    """Everything that a document says, at any depth, with where it says it."""
    children: Iterable[tuple[str | int, object]] = ()
    if isinstance(value, BaseModel):
        children = ((key, each) for key, each in value if key in value.model_fields_set)
    elif isinstance(value, dict):
        children = value.items()
    elif isinstance(value, list | tuple):
        children = enumerate(value)
    for key, child in children:
        yield (*place, key), child
        yield from walk(child, (*place, key))


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _line_finder(lines: Sequence[str]) -> Callable[[Place], int]:
    """Gives the line that comes closest to naming a place, or 0. TOML's reader keeps none."""
    first_lines: dict[Place, int] = {}
    for number, found in _places(lines):
        for each in _outwards(found):
            first_lines.setdefault(each, number)

    def line_of(place: Place) -> int:
        wanted = [_plain(part) if isinstance(part, str) else part for part in place]
        return next(filter(None, map(first_lines.get, _outwards(wanted))), 0)

    return line_of


def _outwards(place: Place) -> Iterator[Place]:
    """The place, and then each that holds it."""
    return (tuple(place[:depth]) for depth in range(len(place), 0, -1))


def _places(lines: Sequence[str]) -> Iterator[tuple[int, Place]]:
    table: tuple[str | int, ...] = ()
    entries: Counter[Place] = Counter()
    for number, line in _outside_texts(lines):
        if heading := _HEADING.fullmatch(line):
            *parents, last = _keys(heading[2])
            table = ()
            for parent in parents:
                table += (parent,)
                if table in entries:
                    table += (entries[table] - 1,)
            table += (last,)
            if heading[1] == "[[":
                entries[table] += 1
                table += (entries[table] - 1,)
            yield number, table
        elif "=" in line:
            yield number, (*table, *_keys(line.partition("=")[0]))


def _outside_texts(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Numbered, and without those that carry on a text in three quotes."""
    quotes = ""
    for number, line in enumerate(lines, 1):
        if not quotes:
            yield number, line
            opened = OPENS_TEXT.match(line)
            quotes = opened[1] if opened and line.count(opened[1]) == 1 else ""
        elif quotes in line:
            quotes = ""


def _keys(written: str) -> list[str]:
    return [_plain(key.strip(" \"'")) for key in _KEY.findall(written)]


def _plain(key: str) -> str:
    return plain_name(key.replace("-", " "))
