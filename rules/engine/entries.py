"""What the log is made of. All of it is stored, so add to it but never rename or reinterpret."""

from dataclasses import dataclass
from typing import Any, Self

from pydantic import TypeAdapter

from rules.engine.actions import Request, request_named
from rules.engine.events import Chance, Event, Rolled
from rules.engine.muster import Muster, Terms
from rules.engine.state import Battle, Seat


@dataclass(frozen=True, slots=True)
class Opening:
    terms: Terms
    gangs: tuple[Muster, ...]

    def battle(self) -> Battle:
        return Battle.muster(self.terms, self.gangs)


@dataclass(frozen=True, slots=True)
class Asked:
    """A request, by its name and fields."""

    request: str
    fields: dict[str, Any]

    @classmethod
    def of(cls, request: Request, **more: Any) -> Self:
        fields = request.model_dump(mode="json", exclude_defaults=True)
        return cls(request.stored_as, fields, **more)

    def parse(self) -> Request:
        return request_named(self.request).model_validate(self.fields)


@dataclass(frozen=True, slots=True)
class Proposal(Asked):
    """A request that waits for agreement until the next entry, and what agreeing would do."""

    events: tuple[Event, ...] = ()
    """What it would bring about, as far as the first new roll."""
    undoes: int | None = None
    gone: tuple[Event, ...] = ()
    """What it would take back."""
    next_roll: Rolled | None = None
    """That first new roll, without its dice."""
    stands: tuple[str, ...] = ()
    """What a player might expect it to change, and it will not."""


@dataclass(frozen=True, slots=True)
class Move:
    """An action and all that it did. Entries of format 0001 do not say what was asked."""

    asked: Asked | None
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Overruling:
    """The last few moves, played again with one roll changed."""

    rewinds: int
    moves: tuple[Move, ...]
    gone: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """All that one request did."""

    number: int
    seat: Seat | None = None
    """Who acted: None for an arbitrator."""
    events: tuple[Event, ...] = ()
    """What is new. An overruling applies its `moves`, which also repeat what stands."""
    agreed: bool = False
    opening: Opening | None = None
    """On the first entry only, which cannot be undone because it fixes the dice."""
    undoes: int | None = None
    proposal: Proposal | None = None
    refuses: bool = False
    asked: Asked | None = None
    overruling: Overruling | None = None
    unanswered: bool = False
    """Its proposer carried it out, since the opponent never answered."""
    lapses: bool = False
    """It leaves the proposal just before it unanswered."""
    seen: tuple[Rolled, ...] = ()
    """Rolls that the players had seen, and that it changed or did without."""

    @property
    def concerns(self) -> int | None:
        """The entry that it undoes, or proposes to."""
        return self.proposal.undoes if self.proposal else self.undoes

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.overruling.moves if self.overruling else (Move(self.asked, self.events),)

    @property
    def chances(self) -> list[Chance]:
        return [event for event in self.events if isinstance(event, Chance)]


ENTRY_JSON = TypeAdapter(Entry)
