"""The log is the record: a battle is its standing entries, folded in order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine.entries import Entry, Move
from rules.engine.seen import SeenDice
from rules.engine.state import Battle

RECENT = 2
"""The number of undos in a row that replays the log. One more would hold 3 kB more a battle."""
REACH = 6
"""How many moves back a roll can be overruled. Stored overrulings rely on it never falling."""


def _after(before: Battle, move: Move) -> Battle:
    """A log holds a dozen states of its battle, so each shares what the move left as it was."""
    battle = before.copy()
    for event in move.events:
        event.apply(battle)
    for name in Battle.CHANGED_IN_PLACE:
        if getattr(battle, name) == (old := getattr(before, name)):
            setattr(battle, name, old)
    return battle


class Position(NamedTuple):
    """The battle after one entry."""

    battle: Battle
    entry: Entry
    moves: tuple[tuple[Battle, Move], ...] = ()
    """The last few moves, oldest first, each with the battle before it."""

    def starting_point(self, entry: Entry) -> Battle:
        return self.moves[-entry.overruling.rewinds][0] if entry.overruling else self.battle

    def dropped_by(self, entry: Entry) -> list[tuple[Battle, Move]]:
        """The moves that an overruling could not make again."""
        rewound = self.moves[-entry.overruling.rewinds :] if entry.overruling else ()
        repeated = [move.asked for move in entry.moves]
        return [(before, move) for before, move in rewound if move.asked not in repeated]

    def then(self, entry: Entry) -> "Position":
        battle = self.starting_point(entry)
        moves = self.moves[: -entry.overruling.rewinds] if entry.overruling else self.moves
        for move in entry.moves:
            moves = (*moves, (battle, move))
            battle = _after(battle, move)
        return Position(battle, entry, moves[-REACH:])


class Log(NamedTuple):
    """A battle, with as much of its past as the next action can need."""

    positions: tuple[Position, ...]
    """The newest that stand, oldest first."""
    last: Entry
    lapsed: Entry | None = None
    """The proposal that the last entry left unanswered."""
    seen: SeenDice = SeenDice()

    @classmethod
    def history(cls, entries: Sequence[Entry]) -> Iterator["Log"]:
        """The log as it stood after each entry."""
        first = entries[0]
        if first.opening is None:
            raise ValueError("a log begins with its opening")
        opened = Position(first.opening.battle(), first).then(first)
        log = cls((opened._replace(moves=()),), first)
        yield log
        for entry in entries[1:]:
            log = log._extended(entry)
            yield log

    @classmethod
    def replay(cls, entries: Sequence[Entry]) -> "Log":
        *_, log = cls.history(entries)
        return log._trimmed()

    def then(self, entry: Entry) -> "Log":
        """The log with one more entry. If that leaves it `exhausted`, replay it instead."""
        return self._extended(entry)._trimmed()

    def _extended(self, entry: Entry) -> "Log":
        positions, seen = self.positions, self.seen
        if entry.undoes is not None:
            *earlier, undone = positions
            positions = tuple(earlier)
            if overruling := undone.entry.overruling:
                seen = seen.replacing(overruling.gone)
            else:
                seen = seen.after_undoing(undone.entry.events, positions[-1].battle)
        elif entry.events:
            positions = (*positions, self.now.then(entry))
            for before, move in self.now.dropped_by(entry):
                seen = seen.after_undoing(move.events, before)
            seen = seen.replacing(entry.events) if entry.overruling else seen.after(entry.events)
        return Log(positions, entry, self.last if entry.lapses else None, seen)

    def _trimmed(self) -> "Log":
        return self._replace(positions=self.positions[-RECENT - 1 :])

    @property
    def now(self) -> Position:
        return self.positions[-1]

    @property
    def battle(self) -> Battle:
        return self.now.battle

    @property
    def exhausted(self) -> bool:
        return len(self.positions) == 1 and self.position > 0

    @property
    def position(self) -> int:
        """The newest entry that stands, which tells this state of the battle from any other."""
        return self.now.entry.number

    @property
    def undoable(self) -> Entry | None:
        return self.now.entry if self.position and not self.battle.closed else None
