"""What a page says of the whole gang: its name, credits, Reputation and rating."""

import re
from collections.abc import Sequence

from bot.gangs.files.cards.views import View

_TABLE = re.compile(r"^((?:(?:R|Cr|St|W) ?){4})\n(.+)$", re.MULTILINE)
_LABELLED = {
    "credits": r"^Credits:?\s(\d[\d,]*)¢?$",
    "reputation": r"^Reputation:?\s(\d+)\b",
    "rating": r"^Rating:\n(\d[\d,]*)$|^(\d[\d,]*)¢\nCredits$",
}
_NAME_WITHIN = 6  # lines above the figures


def read_figures(lines: Sequence[str]) -> dict[str, str]:
    text = "\n".join(lines)
    figures = {
        field: found[found.lastindex or 0]
        for field, pattern in _LABELLED.items()
        if (found := re.search(pattern, text, re.MULTILINE))
    }
    if table := _TABLE.search(text):
        cells = dict(zip(table[1].split(), table[2].split(), strict=False))
        for field, column in (("credits", "Cr"), ("rating", "R")):
            if cells.get(column, "")[:1].isdecimal():
                figures[field] = cells[column]
    return figures


def read_name(lines: Sequence[str], view: View) -> str | None:
    """Of the lines just above the figures, the name is the one that a breadcrumb repeats."""
    top = _top_of_figures(lines)
    if view.name_above:
        return lines[top - view.name_above] if top >= view.name_above else None
    upwards = range(top)[-_NAME_WITHIN:][::-1]
    repeated = [at for at in upwards if any(each.endswith(lines[at]) for each in lines[:at])]
    above_house = [at - 1 for at in upwards if at and re.fullmatch(r".+ \(\w+\)", lines[at])]
    return next((lines[at] for at in repeated + above_house), None)


def _top_of_figures(lines: Sequence[str]) -> int:
    """Where the figures start, or 0 if there are none."""
    for at, line in enumerate(lines):
        if _TABLE.match(f"{line}\n0"):
            return at
        if line == "Credits" and at and lines[at - 1].endswith("¢"):
            return at - 1
        if line == "Credits:":
            top = at
            while top >= 2 and lines[top - 2].endswith(":"):
                top -= 2
            return top
    return 0
