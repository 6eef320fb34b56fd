"""A channel's battle, as it is held in memory between actions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.display.names import Names
from bot.display.records import Happening
from bot.display.view import Pending, Picture, Presenter, View
from bot.scenarios import PRESENTERS
from bot.storage.battles import StoredBattle, StoredEntry
from rules.battle import SEATS, Seat
from rules.decide import Actor
from rules.dice import SeededDice
from rules.events import FighterAdded, StateChanged
from rules.log import Log
from rules.secrets import battle_for

PUBLIC = Actor()


def happenings(entries: Sequence[StoredEntry]) -> list[Happening]:
    return [
        Happening(each, None if each.entry.undoes is None else entries[each.entry.undoes].entry)
        for each in entries
    ]


def _added_names(entries: Iterable[StoredEntry]) -> dict[int, str]:
    return {
        event.profile.id: each.note.new_name
        for each in entries
        if each.note.new_name
        for event in each.entry.events
        if isinstance(event, FighterAdded)
    }


@dataclass
class Sitting:
    """An accepted battle. It changes only under its channel's lock, and only after a commit."""

    stored: StoredBattle
    log: Log
    last: StoredEntry
    dice: SeededDice
    names: Names
    unshown: list[Happening]
    """Entries that are saved, but that the channel has not been told of."""
    picture: Picture | None = None
    """The last picture posted."""
    summoned: set[str] = field(default_factory=set)
    """The open prompts whose players have been called."""
    _last_heard: dict[tuple[Seat | None, bool], int] = field(default_factory=dict)
    """When each seat last made an entry that moved the battle, and one that did not."""

    @classmethod
    def resume(cls, stored: StoredBattle, entries: Sequence[StoredEntry]) -> "Sitting":
        sitting = cls(
            stored,
            Log.replay([each.entry for each in entries]),
            entries[-1],
            SeededDice(stored.seed, salt=entries[0].interaction),
            Names((player.names for player in stored.players), _added_names(entries)),
            happenings(entries)[stored.shown + 1 :],
        )
        for each in entries:
            sitting._hear(each)
        if not sitting.unshown:
            sitting.picture = sitting.presenter.picture(sitting.log.battle)
        return sitting

    def add(self, stored: StoredEntry, log: Log) -> None:
        undone = None if stored.entry.undoes is None else self.log.undoable
        self.unshown.append(Happening(stored, undone))
        self.log, self.last = log, stored
        self._hear(stored)
        self.names = self.names.adding(_added_names([stored]))

    def quiet_since(self, actor: Actor) -> int:
        """When anything last happened, apart from this player's own asking and withdrawing."""
        return max(at for key, at in self._last_heard.items() if key != (actor.seat, False))

    def _hear(self, stored: StoredEntry) -> None:
        entry = stored.entry
        self._last_heard[entry.seat, not (entry.proposal or entry.refuses)] = stored.at

    @property
    def presenter(self) -> Presenter:
        return PRESENTERS[self.stored.terms.scenario]

    def seats_of(self, user: int) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.stored.players[seat].user == user)

    def view(self, reader: Actor = PUBLIC) -> View:
        log, proposal = self.log, self.log.last.proposal
        pending = None
        if proposal:
            undone = None if proposal.undoes is None else log.undoable
            pending = Pending(log.last, self.last.note, undone)
        return View(
            battle=battle_for(log.battle, reader.seats),
            reader=reader,
            names=self.names,
            users=tuple(player.user for player in self.stored.players),
            presenter=self.presenter,
            undoable=log.undoable.number if log.undoable else None,
            pending=pending,
            recently_moved=frozenset(
                fighter
                for entry, _ in log.recent
                for event in entry.events
                if isinstance(event, StateChanged)
                for fighter in event.fighters
            ),
        )
