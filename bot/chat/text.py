"""Keeping players' text as text, and fitting it into Discord's limits."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rules.names import one_line

MESSAGE_LIMIT = 2000
DESCRIPTION_LIMIT = 4096

# Markdown, mentions, emoji codes, the dot that would make a link, and what would start a list.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#]|[.:](?=\S)|(?<=\d)\.|^[-+](?!\d)|^\d+\)")


def escape(text: str) -> str:
    """A player's words, unable to ping, link or format."""
    return _SPECIAL.sub(_disarm, one_line(text)).replace("@", "@\u200b")


def _disarm(special: re.Match[str]) -> str:
    """A backslash goes before its last character."""
    return f"{special[0][:-1]}\\{special[0][-1]}"


def mention(user: int | None) -> str:
    return "a forgotten player" if user is None else f"<@{user}>"


def signed(amount: int) -> str:
    """A term of a sum."""
    return f"{'−' if amount < 0 else '+'} {abs(amount)}"


def shorten(text: str, limit: int) -> str:
    """Cut unformatted text in the middle, since long names often differ only at the end."""
    if len(text) <= limit:
        return text
    tail = (limit - 1) // 2
    return f"{text[: limit - 1 - tail]}…{text[-tail:]}"


def tagged(name: str, tag: str) -> str:
    """A suggestion's label: a name and what it belongs to, cut so that both still show."""
    tag = shorten(tag, max(24, 97 - len(name)))
    return f"{shorten(name, 97 - len(tag))} · {tag}"


def listed(items: Sequence[str], limit: int = 240, separator: str = ", ") -> str:
    """As many whole items as fit, and a count of the rest."""
    shown: list[str] = []
    for item in items:
        limit -= len(item) + len(separator)
        if limit < 0:
            rest = len(items) - len(shown)
            # After an item that ends in a count, "and 1 more" would read as part of it.
            more = f" and {rest} more" if separator == ", " else f"{separator}{rest} not shown"
            return separator.join(shown) + more if shown else f"{rest} (see More)"
        shown.append(item)
    return separator.join(shown)


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Lines packed into texts of at most `limit` characters, with nothing left out."""
    texts: list[str] = []
    for line in lines:
        for piece in _wrap(line, limit):
            if texts and len(texts[-1]) + 1 + len(piece) <= limit:
                texts[-1] += f"\n{piece}"
            else:
                texts.append(piece)
    return texts


def _wrap(line: str, limit: int) -> Iterator[str]:
    while len(line) > limit:
        at = next((at + 1 for gap in (", ", " ") if (at := line.rfind(gap, 1, limit)) > 0), limit)
        yield line[:at]
        line = line[at:].lstrip()
    yield line


def die(face: int | str, *, kept: bool = True) -> str:
    return f"[{face}]" if kept else f"~~[{face}]~~"


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(die, dice))
