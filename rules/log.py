"""The log is the record: a battle is its standing entries, folded in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.battle import Battle, Muster, Seat, Terms
from rules.events import Event
from rules.scenarios import SCENARIOS

RECENT = 4
"""How many entries can be undone in a row before the log has to be replayed."""


@dataclass(frozen=True)
class Opening:
    terms: Terms
    gangs: tuple[Muster, ...]

    def battle(self) -> Battle:
        return Battle.muster(SCENARIOS[self.terms.scenario], self.terms, self.gangs)


@dataclass(frozen=True)
class Proposal:
    """A request, by its name and fields, that waits for agreement until the next entry."""

    request: str
    fields: dict[str, Any]
    events: tuple[Event, ...] = ()
    """What it would do."""
    undoes: int | None = None


@dataclass(frozen=True)
class Entry:
    """All that one action did. A stored format."""

    number: int
    seat: Seat | None = None
    """Who acted: None for an arbitrator."""
    events: tuple[Event, ...] = ()
    agreed: bool = False
    opening: Opening | None = None
    """On the first entry only, which cannot be undone because it fixes the dice."""
    undoes: int | None = None
    proposal: Proposal | None = None
    refuses: bool = False


@dataclass(frozen=True)
class Log:
    """A battle, with as much of its past as the next action can need."""

    battle: Battle
    last: Entry
    recent: tuple[tuple[Entry, Battle], ...] = ()
    """The newest entries that can be undone, oldest first, each with the battle before it."""
    older: bool = False
    """Whether more can be undone than `recent` holds."""

    @classmethod
    def replay(cls, entries: Sequence[Entry]) -> "Log":
        first = entries[0]
        if first.opening is None:
            raise ValueError("a log begins with its opening")
        undone = {entry.undoes for entry in entries}
        standing = [entry for entry in entries[1:] if entry.events and entry.number not in undone]
        battle = first.opening.battle()
        for entry in (first, *standing[:-RECENT]):
            for event in entry.events:
                event.apply(battle)
        log = cls(battle, first, older=len(standing) > RECENT)
        for entry in standing[-RECENT:]:
            log = log.then(entry)
        return replace(log, last=entries[-1])

    def then(self, entry: Entry) -> "Log":
        """The log with one more entry. If that leaves it `exhausted`, replay it instead."""
        if entry.undoes is not None:
            return Log(self.recent[-1][1], entry, self.recent[:-1], self.older)
        if not entry.events:
            return replace(self, last=entry)
        battle = self.battle.copy()
        for event in entry.events:
            event.apply(battle)
        recent = (*self.recent, (entry, self.battle))
        return Log(battle, entry, recent[-RECENT:], self.older or len(recent) > RECENT)

    @property
    def exhausted(self) -> bool:
        return self.older and not self.recent

    @property
    def position(self) -> int:
        """The newest entry that stands, which tells this state of the battle from any other."""
        return self.recent[-1][0].number if self.recent else 0

    @property
    def undoable(self) -> Entry | None:
        return self.recent[-1][0] if self.recent and not self.battle.closed else None
