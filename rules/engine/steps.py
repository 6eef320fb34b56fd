"""The pieces that an agenda is made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Seat

Pick = int | str


@dataclass(frozen=True)
class Step:
    """Something that happens once a round, or once in set-up, and may need an answer first.

    A step that asks is a prompt. One that does not is resolved at once with its usual answer.
    """

    name: ClassVar[str]
    needs_agreement: ClassVar[bool] = False

    seat: Seat | None = None
    """Whose step it is. Either player answers one that has no seat."""
    number: int | None = None
    """Tells apart the steps of one name: a casket's number, or a fighter's id."""

    @property
    def key(self) -> str:
        """The name under which it is marked done. A stored format."""
        parts = (self.stem, self.seat, self.number)
        return ".".join(str(part) for part in parts if part is not None)

    @property
    def stem(self) -> str:
        """How its key begins."""
        return self.name

    def asks(self, battle: Battle) -> bool:
        return True

    def owner(self, battle: Battle) -> Seat | None:
        """Who answers it, or None for either player."""
        return self.seat

    def check(self, battle: Battle) -> None:
        """Raise a Refusal if it cannot be answered with picks."""

    def options(self, battle: Battle) -> Sequence[Pick]:
        return ()

    def most_picks(self, battle: Battle) -> int:
        return 1

    def usual(self, battle: Battle) -> Sequence[Pick]:
        """The ordinary choice."""
        return self.options(battle)[:1]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        """Carry it out. By default the answer is all there is to it."""


@dataclass(frozen=True)
class GangStep(Step):
    """A step that belongs to one gang."""

    seat: Seat = 0


@dataclass(frozen=True, kw_only=True)
class Routine(Step):
    """A step with nothing to ask."""

    stored_as: str
    run: Callable[[Resolver], object]

    @property
    def stem(self) -> str:
        return self.stored_as

    def asks(self, battle: Battle) -> bool:
        return False

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        self.run(resolver)


Agenda = Iterator[Step | tuple[Step, ...]]
"""Steps in order; those in a tuple are open at the same time.

An agenda is read only as far as its first unfinished step, so the code that yields a step may
rely on all that the steps before it decided.
"""
