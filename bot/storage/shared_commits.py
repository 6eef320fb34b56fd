"""Single statements, committed together if they arrive together. Nearly every action is one."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import Insert, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

Statement = Insert | Update
"""Its values go to SQLite as they are given, with no conversion or default of SQLAlchemy's."""


@dataclass(frozen=True)
class _Write:
    sql: str
    values: dict[str, Any]
    done: asyncio.Future[None]


class SharedCommits:
    """A transaction is one call to a thread, where the async engine would make a dozen."""

    def __init__(self, connect: Callable[[], sqlite3.Connection], writing: asyncio.Lock) -> None:
        self._connect = connect
        self._connection: sqlite3.Connection | None = None
        self._writing = writing
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None

    def add(self, statement: Statement, values: dict[str, Any]) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(_sql(statement, tuple(values)), values, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    async def close(self) -> None:
        if self._committing:
            await self._committing
        if connection := self._connection:
            self._connection = None
            await asyncio.get_running_loop().run_in_executor(self._thread, connection.close)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            async with self._writing:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, batch)
        except Exception as error:
            if isinstance(error, IntegrityError) and len(batch) > 1:
                for write in batch:  # one bad row must not fail the rest
                    await self._commit([write])
                return
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_exception(error)
        else:
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_result(None)

    def _transact(self, batch: list[_Write]) -> None:
        rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for write in batch:
            rows[write.sql].append(write.values)
        try:
            self._connection = self._connection or self._connect()
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                for sql, values in rows.items():
                    connection.executemany(sql, values)
        except sqlite3.Error as error:
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from error


@cache
def _sql(statement: Statement, columns: tuple[str, ...]) -> str:
    dialect = sqlite.dialect(paramstyle="named")
    return str(statement.compile(dialect=dialect, column_keys=list(columns)))
