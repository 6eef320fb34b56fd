"""A copy that arrives in parts, because a form's box holds only so much."""

import re
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from bot.chat.message import BOX_LIMIT

_TRIMMED = 20
"""How much white space Discord may have taken off the ends of a full box."""
_SURE_OVERLAP = 20
"""Fewer characters than this can repeat by chance, as in a row of numbers."""
_QUOTED = 20
_MID_LINE = re.compile(
    r"""[ \t,;(]\0 | \0[a-z \t,;:)+¢"]  # no line ends or starts like this
    | [\d-]\0\d(?!\d*[.)][ ])  # within a number, unless it numbers a list
    | [A-Z]\0[A-Z]\t  # within a heading such as XP
    """,
    re.VERBOSE,
)
"""Two parts that meet within a line, with a null at the join."""


class Copy(BaseModel):
    """The parts so far, as one text. A stored format."""

    model_config = ConfigDict(frozen=True)

    text: str = ""
    is_cut: bool = False
    """Its last part filled a box, so there may have been more."""
    seams: tuple[str, ...] = ()
    """The words around each join at which nothing proves that no text is missing."""

    def followed_by(self, parts: Iterable[str]) -> "Copy":
        copy = self
        for part in filter(str.strip, parts):
            copy = copy._then(part)
        return copy

    def _then(self, part: str) -> "Copy":
        if not self.text:
            return Copy(text=part, is_cut=_fills_a_box(part))
        shared = self._overlap(part.lstrip())
        mid_line = self.is_cut or _MID_LINE.search(f"{self.text[-1]}\0{part[:8]}")
        if shared:
            text = self.text.rstrip() + part.lstrip()[shared:]
        elif len(part) >= _SURE_OVERLAP and part.strip() in self.text:
            return self
        elif mid_line or "\n" in (self.text[-1], part[0]):
            text = self.text + part
        else:
            text = f"{self.text}\n{part}"
        seam = text[max(0, len(self.text) - _QUOTED) : len(self.text) + _QUOTED]
        seams = (*self.seams, seam) if mid_line and shared < _SURE_OVERLAP else self.seams
        return Copy(text=text, is_cut=_fills_a_box(part), seams=seams)

    def _overlap(self, part: str) -> int:
        """How many of the part's first characters repeat the end of the text."""
        text = self.text.rstrip()
        sizes = range(min(len(text), len(part)), 0, -1)
        size = next((size for size in sizes if text.endswith(part[:size])), 0)
        if size >= _SURE_OVERLAP:
            return size
        starts_a_line = f"\n{text}".endswith(f"\n{part[:size]}")
        is_the_same_line = self.is_cut or part[size : size + 1] in "\r\n"
        has_words = any(map(str.isalpha, part[:size]))
        return size if starts_a_line and is_the_same_line and has_words else 0


def _fills_a_box(part: str) -> bool:
    """A client may count as JavaScript does, with two for an emoji."""
    return len(part.encode("utf-16-le", "replace")) // 2 > BOX_LIMIT - _TRIMMED
