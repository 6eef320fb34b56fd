"""Fighters with no header above them: lines that were typed, or copied from a gang manager."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from bot.gangs.files.details import is_amount, read_details, split_name
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.headings import key
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.rows import Row, read_aside
from rules.gangs import MAX_FIGHTERS


@dataclass
class _Line:
    where: str
    cells: list[str]
    section: dict[str, str]


def read_lines(gathered: Gathering, rows: Sequence[Row]) -> None:
    rows = _without_title(gathered, rows)
    lines: list[_Line] = []
    section: dict[str, str] = {}
    for row, below in zip_longest(rows, [each.text for each in rows[1:]]):
        cells = split_name(row)
        if not cells or key(row.text) in ("name", "names", "fighter", "fighters"):
            continue
        if not _has_role(cells) and read_aside(gathered, row):
            continue
        is_type = lines and not section and _is_type_of(lines[-1].cells, cells, below or "")
        if is_type or (lines and all(map(is_amount, cells))):
            lines[-1].cells += cells
            gathered.remark("Read as part of the fighter above", row.text)
        elif len(cells) == 1 and named_role(cells[0]):
            section = {"role": cells[0]}
            gathered.remark("Read as headings", row.text)
        else:
            lines.append(_Line(row.where, cells, section))
        if len(lines) > MAX_FIGHTERS:
            break  # the draft refuses the last one, so the rest need not be read
    for line in lines:
        gathered.add_fighter(
            line.where, line.section | read_details(gathered, line.where, line.cells)
        )


def _without_title(gathered: Gathering, rows: Sequence[Row]) -> Sequence[Row]:
    """A lone name is the gang's only if it stands apart, above a fighter with details."""
    if len(rows) < 2 or rows[1].number == rows[0].number + 1 or named_role(rows[0].text):
        return rows
    title = rows[0]
    if len(split_name(title)) != 1 or len(split_name(rows[1])) < 2:
        return rows
    if not read_aside(gathered, title):
        gathered.add_title(title.where, title.text)
        gathered.remark("Read as the gang's name", title.text)
    return rows[1:]


def _has_role(cells: Sequence[str]) -> bool:
    return any(guess_role(cell).sure for cell in cells[1:])


def _is_type_of(above: Sequence[str], cells: Sequence[str], below: str) -> bool:
    """Whether a line is the type of the fighter above, as on a card copied from a web page."""
    is_heading = cells[0].endswith(("s", ":"))
    if is_heading or not all(guess_role(cell).sure for cell in cells) or _has_role(above):
        return False
    # Ghost and Shadow are names as well as types, so a type needs more to go on.
    return is_amount(below) or named_role(cells[-1]) is not None
