"""The attack that has just been made, for what follows from it."""

from collections.abc import Iterator

from rules.attacks.actions import CoupDeGrace
from rules.battle.nerve import NerveTest, NerveTests
from rules.engine.entries import Move
from rules.engine.events import Attacked, Paused, StateChanged, Struck
from rules.engine.log import Log
from rules.engine.state import State


def latest_attack(log: Log) -> Move | None:
    """The last move, if it made or settled an attack or a hit. Nerve tests since do not count."""
    for _, move in reversed(log.now.moves):
        asked = move.asked and move.asked.request
        if asked not in (NerveTest.stored_as, NerveTests.stored_as):
            return move if rolls_attack(move) or asked == CoupDeGrace.stored_as else None
    return None


def rolls_attack(move: Move) -> bool:
    """Whether `Battle.attack` is of this move. A Coup de Grace leaves an earlier one there."""
    return any(isinstance(event, Attacked | Struck | Paused) for event in move.events)


def fallen_in(move: Move) -> Iterator[int]:
    for event in move.events:
        if isinstance(event, StateChanged) and event.state in (State.INJURED, State.OUT):
            yield from event.fighters
