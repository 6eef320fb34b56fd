"""How two versions of a gang differ. It goes by the models' fields, so none can be left out."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.gangs import Fighter, Gang
from rules.names import name_key


class Difference(NamedTuple):
    field: str
    old: Any
    new: Any


def differences(old: Gang | Fighter, new: Gang | Fighter) -> list[Difference]:
    """Of a fighter's values, or of a gang's own."""
    pairs = (Difference(field, value, getattr(new, field)) for field, value in old)
    return [each for each in pairs if each.field != "fighters" and each.old != each.new]


def matched(
    old: Gang, new: Gang, renamed: tuple[str, str] | None = None
) -> Iterator[tuple[Fighter | None, Fighter | None]]:
    """Each fighter as they were and as they are: the new gang's in order, then those who left.

    `renamed` is one fighter's old and new name.
    """
    left = {each.name.casefold(): each for each in old.fighters}
    for fighter in new.fighters:
        name = renamed[0] if renamed and fighter.name == renamed[1] else fighter.name
        yield left.pop(name_key(name), None), fighter
    for fighter in left.values():
        yield fighter, None
