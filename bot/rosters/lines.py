"""Fighters with no header above them: lines that were typed, or copied from a gang manager."""

from collections.abc import Sequence

from bot.rosters.details import is_detail, read_details, split_name
from bot.rosters.draft import Draft
from bot.rosters.headings import key
from bot.rosters.roles import guess_role, named_role
from bot.rosters.rows import Row, read_aside


def read_lines(draft: Draft, rows: Sequence[Row]) -> None:
    rows = _without_title(draft, rows)
    fighters: list[tuple[Row, list[str], dict[str, str]]] = []
    section: dict[str, str] = {}
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        cells = split_name(row.cells)
        has_role = any(guess_role(cell).sure for cell in cells[1:])
        if not cells or key(row.text) in ("name", "names", "fighter", "fighters"):
            continue
        if fighters and not section and _continues(fighters[-1][1], cells, below):
            fighters[-1][1].extend(cells)
            draft.remark("Read as part of the fighter above", row.text)
        elif len(cells) == 1 and named_role(cells[0]):
            section = {"role": cells[0]}
            draft.remark("Read as headings", row.text)
        elif has_role or not read_aside(draft, row):
            fighters.append((row, cells, section))
    for row, cells, heading in fighters:
        values = read_details(draft, row.where, cells)
        draft.add_fighter(row.where, values if "role" in values else values | heading)


def _without_title(draft: Draft, rows: Sequence[Row]) -> Sequence[Row]:
    """A lone name is the gang's only if it stands apart, above a fighter with details."""
    match rows:
        case [first, second, *_] if (
            second.number > first.number + 1
            and len(split_name(first.cells)) == 1
            and len(split_name(second.cells)) > 1
            and not named_role(first.text)
        ):
            if not read_aside(draft, first):
                draft.add_fact(first.where, "name", first.text.removeprefix("# "))
                draft.remark("Read as the gang's name", first.text)
            return rows[1:]
    return rows


def _continues(above: Sequence[str], cells: Sequence[str], below: Row | None) -> bool:
    """Whether a line is more of the fighter above, as when a card is copied from a web page."""
    if not all(map(is_detail, cells)):
        return False
    if not guess_role(cells[0]).sure:
        return any(map(str.isdigit, cells[0]))
    if any(guess_role(cell).sure for cell in above[1:]) or cells[0].endswith(("s", ":")):
        return False
    # Ghost and Shadow are names as well as types, so a type needs more to go on.
    cost_follows = below is not None and below.text[0].isdigit() and is_detail(below.text)
    only_types = all(guess_role(cell).sure for cell in cells)
    return only_types and (cost_follows or named_role(cells[-1]) is not None)
