"""Answers that are worked out while the players think, and kept until one of them taps.

The seed fixes every die, so an action comes out the same whenever it is decided. A rehearsal is
neither stored nor shown: the tap that it was made for still commits it before the answer.
"""

from collections import OrderedDict
from typing import NamedTuple

from bot.battles.live_battle import LiveBattle
from bot.battles.wording import Worded, word
from bot.records.battles import StoredEntry
from rules.engine.actions import Request
from rules.engine.log import Log
from rules.game.play import decide
from rules.refusal import Refusal

KEPT = 100
"""Rehearsals, over all battles. Each holds some 13 kB."""


class Cue(NamedTuple):
    """A player's tap, as the rules will be asked it."""

    user: int
    request: Request
    prompt: str


class Rehearsal(NamedTuple):
    log: Log
    worded: Worded


class Rehearsals:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, Cue], tuple[LiveBattle, Rehearsal]] = OrderedDict()
        """By the battle's id and the cue, each with a copy of the battle that it began from."""

    def rehearse(self, live: LiveBattle, cue: Cue) -> None:
        if live.unshown or (rehearsal := _rehearsal(live, cue)) is None:
            return
        self._kept[live.stored.id, cue] = live.copy(), rehearsal
        self._kept.move_to_end((live.stored.id, cue))
        if len(self._kept) > KEPT:
            self._kept.popitem(last=False)

    def take(self, live: LiveBattle, cue: Cue) -> Rehearsal | None:
        """The rehearsal of this tap, unless the battle has changed in any way since."""
        then, rehearsal = self._kept.pop((live.stored.id, cue), (None, None))
        return rehearsal if then and live.is_unchanged_from(then) else None

    def clear(self) -> None:
        self._kept.clear()


def _rehearsal(live: LiveBattle, cue: Cue) -> Rehearsal | None:
    """None for what would be refused, and for what needs the database."""
    try:
        entry = decide(live.log, live.player(cue.user), cue.request, live.dice, prompt=cue.prompt)
    except Refusal:
        return None
    log = live.log.then(entry)
    if log.exhausted or log.battle.closed:
        return None
    unstamped = StoredEntry(entry, 0, 0, cue.user, live.note_for(cue.request))
    return Rehearsal(log, word(live.as_if(unstamped, log), cue.user, late=False))
