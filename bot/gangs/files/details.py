"""One fighter on one line: where the name ends, and what the rest means."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from bot.chat.amounts import CREDITS, as_number
from bot.gangs.files.cells import as_status, is_blank, unprotect
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.headings import field_of
from bot.gangs.files.limits import clip
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.rows import Row
from rules.gangs import STATS
from rules.refusal import Refusal

_MAX_CELLS = 30
_MAX_LENGTH = 400
_ORDER = ("role", "cost", "cool", "toughness")
_COST = rf"(?:¢\d+|\d[\d,.]* ?{CREDITS})"
_BULLET = re.compile(r"^(?:[-*+–—>]\s+|[•·▪◦]\s*|\d{1,3}[.)]\s+)|\*\*")
_DASH = re.compile(r"\s[-–—·•/]\s|[–—]")
_TAILS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(.+)[(\[]([^(\[]+)[)\]]",
        rf"(.+)(?:{_DASH.pattern}|:\s)(.+)",
        rf"(.+?)\s({_COST}|\d+ ?xp|\d+\+)",
    )
]
_SPACED = re.compile(r"(.+?) (\S+) (\d\d+\S*(?: \d+\+?){0,2})")
_NOT_A_NAME = re.compile(r"https?://|\bWS\s+BS\b|\d\+\s+\d\+| - .* - \d$")


def split_name(row: Row) -> list[str]:
    """The name, then each detail, with bullets and numbering gone."""
    cells = list(dropwhile(lambda cell: not cell, row.cells))
    while not cells[-1]:
        cells.pop()
    if len(cells) > _MAX_CELLS or len(row.text) > _MAX_LENGTH:
        raise _unclear(row.where, row.text)
    if len(cells) > 2 and cells[0].isdigit() and not _is_detail(cells[1]) and _is_detail(cells[2]):
        del cells[0]  # a column of row numbers, not a fighter named 47
    cells[0] = _BULLET.sub("", cells[0]).strip()
    if len(cells) == 1:
        cells = _DASH.split(cells[0])
    if len(cells) == 1 and any(map(_is_detail, (aligned := re.split(" {2,}", cells[0]))[1:])):
        cells = aligned
    parts = _name_first([part for cell in cells for part in _peel(cell.strip())])
    return parts if any(parts) else []


def _peel(cell: str) -> list[str]:
    """Take details off the end of a cell: `Vex (Leader) 245¢`, but not `Mary (the Red)`."""
    if (spaced := _SPACED.fullmatch(cell)) and named_role(spaced[2]):
        return [spaced[1], spaced[2], *spaced[3].split()]
    for pattern in () if _labelled(cell) else _TAILS:
        match = pattern.fullmatch(cell)
        if match and (_is_detail(tail := match[2].strip()) or re.fullmatch(r"\d\d+", tail)):
            return [*_peel(match[1].strip()), tail]
    return [cell]


def _name_first(parts: list[str]) -> list[str]:
    """Turn `Leader: Vex` and `Leader, Vex` round."""
    role, _, name = parts[0].partition(": ")
    if name and named_role(role):
        return [name, role, *parts[1:]]
    if len(parts) > 1 and named_role(parts[0]) and _is_word(parts[1]) and not _is_detail(parts[1]):
        return [parts[1], parts[0], *parts[2:]]
    return parts


def _is_word(cell: str) -> bool:
    return not is_blank(cell) and not re.match(r"[-+]?\d", cell)


def _labelled(cell: str) -> tuple[str, str] | None:
    """The field and value of a cell that says what it is: `245¢`, `5+`, `3 XP`, `T4`, `dead`."""
    if as_status(cell):
        return "status", cell
    for field, pattern in (("cost", _COST), ("cool", r"\d+\+"), ("xp", r"\d+ ?xp")):
        if re.fullmatch(pattern, cell, re.IGNORECASE):
            return field, cell
    match = re.fullmatch(r"([^\W\d]+)[:= ]*(\d.*)", cell)
    if match and (named := field_of(match[1])) in ("cost", "xp", *STATS):
        return (str(named), match[2]) if as_number(match[2]) is not None else None
    return None


def is_amount(cell: str) -> bool:
    """Whether a cell says that it is a cost or XP, which no name would."""
    labelled = _labelled(cell)
    return labelled is not None and labelled[0] in ("cost", "xp")


def _is_detail(cell: str) -> bool:
    return _labelled(cell) is not None or guess_role(cell).sure


def read_details(gathered: Gathering, where: str, cells: Sequence[str]) -> dict[str, str]:
    """A fighter's values. Bare numbers and blanks count by their place in `_ORDER`."""
    name, *details = cells
    values = {"name": unprotect(name)}
    words: list[str] = []
    place = 0
    for cell in details:
        if is_blank(cell):
            place += 1
        elif (labelled := _labelled(cell)) or not _is_word(cell):
            place = max(place, 1)
            field, value = labelled or (_ORDER[min(place, len(_ORDER) - 1)], cell)
            if field in values or (not labelled and place >= len(_ORDER)):
                raise _unclear(where, cell)
            values[field] = value
            place = _ORDER.index(field) + 1 if field in _ORDER else place
        else:
            words.append(cell)
            place = max(place, 1)
    known = [word for word in words if guess_role(word).sure]
    if _NOT_A_NAME.search(name) or (len(words) > 1 and not known and len(values) == 1):
        raise _unclear(where, ", ".join(cells))
    kinds = known or words[:1]  # a known type beats what may be a weapon or a nickname
    for word in words:
        if word not in kinds:
            gathered.remark("Not used", word)
    return values | ({"role": "/".join(kinds)} if kinds else {})


def _unclear(where: str, text: str) -> Refusal:
    return Refusal(
        "{where}: I cannot tell what “{text}” is. Write one fighter a line, as name, role, cost, "
        "Cool, Toughness: `Vex, Leader, 245, 5+, 3`. For other columns, put a header above them.",
        where=where,
        text=clip(text),
    )
