"""Fighters with no header above them, as people type them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.gangs.files.fighter_types import TYPES
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.headings import key
from bot.gangs.files.lists.asides import is_aside, read_aside
from bot.gangs.files.lists.details import has_role, is_word, labelled, read_details, unclear
from bot.gangs.files.lists.evidence import is_stray, require_roster
from bot.gangs.files.lists.parts import LABEL, MAX_PARTS, split_line
from bot.gangs.files.lists.rows import Row
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.weapon_names import is_only_equipment
from rules.gangs import MAX_FIGHTERS

_WITH_HOUSE = re.compile(
    rf"(.+?) (?:[-–—] |\()(?:House )?(?:{'|'.join(TYPES)})(?:\W+\d{{4}}.*|\))?"
)


class _Line(NamedTuple):
    row: Row
    parts: list[str]
    section: dict[str, str]

    @property
    def has_role(self) -> bool:
        return bool(self.section) or has_role(self.parts[1:])

    @property
    def lacks_cost(self) -> bool:
        return self.has_role and all(map(is_word, self.parts[1:]))


def read_lines(gathered: Gathering, rows: Sequence[Row]) -> None:
    lines = _fighter_lines(gathered, _without_title(gathered, rows))
    require_roster([line.parts for line in lines])
    for row, parts, section in lines:
        if is_stray(parts):
            raise unclear(row.where, row.text)
        gathered.add_fighter(row.where, {**section, **read_details(gathered, row.where, parts)})


def _without_title(gathered: Gathering, rows: Sequence[Row]) -> Sequence[Row]:
    if len(rows) < 2 or not (title := _title(*rows[:10])):
        return rows
    gathered.add_title(rows[0].where, title)
    gathered.remark("Read as the gang's name", title)
    return rows[1:]


def _title(first: Row, *rest: Row) -> str | None:
    """A name with its House, or a lone one that is set apart from fighters with details."""
    if with_house := _WITH_HOUSE.fullmatch(first.text):
        return with_house[1].strip("*_")
    parts, below = split_line(first), rest[0]
    if len(parts) != 1 or named_role(parts[0]) or is_aside(first):
        return None
    opens_list = len(split_line(below)) > 1 or named_role(below.text)
    is_apart = is_aside(below) or (below.number > first.number + 1 and opens_list)
    has_details = any(len(split_line(row)) > 1 and not is_aside(row) for row in rest)
    return parts[0] if is_apart and has_details else None


def _fighter_lines(gathered: Gathering, rows: Sequence[Row]) -> list[_Line]:
    lines: list[_Line] = []
    section: dict[str, str] = {}
    for row, below in zip(rows, [*(each.text for each in rows[1:]), ""], strict=False):
        parts = split_line(row)
        if not parts or key(row.text) in ("name", "names", "fighter", "fighters"):
            continue
        if lines and (more := _continuation(lines, row, parts, below)):
            lines[-1].parts.extend(more)
            if len(lines[-1].parts) > MAX_PARTS:
                raise unclear(row.where, row.text)
            gathered.remark("Read as part of the fighter above", row.text)
        elif len(parts) == 1 and named_role(role := key(parts[0])):
            section = {"role": role}
            gathered.remark("Read as headings", row.text)
        elif has_role(parts[1:]) or _opens_card(row, below) or not read_aside(gathered, row):
            lines.append(_Line(row, parts, section))
        if len(lines) > MAX_FIGHTERS:
            break  # the last one will be refused, so the rest need not be read
    return lines


def _opens_card(row: Row, below: str) -> bool:
    """Whether `Name: Vex` names a fighter, and not the gang."""
    label, _, kind = below.partition(": ")
    return (
        row.text.lower().startswith("name:") and key(label) in ("role", "type") and has_role([kind])
    )


def _continuation(lines: Sequence[_Line], row: Row, parts: list[str], below: str) -> list[str]:
    """What a line adds to the fighter above, as the lines of a card do."""
    above = lines[-1]
    if all(map(_is_amount, parts)):
        # `Credits: 245` is the Stash, unless it is the one cost that is missing.
        is_cost = above.lacks_cost and not any(line.lacks_cost for line in lines[:-1])
        return parts if not is_aside(row) or (is_cost and key(parts[0])[0] == "c") else []
    if LABEL.match(row.text) and not row.text.lower().startswith("name"):
        return parts
    if above.has_role:
        is_kit = is_only_equipment(parts[0]) and not has_role(parts[1:])
        return list(filter(is_word, parts)) if is_kit else []
    is_heading = parts[0].endswith(("s", ":"))
    is_type = not is_heading and all(guess_role(part).sure for part in parts)
    # Ghost and Shadow are names as well as types, so a type needs more to go on.
    is_backed = _is_amount(below) or named_role(parts[-1])
    return parts if is_type and is_backed else []


def _is_amount(part: str) -> bool:
    """Whether a part says that it is a cost or XP, which no name would."""
    found = labelled(part)
    return found is not None and found[0] in ("cost", "xp")
