"""The keys of a table: however they are spelt, and what was probably meant by a wrong one."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import SequenceMatcher

LEAST_LIKENESS = 0.75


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


def suggestion(written: str, known: Collection[str]) -> str:
    """The fix for a name that is not known."""
    meant = misspelt(written, known)
    return f"Did you mean {meant}?" if meant else f"Use one of: {', '.join(known)}."


def misspelt(written: str, known: Iterable[str]) -> str | None:
    """The name that this is a slip for. A wrong guess misleads, so in doubt there is none."""
    likeness = {each: _likeness(written, each) for each in known}
    close = (each for each in likeness if likeness[each] >= LEAST_LIKENESS)
    return max(close, key=likeness.__getitem__, default=None)


def _likeness(one: str, another: str) -> float:
    """Of the words that differ, since those in common make any two names look alike."""
    names = [re.split("[_ ]", each) for each in (one, another)]
    shared = set(names[0]) & set(names[1])
    first, second = ("".join(word for word in name if word not in shared) for name in names)
    are_opposites = first.startswith("un") != second.startswith("un")
    return 0 if are_opposites else SequenceMatcher(None, first, second).ratio()
