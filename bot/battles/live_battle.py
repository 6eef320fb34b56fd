"""A channel's battle, as it is held in memory between actions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.battles.display.names import Names
from bot.battles.display.story.entry_lines import Happening
from bot.battles.display.view import View
from bot.battles.maps import choosing
from bot.battles.maps.choosing import Picture
from bot.records.battles import Note, StoredBattle, StoredEntry, added_names, own_card_names
from rules.attacks.aftermath import fallen_in, latest_attack, rolls_attack
from rules.engine.actions import Request
from rules.engine.decide import DAYS_TO_ANSWER, Actor, Agree, Renew, possible
from rules.engine.dice import SeededDice
from rules.engine.events import Rolled, StateChanged
from rules.engine.log import Log
from rules.engine.overruling import overrulable
from rules.engine.secrets import battle_for
from rules.engine.state import SEATS, Seat
from rules.game.play import open_proposal

PUBLIC = Actor()
FRESH_FOR = 4
"""The moves for which the panel still asks who took a fighter out."""


def happenings(entries: Sequence[StoredEntry]) -> list[Happening]:
    return [
        Happening(
            each,
            undone=None if each.entry.concerns is None else entries[each.entry.concerns].entry,
            lapsed=entries[each.entry.number - 1] if each.entry.lapses else None,
        )
        for each in entries
    ]


def _recently_moved(log: Log) -> Iterator[int]:
    for _, move in reversed(log.now.moves[-FRESH_FOR:]):
        for event in move.events:
            if isinstance(event, StateChanged):
                yield from event.fighters


@dataclass
class LiveBattle:
    """An accepted battle. It changes only under its channel's lock, and only after a commit."""

    stored: StoredBattle
    log: Log
    last: Happening
    dice: SeededDice
    names: Names
    unshown: list[Happening]
    """Entries that are saved, but that the channel has not been told of."""
    picture: Picture | None = None
    """The last picture posted."""
    summoned: set[str] = field(default_factory=set)
    """The open prompts whose players have been called."""

    @classmethod
    def resume(cls, stored: StoredBattle, entries: Sequence[StoredEntry]) -> "LiveBattle":
        told = happenings(entries)
        live = cls(
            stored,
            Log.replay([each.entry for each in entries]),
            told[-1],
            SeededDice(stored.seed, salt=entries[0].interaction),
            Names(
                (player.names for player in stored.players),
                added_names(entries),
                own_card_names(entries),
            ),
            told[stored.shown + 1 :],
        )
        if not live.unshown:
            live.picture = choosing.picture(live.log.battle)
        return live

    def add(self, stored: StoredEntry, log: Log) -> None:
        undone = None if stored.entry.concerns is None else self.log.undoable
        self.last = Happening(stored, undone, self.last.stored if stored.entry.lapses else None)
        self.unshown.append(self.last)
        self.log = log
        self.names = self.names.adding(added_names([stored]), own_card_names([stored]))

    def copy(self) -> "LiveBattle":
        return replace(self, unshown=self.unshown.copy())

    def is_unchanged_from(self, copy: "LiveBattle") -> bool:
        """In all that decides or words an action. A change of players or seed loads a new log."""
        is_same_battle = self.log is copy.log and self.names is copy.names
        return is_same_battle and (self.unshown, self.summoned) == (copy.unshown, copy.summoned)

    def as_if(self, stored: StoredEntry, log: Log) -> "LiveBattle":
        """A copy with an entry that is not yet committed, so nothing of it may be shown."""
        draft = self.copy()
        draft.add(stored, log)
        return draft

    def is_overdue(self, now: int) -> bool:
        """Whether the last entry has gone unanswered for long enough since the channel saw it."""
        return not self.unshown and now - self.stored.shown_at >= DAYS_TO_ANSWER * 24 * 60 * 60

    def seats_of(self, user: int) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.stored.players[seat].user == user)

    def player(self, user: int) -> Actor:
        """For a user who has a seat."""
        forgotten = any(player.user is None for player in self.stored.players)
        return Actor(self.seats_of(user), unopposed=forgotten)

    def note_for(self, request: Request) -> Note:
        """A proposal's note goes with it when it is agreed to, or made again."""
        if isinstance(request, Agree):
            return self.last.stored.note
        return self.last.lapsed.note if isinstance(request, Renew) and self.last.lapsed else Note()

    def view(self, reader: Actor = PUBLIC) -> View:
        log = self.log
        renewable = log.lapsed and log.lapsed.proposal and possible(log, log.lapsed.proposal)
        attack = latest_attack(log)
        rolled = any(isinstance(e, Rolled) and not e.opposed for e in log.now.entry.events)
        return View(
            battle=battle_for(log.battle, reader.seats),
            reader=reader,
            names=self.names,
            users=tuple(player.user for player in self.stored.players),
            undoable=log.undoable.number if log.undoable else None,
            pending=log.last if open_proposal(log) else None,
            lapsed=log.lapsed if renewable else None,
            find_rolls=partial(overrulable, log.now),
            just_rolled=rolled and log.position > 0 and log.now.moves[-1][1].asked is not None,
            recently_moved=tuple(_recently_moved(log)),
            just_attacked=attack is not None and rolls_attack(attack),
            just_fallen=tuple(fallen_in(attack)) if attack else (),
        )
