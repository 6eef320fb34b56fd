"""Text as rows of cells, and the rows of a roster that are not fighters."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.chat.amounts import as_number
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.headings import key
from bot.gangs.files.limits import MAX_COLUMNS

_LINES_IN_A_ROW = 30  # a quoted cell may hold line breaks
_FACTS = {
    **dict.fromkeys(("gang", "gangname", "name"), "name"),
    **dict.fromkeys(("stash", "credits", "stashcredits", "gangcredits", "creditsleft"), "credits"),
    **dict.fromkeys(("reputation", "rep"), "reputation"),
}
_TOTAL = re.compile(
    r"(grand|sub|gang|crew)?(totals?|sum|rating|wealth|average)(gang)?(cost|rating|credits|value)?"
    r"|summe|gesamt|итого|всего"
)


class Row(NamedTuple):
    number: int
    cells: Sequence[str]

    @property
    def where(self) -> str:
        return f"Row {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def is_empty(self) -> bool:
        """Blank, or a line ruled across the page."""
        return re.fullmatch(r"|[-=_:+| ]{3,}", self.text) is not None


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that hold anything, numbered as a spreadsheet would number them."""
    at = number = 0
    while at < len(lines):
        ahead = (line + "\n" for line in lines[at : at + _LINES_IN_A_ROW])
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            at += reader.line_num
        except csv.Error:
            # Not CSV's quoting, so the quotes belong to a name, as in: "Knuckles" Jo
            cells = lines[at].split(separator)
            at += 1
        number += 1
        row = Row(number, [cell.strip() for cell in cells[:MAX_COLUMNS]])
        if not row.is_empty:
            yield row


def read_aside(gathered: Gathering, row: Row) -> bool:
    """Read a row about the whole gang, such as `Stash: 120` or a total. False for any other."""
    # An unquoted 1,200 arrives as two cells.
    cells = re.sub(r"(?<=\d)\0(?=\d{3}\b)", ",", "\0".join(row.filled)).split("\0")
    parts = [part.strip() for cell in cells for part in cell.split(":", 1) if part.strip()]
    if len(parts) == 1 and (spaced := re.fullmatch(r"(\D+) (\d[\d,]*\D*)", parts[0])):
        parts = list(spaced.groups())
    if not parts or not (_TOTAL.fullmatch(key(parts[0])) or _fact(*parts[:2])):
        return False
    for label, value in zip(parts[::2], [*parts[1::2], ""], strict=False):
        if field := _fact(label, value):
            gathered.add_fact(row.where, field, value)
    if _TOTAL.fullmatch(key(parts[0])):
        gathered.remark("Skipped as totals", row.text)
    return True


def _fact(label: str, value: str = "") -> str | None:
    field = _FACTS.get(key(label))
    fits = value if field == "name" else as_number(value) is not None
    return field if fits else None
