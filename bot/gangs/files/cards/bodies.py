"""The lines below a card's characteristics: XP, skills, gear, injuries and weapons."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.gangs.files.cards.traits import has_trait
from bot.gangs.files.cells import is_blank
from rules.weapons import COLUMNS, read_weapons, split_items, split_profile

_LABEL = re.compile(
    r"(?:(?P<skills>Skills)|(?P<gear>Gear|Wargear)|(?P<injuries>(?:Last\. |Lasting )?Injuries)"
    r"|(?P<xp>XP)|(?P<notes>Notes?)|(?P<rules>(?:Special )?Rules)|Advancements|Kills)(?::? |:?$)"
)
_BUTTON = re.compile(r"(^| )(Edit|Add)( XP)?$")
_PRICE = re.compile(r" ?\([-+]?\d+¢\)")
_TIMES = re.compile(r"(.+) \(x(\d)\)")
_CONDITION = "Serious Injury"  # the first of the tick boxes that follow an empty list of injuries
_HEADINGS = ("s", "l", "s", "l", "str", "ap", "d", "am")


class Body(NamedTuple):
    values: dict[str, object]
    rest: Sequence[str]
    """The lines after the last one that was understood."""


def is_label(line: str) -> bool:
    """Whether the line is a label alone, whose value is on the next."""
    return _LABEL.fullmatch(line) is not None


def read_body(lines: Sequence[str], furniture: Collection[str]) -> Body:
    """Raises ValueError if a weapon is beyond the limits. `furniture` is never an injury."""
    values: dict[str, object] = {}
    table = range(0)
    top = next((at for at, line in enumerate(lines) if _columns(line)), None)
    if top is not None:
        rows = dict(_weapon_rows(lines, top))
        table = range(top, max(rows, default=top - 1) + 1)
        values["weapons"] = [
            weapon.model_dump(exclude_defaults=True) | {"name": name}
            for weapon in read_weapons(rows.values(), _columns(lines[top]))
            for name in _repeated(weapon.name)
        ]
    end = table.stop
    for at, field, text in _labelled(lines):
        if at in table:
            continue
        end = max(end, at + 1)
        if field == "xp" and (xp := re.match(r"\d+", text)):
            values.setdefault(field, xp[0])
        elif field == "injuries" and (text == _CONDITION or text in furniture):
            values.setdefault(field, [])
        elif field in ("skills", "gear", "injuries"):
            values.setdefault(field, _items(text))
    return Body(values, lines[end:])


def _items(text: str) -> list[str]:
    items = split_items(_PRICE.sub("", _BUTTON.sub("", text)))
    return [name for item in items if not is_blank(item) for name in _repeated(item)]


def _labelled(lines: Sequence[str]) -> Iterator[tuple[int, str | None, str]]:
    """Each label's last line, field and value, which is beside the label or under it."""
    in_notes = False
    for at, (line, below) in enumerate(pairwise([*lines, ""])):
        if not (label := _LABEL.match(line)):
            continue
        if not is_label(line):
            if not in_notes:
                yield at, label.lastgroup, line[label.end() :]
        elif is_label(below):
            yield at, label.lastgroup, ""
        else:
            yield at + 1, label.lastgroup, below
        in_notes |= label.lastgroup == "notes"


def _repeated(name: str) -> list[str]:
    found = _TIMES.fullmatch(name)
    return [found[1]] * int(found[2]) if found else [name]


def _columns(line: str) -> list[str]:
    """The fields of a weapon table's header. The first S and L are ranges, the second accuracy."""
    headings = [word for word in line.lower().split() if word in _HEADINGS]
    if sorted(headings) != sorted(_HEADINGS):
        return []
    fields = {
        heading: [field for field, its in zip(COLUMNS, _HEADINGS, strict=True) if its == heading]
        for heading in headings
    }
    return [fields[heading].pop(0) for heading in headings]


def _weapon_rows(lines: Sequence[str], top: int) -> list[tuple[int, str]]:
    """The table under the header at `top` in the one-line form, with where each row ends."""
    rows: list[tuple[int, str]] = []
    for at, (line, below) in enumerate(pairwise([*lines[top + 1 :], ""]), top + 1):
        parts, next_parts = split_profile(line), split_profile(below)
        text = _PRICE.sub("", line).strip()
        if is_label(line):
            break
        if parts and parts[0]:
            rows.append((at, f"- {text.removeprefix('- ')}" if _is_further(line) else text))
        elif rows and (parts or ("Traits" not in lines[top] and has_trait(line))):
            rows.append((at, f"{rows.pop()[1]} {text}"))
        elif (next_parts and not next_parts[0]) or _is_profile_name(below, lines[at + 2 : at + 3]):
            rows.append((at, text))
    return rows


def _is_further(line: str) -> bool:
    """A further profile is indented or dashed, and is in lower case if that was lost."""
    return line.startswith((" ", "- ")) or line[:1].islower()


def _is_profile_name(line: str, below: Sequence[str]) -> bool:
    """Whether a named profile starts here, with its values beside it or below."""
    return _is_further(line) and any(map(split_profile, [line, *below]))
