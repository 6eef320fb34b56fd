"""One value as people write it in a cell, and as we write it back."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress

from pydantic import TypeAdapter

from bot.gangs.files.limits import MAX_LINE, clip
from rules.gangs import Status
from rules.refusal import Refusal
from rules.weapons import Weapon, read_weapons, split_items, split_profile, write_weapon

_PLACEHOLDER = r"(?:[-–—?*=_:+|;, ]*|n/?a|none|null)$"
# What a spreadsheet would run, or we would read as blank, behind any number of apostrophes.
_NEEDS_APOSTROPHE = re.compile(rf"'*(?:[-=+@＝＋－＠]|(?=.){_PLACEHOLDER})", re.IGNORECASE)
_AS_JSON = TypeAdapter(tuple[Weapon, ...])

_SOLD = "sold( to (the )?guilders)?"
_STATUS_WORDS = {
    Status.READY: "ready|alive|active|available|ok|fit|healthy",
    Status.CONVALESCENCE: "(in )?convalescence|convalescing",
    Status.RECOVERY: "(in )?recovery|recovering",
    Status.CAPTURED: "captured|captive",
    Status.CRITICAL: "critical(ly injured| injury)?",
    Status.DEAD: f"dead|killed|deceased|kia|retired|{_SOLD}",
}
_STATUS = re.compile("|".join(f"(?P<{each.name}>{words})" for each, words in _STATUS_WORDS.items()))


def is_blank(cell: str) -> bool:
    return re.match(_PLACEHOLDER, cell, re.IGNORECASE) is not None


def protect(text: str) -> str:
    """Text that a spreadsheet will show and not run."""
    return "'" + text if _NEEDS_APOSTROPHE.match(text) else text


def unprotect(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NEEDS_APOSTROPHE.match(cell, 1) else cell


def join_list(items: Iterable[str]) -> str:
    cell = io.StringIO()
    csv.writer(cell, lineterminator="").writerow(items)
    return cell.getvalue()


def split_list(cell: str) -> list[str]:
    rows = csv.reader(cell[:MAX_LINE].splitlines(), skipinitialspace=True)
    return [item for row in rows for item in row if item.strip()]


def as_status(cell: str) -> Status | None:
    found = _STATUS.fullmatch(cell.lower())
    return Status[found.lastgroup] if found and found.lastgroup else None


def says_sold(cell: str) -> bool:
    return re.fullmatch(_SOLD, cell.strip().lower()) is not None


def bad_value(where: str, field: str, value: object, advice: str) -> Refusal:
    return Refusal(
        "{where}: I cannot use “{value}” as the {field}. {advice}",
        where=where,
        value=clip(str(value)),
        field=field,
        advice=advice,
    )


def split_weapons(cell: str) -> list[Weapon]:
    """Weapons between semicolons. Where there is no profile, commas will do. Raises ValueError."""
    if cell.startswith("[{"):
        return list(_AS_JSON.validate_json(cell))
    parts = [part.strip() for part in re.split(r"[;\n]", cell) if not is_blank(part)]
    return read_weapons(
        line for part in parts for line in ([part] if split_profile(part) else split_items(part))
    )


def join_weapons(weapons: tuple[Weapon, ...]) -> str:
    """As a card prints them or, if an odd name or value would then be misread, as JSON."""
    cell = "; ".join(line for weapon in weapons for line in write_weapon(weapon))
    with suppress(ValueError):
        if tuple(split_weapons(cell)) == weapons:
            return cell
    return _AS_JSON.dump_json(weapons, exclude_defaults=True).decode()
