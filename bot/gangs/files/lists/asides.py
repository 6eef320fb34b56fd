"""The rows of a roster that are about the whole gang: `Stash: 120`, a total, a date."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.chat.amounts import CREDITS, as_number
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.headings import find_columns, key
from bot.gangs.files.lists.rows import Row

_FACTS = {
    "name": "gang|(gang)?name",
    "credits": "(gang|total)?stash(credits)?|(gang|unspent|spare)?(credits|creds)(left|remaining)?"
    "|unspent|remaining",
    "reputation": "(gang)?rep(utation)?",
}
_SKIPPED = {
    "Skipped as totals": "(grand|sub|gang|crew|credits)?(totals?|sum|rating|wealth|average|spent)"
    "(gang)?(cost|rating|credits|value|points|xp|fighters|models)?(spent)?|summe|gesamt|итого|всего",
    "Skipped": "(last)?(exported|printed|generated|created|updated|saved)((on|at|by|from).*)?"
    "|date|player|campaign|house|faction|gangtype|alignment|version|notes?|stash",
}
_BREAK = re.compile(rf"\0|[:=]|\s[-–—/]\s|(?<![\s\0])\s(\d[\d,]*+(?: ?{CREDITS})?)(?![^\s\0])")


def _kind(table: dict[str, str], label: str) -> str | None:
    return next((kind for kind, words in table.items() if re.fullmatch(words, key(label))), None)


def _fact(label: str, value: str) -> str | None:
    field = _kind(_FACTS, label)
    fits = value if field == "name" else as_number(value) is not None
    return field if fits else None


def _pairs(row: Row) -> list[tuple[str, str]]:
    """Labels and values, whether cells, colons or only spaces part them."""
    # An unquoted 1,200 arrives as two cells.
    text = re.sub(r"(?<=\d)\0(?=\d{3}\b)", ",", "\0".join(row.filled))
    name = re.match(r"([^\0:]+)[\0:]+([^\0]+)", text)
    if name and _kind(_FACTS, name[1]) == "name":  # which may hold a number or a dash
        pieces = [name[1], name[2], *_BREAK.split(text[name.end() :])]
    else:
        pieces = _BREAK.split(text)
    parts = [piece.strip() for piece in pieces if piece and piece.strip()]
    return list(zip_longest(parts[::2], parts[1::2], fillvalue=""))


def is_aside(row: Row) -> bool:
    """Its first label decides."""
    if not (pairs := _pairs(row)):
        return False
    label, value = pairs[0]
    return bool(_fact(label, value) or _kind(_SKIPPED, label))


def read_aside(gathered: Gathering, row: Row) -> bool:
    """Read a row about the whole gang. False for any other."""
    if not is_aside(row):
        return False
    for label, value in _pairs(row):
        if field := _fact(label, value):
            gathered.add_fact(row.where, field, value)
        elif remark := _kind(_SKIPPED, label):
            gathered.remark(remark, f"{label} {value}")
    return True


def fold_summaries(rows: Sequence[Row]) -> Iterator[Row]:
    """Turn `Gang Name,Credits,Reputation` and the row below it into rows of label and value."""
    at = 0
    while at < len(rows):
        if _is_summary(rows[at : at + 3]):
            pairs = zip(rows[at].cells, rows[at + 1].cells, strict=False)
            yield from (Row(rows[at + 1].number, pair) for pair in pairs if _fact(*pair))
            at += 2
        else:
            yield rows[at]
            at += 1


def _is_summary(rows: Sequence[Row]) -> bool:
    head, *below = rows
    columns = find_columns(head.cells)
    if not below or not columns.keys() & {"gang", *_FACTS} - {"name"} or head.has_number:
        return False
    # With a Name column, it may be a table of fighters, unless one follows at once.
    is_followed = len(below) == 2 and "name" in find_columns(below[1].cells)
    is_of_gang = "name" not in columns or (
        is_followed and not below[1].has_number and "role" not in columns
    )
    return is_of_gang and sum(_kind(_FACTS, cell) is not None for cell in head.filled) > 1
