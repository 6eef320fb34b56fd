"""The keys of a table: however they are spelt, and what was probably meant by a wrong one."""

from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches

MOST_LISTED = 25


class KeyFault(ValueError):
    """`known` has the keys that the table could have, if this is none of them."""

    def __init__(self, cause: str, key: str, known: Collection[str] = ()) -> None:
        super().__init__(cause)
        self.key = key
        self.known = known


def respelt(table: object, spell: Callable[[str], str]) -> object:
    """A table with its keys in one spelling. Anything else is left for pydantic to refuse."""
    if not isinstance(table, dict):
        return table
    spelt = {}
    for key, value in table.items():
        if spell(key) in spelt:
            raise KeyFault("it is there twice, in two spellings", key)
        spelt[spell(key)] = value
    return spelt


def plain_key(written: str) -> str:
    return written.lower().replace("-", "_").replace(" ", "_")


def suggestion(written: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not known."""
    known = list(known)
    if close := get_close_matches(written, known, n=1):
        return f"Did you mean {close[0]}?"
    if len(known) > MOST_LISTED:
        return f"The nearest are {', '.join(get_close_matches(written, known, n=5, cutoff=0))}."
    return f"Use one of: {', '.join(known)}."
