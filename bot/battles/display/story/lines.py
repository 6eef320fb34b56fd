"""A line of a battle's story, which the channel and the report each mark up in their own way."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Kind = Literal["plain", "heading", "item", "roll", "struck"]

_CHAT_MARKS: dict[Kind, str] = {"heading": "### ", "item": "- ", "struck": "↩️ "}


class Line(NamedTuple):
    text: str
    kind: Kind = "plain"

    @property
    def in_chat(self) -> str:
        return _CHAT_MARKS.get(self.kind, "") + self.text


def in_chat(lines: Iterable[Line]) -> list[str]:
    return [line.in_chat for line in lines]


def struck(lines: Iterable[Line]) -> list[Line]:
    """The same lines, as something that no longer stands."""
    return [Line(line.text, "struck") for line in lines]


def quoted(line: Line) -> Line:
    """A quotation holds no headings."""
    return Line(f"> {line.text if line.kind == 'heading' else line.in_chat}")
