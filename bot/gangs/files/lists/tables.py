"""Rows under a header, from a CSV, a workbook or a paste."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from bot.chat.amounts import as_number
from bot.gangs.files.cells import is_blank, unprotect
from bot.gangs.files.gathering import Gathering, is_stated
from bot.gangs.files.headings import field_of, find_columns, key
from bot.gangs.files.limits import clip
from bot.gangs.files.lists.asides import read_aside
from bot.gangs.files.lists.details import has_role
from bot.gangs.files.lists.evidence import no_roster, require_roster
from bot.gangs.files.lists.rows import Row
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.weapon_names import is_only_equipment
from rules.gangs import STATS
from rules.names import MAX_NAME
from rules.refusal import Refusal

_ROWS_ABOVE_HEADER = 30
_FACT_COLUMNS = {"gang": "name", "credits": "credits", "reputation": "reputation"}
_GAME_COLUMNS = {"xp", "injuries", "gang", "credits", "tactics", "weapons", *STATS}
_OFFICE_COLUMNS = {"email", "phone", "address", "date", "qty", "quantity", "salary"}
_TELLING = ("name", "role", "type", "cost")
_OTHER_TABLES = ("item", "items", "weapon", "weapons", "equipment", "territory", "territories")


class Header(NamedTuple):
    row: Row
    columns: dict[str, int]

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return "name" in self.columns, "role" in self.columns, len(self.columns)


def find_header(rows: Iterable[Row]) -> Header | None:
    headers = (Header(row, find_columns(row.cells)) for row in islice(rows, _ROWS_ABOVE_HEADER))
    return max(filter(_is_header, headers), key=lambda each: each.merit, default=None)


def _is_header(header: Header) -> bool:
    filled = header.row.filled
    if len(filled) < 2 or any(as_number(cell) is not None for cell in filled[:3]):
        return False
    return len(header.columns) > 1 or key(filled[0]) in ("name", "fighter")


def _later_header(row: Row) -> Header | None:
    """The header again, or that of another table, such as `Vehicles,Type,Cost` or `Item,Cost`."""
    columns, first = find_columns(row.cells), row.filled[0]
    # Ganger can head the names, but in second place it is a fighter's role.
    if not columns or len(row.filled) < 2 or row.has_number or key(row.filled[1]) == "ganger":
        return None
    if named_role(first) and "name" not in columns:
        columns["name"] = row.cells.index(first)
    is_header = len(columns) > 1 and ("name" in columns or len(columns) > len(row.filled) / 2)
    return Header(row, columns) if is_header or key(first) in _OTHER_TABLES else None


def read_table(gathered: Gathering, rows: Sequence[Row], best: Header) -> None:
    """Read the rows under each header, then what stands above the first."""
    headers = {
        at: header
        for at, row in enumerate(rows)
        if (header := best if row == best.row else _later_header(row))
    }
    fighters: list[dict[str, str]] = []
    for start, end in pairwise([*headers, len(rows)]):
        header, body = headers[start], rows[start + 1 : end]
        if header is best or "name" in header.columns:
            _check_header(gathered, header)
            fighters += _read_body(gathered, body, header)
        else:
            for row in body:
                if not read_aside(gathered, row):
                    gathered.remark("Skipped as not fighters", row.text)
    _check_subject(best, fighters)
    _read_titles(gathered, rows[: min(headers)])


def _check_subject(header: Header, fighters: Sequence[dict[str, str]]) -> None:
    """A table with no column of the game's and no known role may be about anything."""
    lines = [[each[field] for field in _TELLING if field in each] for each in fighters]
    if header.columns.keys() & _GAME_COLUMNS or any(has_role(line[1:]) for line in lines):
        return
    headings = set(map(key, header.row.filled))
    if len(headings) > 2 * len(header.columns) or headings & _OFFICE_COLUMNS:
        raise no_roster(header.row.text)
    require_roster(lines)


def _read_titles(gathered: Gathering, rows: Sequence[Row]) -> None:
    titles = [row for row in rows if not read_aside(gathered, row)]
    for row in titles:
        is_name = len(row.filled) == 1 and len(row.text) <= MAX_NAME and ": " not in row.text
        if is_name and "name" not in gathered.facts:
            gathered.add_title(row.where, row.text)
        else:
            gathered.remark("Skipped above the header", row.text)


def _check_header(gathered: Gathering, header: Header) -> None:
    if "name" not in header.columns:
        raise Refusal(
            "{where} looks like a header, but no column is called Name or Fighter. "
            "Call the column of fighters' names Name.",
            where=header.row.where,
        )
    used = {key(header.row.cells[at]) for at in header.columns.values()}
    for at, heading in enumerate(header.row.cells):
        if not heading or at in header.columns.values():
            continue
        if key(heading) in used and field_of(heading) != "save":
            raise Refusal(
                "{where} has two columns called “{heading}”. Rename the one I should ignore.",
                where=header.row.where,
                heading=clip(heading),
            )
        gathered.remark("Columns not used", heading)


def _read_body(gathered: Gathering, rows: Sequence[Row], header: Header) -> list[dict[str, str]]:
    """Gather the rows, and give back those that are fighters."""
    fighters = []
    heading = header.row.cells[header.columns["name"]]
    section = {"role": heading} if named_role(heading) and not field_of(heading) else {}
    cards: list[str] = []
    for row in rows:
        values = _values(row, header)
        kind = values.get("role") or values.get("type", "")
        # Our export has such rows where the deck is longer than the roster.
        gang_only = {field for field in values if values[field]} <= {*_FACT_COLUMNS, "tactics"}
        # A role marks a fighter, even one who is called Total.
        is_data = guess_role(kind).sure or (gang_only and "tactics" in header.columns)
        if not is_data and read_aside(gathered, row):
            continue
        if not is_data and is_only_equipment(values["name"] or row.filled[0]):
            gathered.remark("Skipped as not fighters", row.text)
            continue
        if len(row.filled) == 1 and "tactics" not in values and named_role(row.text):
            section = {"role": row.text}
            gathered.remark("Read as headings", row.text)
            continue
        for column in _FACT_COLUMNS:
            if column in values:
                gathered.add_fact(row.where, _FACT_COLUMNS[column], values[column])
        if "tactics" in values:
            cards.append(values["tactics"])
        if values["name"] or kind:
            fighters.append(values if kind else values | section)
            gathered.add_fighter(row.where, fighters[-1])
        elif not gang_only:
            gathered.remark("Skipped for having no name", f"row {row.number}")
    if "tactics" in header.columns:
        gathered.add_fact("The Tactics column", "tactics", cards)
    return fighters


def _values(row: Row, header: Header) -> dict[str, str]:
    width = len(header.row.cells)
    if any(row.cells[width:]):
        raise Refusal(
            "{where} has more cells than the header, so its columns may have slipped. "
            "Put quotes around any cell that holds a separator, or give every column a heading.",
            where=row.where,
        )
    cells = [*row.cells, *[""] * width]
    return {
        field: "" if field not in ("name", "save") and is_blank(cells[at]) else unprotect(cells[at])
        for field, at in header.columns.items()
        if is_stated(field, cells[at])
    }
