"""One value as people write it in a cell, and as we write it back."""

import csv
import io
import re
from collections.abc import Iterable

from bot.gangs.files.limits import MAX_LINE, clip
from rules.gangs import Status
from rules.refusal import Refusal

_PLACEHOLDER = r"(?:[-–—?*=_:+|;, ]*|n/?a|none|null)$"
# What a spreadsheet would run, or we would read as blank, behind any number of apostrophes.
_NEEDS_APOSTROPHE = re.compile(rf"'*(?:[-=+@＝＋－＠]|(?=.){_PLACEHOLDER})", re.IGNORECASE)

_STATUS_WORDS = {
    Status.READY: "ready|alive|active|available|ok|fit|healthy",
    Status.CONVALESCENCE: "(in )?convalescence|convalescing",
    Status.RECOVERY: "(in )?recovery|recovering",
    Status.CAPTURED: "captured|captive",
    Status.CRITICAL: "critical(ly injured| injury)?",
    Status.DEAD: "dead|killed|deceased|kia|retired",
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


def bad_value(where: str, field: str, value: object, advice: str) -> Refusal:
    return Refusal(
        "{where}: I cannot use “{value}” as the {field}. {advice}",
        where=where,
        value=clip(str(value)),
        field=field,
        advice=advice,
    )
