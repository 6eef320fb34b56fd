"""Single statements, committed together if they arrive together. Nearly every action is one."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sqlalchemy import Insert, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

Statement = Insert | Update
"""Its values go to SQLite as they are given, with no conversion or default of SQLAlchemy's."""
Meanwhile = Callable[[], None] | None
"""Work for the event loop while a commit waits for the disk. The commit may yet fail."""


@dataclass(frozen=True)
class _Write:
    sql: str
    values: dict[str, Any]
    meanwhile: Meanwhile
    done: asyncio.Future[None]

    def settle(self, error: Exception | None) -> None:
        if self.done.cancelled():
            return
        if error:
            self.done.set_exception(error)
        else:
            self.done.set_result(None)


class SharedCommits:
    """A thread runs each transaction whole, where the async engine would go to and fro."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._connect = connect
        self._thread: _Committer | None = None
        self._latest: asyncio.Future[None] | None = None
        self._pausing = asyncio.Lock()
        self._held_back: list[_Write] | None = None

    def add(
        self, statement: Statement, values: dict[str, Any], meanwhile: Meanwhile
    ) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        write = _Write(_sql(statement, tuple(values)), values, meanwhile, done)
        if self._held_back is None:
            self._hand_over(write)
        else:
            self._held_back.append(write)
        return done

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Another writer's turn. SQLite's own waiting would keep no order, and give up."""
        async with self._pausing:
            held_back: list[_Write] = []
            self._held_back = held_back
            try:
                if self._latest and not self._latest.done():
                    await asyncio.wait([self._latest])
                yield
            finally:
                self._held_back = None
                for write in held_back:
                    self._hand_over(write)

    async def close(self) -> None:
        async with self.paused():
            thread, self._thread = self._thread, None
            if thread:
                thread.queue.put(None)
                await asyncio.to_thread(thread.join)

    def _hand_over(self, write: _Write) -> None:
        if self._thread is None:
            self._thread = _Committer(self._connect)
            self._thread.start()
        self._latest = write.done
        self._thread.queue.put(write)


class _Committer(Thread):
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(name="commits", daemon=True)
        self.queue: SimpleQueue[_Write | None] = SimpleQueue()
        """None ends the thread, and nothing follows it."""
        self._connect = connect
        self._connection: sqlite3.Connection | None = None
        self._loop = asyncio.get_running_loop()

    def run(self) -> None:
        while True:
            taken = [self.queue.get()]
            taken += [self.queue.get() for _ in range(self.queue.qsize())]
            if batch := [write for write in taken if write]:
                self._commit(batch)
            if taken[-1] is None:
                break
        if self._connection:
            self._connection.close()

    def _commit(self, batch: list[_Write]) -> None:
        failure: Exception | None = None
        try:
            self._transact(batch)
        except sqlite3.Error as error:
            if isinstance(error, sqlite3.IntegrityError) and len(batch) > 1:
                for write in batch:  # one bad row must not fail the rest
                    self._commit([write])
                return
            failure = DBAPIError.instance(None, None, error, sqlite3.Error)
        except Exception as error:  # such as a number too big to store
            failure = error
        for write in batch:
            self._loop.call_soon_threadsafe(write.settle, failure)

    def _transact(self, batch: list[_Write]) -> None:
        connection = self._connection = self._connection or self._connect()
        if len(batch) == 1:  # a statement alone is a transaction, which SQLite runs in one call
            self._start_meanwhile(batch)
            connection.execute(batch[0].sql, batch[0].values)
            return
        rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for write in batch:
            rows[write.sql].append(write.values)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for sql, values in rows.items():
                connection.executemany(sql, values)
            self._start_meanwhile(batch)

    def _start_meanwhile(self, batch: list[_Write]) -> None:
        """Just before the last call, or the work would keep Python's lock from the others."""
        for write in batch:
            if write.meanwhile:
                self._loop.call_soon_threadsafe(write.meanwhile)


@cache
def _sql(statement: Statement, columns: tuple[str, ...]) -> str:
    dialect = sqlite.dialect(paramstyle="named")
    return str(statement.compile(dialect=dialect, column_keys=list(columns)))
