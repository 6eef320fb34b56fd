"""The usual saves of common armour, which the referee only suggests."""

from collections.abc import Iterable

from rules.gangs import NO_SAVE
from rules.kit.kits import outfit

_SAVES = {"flak": 6, "hazard suit": 6, "furnace plates": 6, "mesh": 5, "light carapace": 4}
_WORN_UNDER = {"armoured undersuit", "armoured bodyglove"}


def usual_save(gear: Iterable[str]) -> int | None:
    """None unless there is armour, and all of it is known."""
    worn = outfit(gear)
    outer = [_SAVES.get(name.removesuffix(" armour"), 0) for name in worn - _WORN_UNDER]
    if not worn or 0 in outer:
        return None
    best = min(outer, default=NO_SAVE)
    return best - 1 if worn & _WORN_UNDER else best
