"""Text as rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from bot.chat.amounts import as_number
from bot.gangs.files.limits import MAX_COLUMNS

_LINES_IN_A_ROW = 30  # a quoted cell may hold line breaks
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")


class Row(NamedTuple):
    number: int
    cells: Sequence[str]

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> Self:
        """A row without the no-break and invisible spaces that copied text brings."""
        return cls(number, [_ODD_SPACE.sub(" ", cell).strip().strip("\u200b") for cell in cells])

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
    def has_number(self) -> bool:
        return any(as_number(cell) is not None for cell in self.filled)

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
        row = Row.of(number, cells[:MAX_COLUMNS])
        if not row.is_empty:
            yield row
