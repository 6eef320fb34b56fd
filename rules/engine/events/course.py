"""The course of a battle: its steps, rounds, decisions and ending."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.events.fact import Fact
from rules.engine.outcome import Outcome
from rules.engine.state import Battle, Seat

Blank = tuple[Literal["gang", "fighter", "crew"], int]
"""A name that the rules do not know: a gang's by seat, a fighter's by id, or a whole crew's."""


@dataclass(frozen=True, slots=True)
class StepDone(Fact):
    step: str
    seat: Seat | None = None
    kind: Literal["step done"] = "step done"

    def apply(self, battle: Battle) -> None:
        battle.done.add(self.step)


@dataclass(frozen=True, slots=True)
class RoundBegan(Fact):
    round: int
    kind: Literal["round began"] = "round began"

    def apply(self, battle: Battle) -> None:
        battle.round = self.round
        battle.done, battle.marks, battle.round_rolls = set(), {}, {}
        battle.attack = None


@dataclass(frozen=True, slots=True)
class PriorityTaken(Fact):
    seat: Seat
    kind: Literal["priority taken"] = "priority taken"

    def apply(self, battle: Battle) -> None:
        battle.priority = self.seat


@dataclass(frozen=True, slots=True)
class Decided(Fact):
    """The answer to one of a scenario's own questions, perhaps for one seat or casket."""

    topic: str
    value: int | str
    of: int | None = None
    kind: Literal["decided"] = "decided"

    def apply(self, battle: Battle) -> None:
        battle.decisions[self.topic, self.of] = self.value


@dataclass(frozen=True, slots=True)
class Announced(Fact):
    """A text of the scenario's, as it read at the time."""

    pieces: tuple[str | Blank, ...]
    kind: Literal["announced"] = "announced"

    def apply(self, battle: Battle) -> None:
        pass


@dataclass(frozen=True, slots=True)
class ForfeitSet(Fact):
    seat: Seat | None
    kind: Literal["forfeit set"] = "forfeit set"

    def apply(self, battle: Battle) -> None:
        battle.forfeit = self.seat


@dataclass(frozen=True, slots=True)
class Stopped(Fact):
    early: bool
    why: Literal["wipe-out", "time", "objective"] = "wipe-out"
    """If it was not early."""
    met: tuple[int, ...] = ()
    """For an objective, which alternative held in each of the ending's conditions."""
    kind: Literal["stopped"] = "stopped"

    def apply(self, battle: Battle) -> None:
        battle.stopped, battle.stopped_early = True, self.early


@dataclass(frozen=True, slots=True)
class Resumed(Fact):
    """The battle is not over after all, and the step that stopped it is to be taken again."""

    step: str
    kind: Literal["resumed"] = "resumed"

    def apply(self, battle: Battle) -> None:
        battle.stopped = False
        battle.done.discard(self.step)


@dataclass(frozen=True, slots=True)
class Closed(Fact):
    """The last fact. An abandoned battle has no outcome."""

    outcome: Outcome | None
    kind: Literal["closed"] = "closed"

    def apply(self, battle: Battle) -> None:
        battle.closed, battle.outcome = True, self.outcome
