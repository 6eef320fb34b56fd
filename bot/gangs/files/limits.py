"""How much of a file is read, and how much of it is quoted back."""

from collections.abc import Sequence

from rules.names import one_line
from rules.refusal import Refusal

MAX_FILE_BYTES = 2**20
MAX_ROWS = 2_000
MAX_COLUMNS = 100
MAX_LINE = 10_000

MAX_SECONDS = 1
MAX_MEMORY_BYTES = 128 * 2**20
MAX_ANSWER_BYTES = 256 * 2**10

LARGE_FILE_BYTES = 128 * 2**10
MAX_LARGE_FILES_WAITING = 32

_QUOTED_CHARACTERS = 40
_QUOTED_ITEMS = 5


def too_big() -> Refusal:
    return Refusal(
        "That is too big for me to read. Copy only the roster into a new file, "
        "or save its sheet as CSV."
    )


def clip(text: str) -> str:
    """The start of a user's text, short enough to quote."""
    start = one_line(text[:MAX_LINE])
    return start if len(start) <= _QUOTED_CHARACTERS else start[: _QUOTED_CHARACTERS - 1] + "…"


def note(label: str, items: Sequence[str]) -> list[str]:
    """One sentence about all the items, however many, or none if there are none."""
    if not items:
        return []
    more = f" and {len(items) - _QUOTED_ITEMS} more" if len(items) > _QUOTED_ITEMS else ""
    return [f"{label}: {', '.join(items[:_QUOTED_ITEMS])}{more}."]
