"""What was erased leaves the database's files."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.exc import DBAPIError

from bot.storage.database import READERS, Database

NAME = "The Sump Rats"
SLOW_READ = """
    WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 50000)
    SELECT (SELECT count(*) FROM names), count(*) FROM counter
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bot.sqlite3"


@pytest.fixture
async def database(path):
    database = Database(path)
    await write(database, "CREATE TABLE names (name)")
    await write(database, f"INSERT INTO names VALUES ('{NAME}')")
    yield database
    await database.close()


async def write(database, sql):
    async with database.write() as connection:
        await connection.exec_driver_sql(sql)


def traces(path):
    files = path, path.with_name(f"{path.name}-wal")
    return sum(file.read_bytes().count(NAME.encode()) for file in files)


async def test_scrubbing_completes_while_every_reader_is_busy(database, path):
    done = asyncio.Event()

    async def keep_reading():
        while not done.is_set():
            async with database.read() as connection:
                await connection.exec_driver_sql(SLOW_READ)

    async with asyncio.TaskGroup() as readers:
        for _ in range(READERS):
            readers.create_task(keep_reading())
        await write(database, "DELETE FROM names")
        assert traces(path)
        await database.scrub()
        assert not traces(path)
        done.set()


async def test_scrubbing_raises_if_another_program_never_stops_reading(database, path, monkeypatch):
    monkeypatch.setattr("bot.storage.database.SCRUB_ATTEMPTS", 3)
    with closing(sqlite3.connect(path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM names")
        await write(database, "DELETE FROM names")
        with pytest.raises(DBAPIError):
            await database.scrub()

    await database.scrub()
    assert not traces(path)
