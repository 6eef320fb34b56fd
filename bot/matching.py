"""Finding what a player means by a typed name."""

from collections.abc import Iterable
from typing import TypeVar

from bot.display.text import listed
from rules.gangs import name_key
from rules.refusal import Refusal

T = TypeVar("T")


def containing(typed: str, named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    """Those whose name holds the typed text, the exact and then the earliest matches first."""
    key = name_key(typed)
    found = [(name, thing) for name, thing in named if key in name.casefold()]
    return sorted(found, key=lambda pair: (pair[0].casefold() != key, pair[0].casefold().find(key)))


def meant(typed: str, named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    """The exact matches, or with none of those the partial ones: Mary, beside Mary II."""
    found = containing(typed, named)
    return [pair for pair in found if pair[0].casefold() == name_key(typed)] or found


def only(typed: str, found: list[tuple[str, T]], noun: str) -> T:
    """The one that was found, or a refusal that asks which."""
    if not found:
        raise Refusal(
            'No {noun} matches "{typed}". Pick one from the list.', noun=noun, typed=typed
        )
    if len(found) > 1:
        names = listed([name for name, _ in found], 600)
        raise Refusal(
            "Which {noun} do you mean: {names}? Pick from the list.", noun=noun, names=names
        )
    return found[0][1]
