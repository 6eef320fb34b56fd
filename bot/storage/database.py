"""Connections: many readers, and one writer at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.shared_commits import Meanwhile, SharedCommits, Statement

BUSY_TIMEOUT_MS = 5000
CACHE_KIB = 256
"""For each connection. More is wasted, since any other connection's commit empties it."""
READERS = 3
SCRUB_ATTEMPTS = 500
SCRUB_PAUSE = 0.01


def _prepare(connection: Any, *, foreign_keys: bool = True) -> None:
    connection.isolation_level = None  # else the driver begins late, and updates are lost
    cursor = connection.cursor()
    for pragma in (
        f"busy_timeout={BUSY_TIMEOUT_MS}",
        f"cache_size=-{CACHE_KIB}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "secure_delete=ON",
        f"foreign_keys={int(foreign_keys)}",
    ):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def configure(engine: Engine, *, writes: bool, foreign_keys: bool = True) -> None:
    """Make SQLite durable, and make its transactions real."""

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: Any, _record: object) -> None:
        _prepare(connection, foreign_keys=foreign_keys)

    if writes:

        @event.listens_for(engine, "begin")
        def take_write_lock(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")


def _engine(path: Path, *, writes: bool) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        pool_size=1 if writes else READERS,
        max_overflow=0,
        pool_timeout=600,
        pool_reset_on_return=None,  # no transaction is ever left open
        hide_parameters=True,  # or a logged error could hold a seed or a hand of cards
    )
    configure(engine.sync_engine, writes=writes)
    return engine


def _plain_connection(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    _prepare(connection)
    return connection


class Database:
    def __init__(self, path: Path) -> None:
        self._readers = _engine(path, writes=False)
        self._writer = _engine(path, writes=True)
        self._scrubber = create_async_engine(
            self._writer.url, poolclass=NullPool, connect_args={"timeout": 0}
        )
        self._commits = SharedCommits(partial(_plain_connection, path))

    def read(self) -> AsyncConnection:
        """A connection that never waits for the writer, to use with `async with`."""
        return self._readers.connect()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. Never talk to Discord inside it."""
        async with self._commits.paused(), self._writer.begin() as connection:
            yield connection

    def write_one(
        self, statement: Statement, values: dict[str, Any], meanwhile: Meanwhile = None
    ) -> asyncio.Future[None]:
        """Commit one statement, along with whatever others are waiting. Await the result."""
        return self._commits.add(statement, values, meanwhile)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was erased, or raise a DBAPIError.

        Call it outside `read` and `write`. Writes wait meanwhile, and reads do not.
        """
        checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
        async with self._commits.paused(), self._scrubber.connect() as connection:
            # SQLite's own waiting watches one lock, which overlapping readers can hold for ever.
            # A fresh attempt needs only that the readers who began before it have finished.
            for _ in range(SCRUB_ATTEMPTS):
                busy = (await connection.exec_driver_sql(checkpoint)).scalar_one()
                if not busy:
                    return
                await asyncio.sleep(SCRUB_PAUSE)
        raise OperationalError(checkpoint, None, TimeoutError("the database is still in use"))

    async def close(self) -> None:
        await self._commits.close()
        await self._readers.dispose()
        await self._writer.dispose()


class Writer:
    """One caller's writes. It knows whether any was committed, whatever failed afterwards."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._committed = False
        self.transacted = False
        """Whether a whole transaction was committed, as any change to a gang is."""

    @property
    def committed(self) -> bool:
        return self._committed

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        async with self._database.write() as connection:
            yield connection
        self._committed = self.transacted = True

    async def write_one(
        self, statement: Statement, values: dict[str, Any], meanwhile: Meanwhile = None
    ) -> None:
        await self._database.write_one(statement, values, meanwhile)
        self._committed = True
