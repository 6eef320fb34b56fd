"""Everything that can be rolled or drawn in a battle."""

from collections.abc import Iterator

from rules.attacks.purposes import PURPOSES as OF_ATTACKS
from rules.battle.purposes import SHARED
from rules.engine.purposes import Purpose
from rules.engine.state import Battle
from rules.parts import (
    activation,
    captives,
    deeds,
    hidden_contents,
    instructions,
    opening,
    reinforcements,
    scoring,
    sentries,
    spoils,
    starting_crews,
    target,
    tiles,
)

_FIXED = (
    *SHARED,
    *OF_ATTACKS,
    *captives.PURPOSES,
    *sentries.PURPOSES,
    *target.PURPOSES,
    activation.SAVE,
    hidden_contents.HIDING,
    opening.ROLL_FOR_ROLES,
    reinforcements.ARRIVALS,
    reinforcements.PLACING,
    starting_crews.CREW,
    starting_crews.HANGER_ON,
    tiles.CASKET_TILES,
)
BUILT_IN = {purpose.key: purpose for purpose in _FIXED}
"""The referee's own, by key. The rest take their shape and their label from the document."""


def label_of(key: str) -> str:
    return BUILT_IN[key].label if key in BUILT_IN else key


def purposes(battle: Battle) -> Iterator[Purpose]:
    yield from _FIXED
    for part in activation, deeds, instructions, reinforcements, scoring:
        yield from part.purposes(battle.scenario)
    yield from starting_crews.purposes(battle)
    yield from spoils.purposes(battle)
