"""The one path of an action: load, decide, commit."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy.exc import IntegrityError

from bot.battles.live_battle import LiveBattle
from bot.battles.payout import pay
from bot.battles.rehearsals import Rehearsals
from bot.records.battles import Note, StoredBattle, StoredEntry
from bot.storage import battles, waits
from bot.storage.database import Database, Writer
from bot.storage.shared_commits import Meanwhile
from rules.engine.actions import Request
from rules.engine.decide import Actor
from rules.engine.log import Log
from rules.game.play import decide

logger = logging.getLogger(__name__)

CHANNELS_IN_MEMORY = 1000

Latest = LiveBattle | StoredBattle | None
"""A channel's latest battle, which is only a stored challenge until it is accepted."""


class Stamp(NamedTuple):
    """Who asked, by which interaction, and when."""

    user: int
    interaction: int
    at: int


class Referee:
    """Keeps recent battles in memory, so that an action costs the same however long the log."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.rehearsals = Rehearsals()
        self._latest: OrderedDict[int, Latest] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def warm_up(self, since: int) -> None:
        """Load the battles played since then, so that the taps after a restart need not."""
        async with self.database.read() as connection:
            channels = await battles.channels_in_play(connection, since)
        for channel in channels[:CHANNELS_IN_MEMORY]:
            try:
                await self.look(channel)
            except Exception:  # one damaged battle must not keep the bot from starting
                logger.exception("Could not load the battle in channel %d", channel)

    def peek(self, channel: int) -> Latest:
        """A channel's battle if it is in memory, as those in play are. It costs no query."""
        return self._latest.get(channel)

    async def look(self, channel: int) -> Latest:
        """For reading only. It does not wait for an action that is under way."""
        if channel in self._latest:
            return self._latest[channel]
        async with self.hold(channel) as latest:
            return latest

    @asynccontextmanager
    async def hold(self, channel: int) -> AsyncIterator[Latest]:
        """A channel's battle, which nobody else can change or post about until the block ends."""
        async with self._lock(channel):
            known = channel in self._latest
            latest = self._latest[channel] if known else await self._load(channel)
            self.remember(channel, latest)
            yield latest

    def remember(self, channel: int, latest: Latest) -> None:
        self._latest[channel] = latest
        self._latest.move_to_end(channel)
        if len(self._latest) > CHANNELS_IN_MEMORY:
            self._latest.popitem(last=False)

    def forget(self, channel: int) -> None:
        self._latest.pop(channel, None)
        self.rehearsals.clear()  # or they would keep what is being erased

    @asynccontextmanager
    async def rewriting(self, channels: Iterable[int]) -> AsyncIterator[None]:
        """Hold channels while their stored battles are changed behind the referee's back."""
        async with AsyncExitStack() as held:
            for channel in sorted(channels):
                await held.enter_async_context(self._lock(channel))
                self.forget(channel)
            yield

    async def decide(
        self, live: LiveBattle, actor: Actor, request: Request, at: int, prompt: str = ""
    ) -> Log:
        """The log as a request would leave it, or a refusal. Hold the channel until `commit`."""
        overdue = live.is_overdue(at)
        entry = decide(live.log, actor, request, live.dice, prompt=prompt, overdue=overdue)
        log = live.log.then(entry)
        if not log.exhausted:
            return log
        async with self.database.read() as connection:
            earlier = await battles.load_entries(connection, live.stored.id)
        return Log.replay([*(each.entry for each in earlier), entry])

    async def commit(
        self,
        live: LiveBattle,
        log: Log,
        stamp: Stamp,
        note: Note,
        writer: Writer,
        prepare: Callable[[LiveBattle], None] | None = None,
    ) -> None:
        """Store the log's last entry, or raise and change nothing.

        `prepare` may be given the battle as it will be, to work on while the disk is busy.
        """
        stored = StoredEntry(log.last, stamp.interaction, stamp.at, stamp.user, note)
        meanwhile = (lambda: prepare(live.as_if(stored, log))) if prepare else None
        try:
            await self._write(writer, live, stored, log, meanwhile)
        except IntegrityError:
            self.forget(live.stored.channel)  # the database knows something that memory does not
            raise
        live.add(stored, log)

    async def _write(
        self, writer: Writer, live: LiveBattle, stored: StoredEntry, log: Log, meanwhile: Meanwhile
    ) -> None:
        if not (log.battle.closed or live.stored.planned):
            await battles.commit_entry(writer, live.stored.id, stored, meanwhile)
            return
        async with writer.write() as connection:
            await battles.insert_entry(connection, live.stored.id, stored)
            if live.stored.planned:
                await waits.save_plan(connection, live.stored.id, 0)
            if log.battle.closed:
                await pay(connection, live, log.battle, stored.at)
                await battles.release(connection, live.stored.id)
        live.stored.planned = False

    def _lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def _load(self, channel: int) -> Latest:
        async with self.database.read() as connection:
            stored = await battles.load_battle(connection, channel=channel)
            entries = await battles.load_entries(connection, stored.id) if stored else []
        return LiveBattle.resume(stored, entries) if stored and entries else stored
