"""Rows under a header, from a CSV, a workbook or a paste."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from bot.chat.amounts import as_number
from bot.gangs.files.cells import is_blank, unprotect
from bot.gangs.files.gathering import Gathering, is_stated
from bot.gangs.files.headings import find_columns, key
from bot.gangs.files.limits import clip
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.rows import Row, read_aside
from rules.names import MAX_NAME
from rules.refusal import Refusal

_ROWS_ABOVE_HEADER = 30
_FACT_COLUMNS = {"gang": "name", "credits": "credits", "reputation": "reputation"}


class Header(NamedTuple):
    row: Row
    columns: dict[str, int]

    @property
    def merit(self) -> tuple[bool, int]:
        return "name" in self.columns, len(self.columns)


def find_header(rows: Iterable[Row]) -> Header | None:
    headers = (Header(row, find_columns(row.cells)) for row in islice(rows, _ROWS_ABOVE_HEADER))
    return max(filter(_is_header, headers), key=lambda each: each.merit, default=None)


def _is_header(header: Header) -> bool:
    filled = header.row.filled
    if len(filled) < 2 or any(as_number(cell) is not None for cell in filled[:3]):
        return False
    return len(header.columns) > 1 or key(filled[0]) in ("name", "fighter")


def read_table(gathered: Gathering, rows: Sequence[Row], header: Header) -> None:
    _check_header(gathered, header)
    place = rows.index(header.row)
    _read_body(gathered, rows[place + 1 :], header)
    titles = [row for row in rows[:place] if not read_aside(gathered, row)]
    for row in titles:
        if "name" not in gathered.facts and len(row.filled) == 1 and len(row.text) <= MAX_NAME:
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
        if key(heading) in used:
            raise Refusal(
                "{where} has two columns called “{heading}”. Rename the one I should ignore.",
                where=header.row.where,
                heading=clip(heading),
            )
        gathered.remark("Columns not used", heading)


def _read_body(gathered: Gathering, rows: Sequence[Row], header: Header) -> None:
    section: dict[str, str] = {}
    cards: list[str] = []
    for row in rows:
        values = _values(row, header)
        kind = values.get("role") or values.get("type", "")
        # Our export has such rows where the deck is longer than the roster.
        gang_only = {field for field in values if values[field]} <= {*_FACT_COLUMNS, "tactics"}
        # A role marks a fighter, even one who is called Total.
        is_data = guess_role(kind).sure or (gang_only and "tactics" in header.columns)
        if not is_data and (row.filled == header.row.filled or read_aside(gathered, row)):
            continue
        if len(row.filled) == 1 and "tactics" not in values and named_role(row.text):
            section = {"role": row.text}
            gathered.remark("Read as headings", row.text)
            continue
        for column in _FACT_COLUMNS:
            if column in values:
                gathered.add_fact(row.where, _FACT_COLUMNS[column], values[column])
        cards += [values["tactics"]] if "tactics" in values else []
        if values["name"] or kind:
            gathered.add_fighter(row.where, values if kind else values | section)
        elif not gang_only:
            gathered.remark("Skipped for having no name", f"row {row.number}")
    if "tactics" in header.columns:
        gathered.add_fact("The Tactics column", "tactics", cards)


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
        field: "" if field != "name" and is_blank(cells[at]) else unprotect(cells[at])
        for field, at in header.columns.items()
        if is_stated(field, cells[at])
    }
