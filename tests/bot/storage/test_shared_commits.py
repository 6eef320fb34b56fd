"""Statements that arrive together share a commit, but not each other's faults."""

import asyncio

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from bot.storage.database import Database
from bot.storage.tables import entries, servers

NEW_SERVER = insert(servers)


@pytest.fixture
async def opened(database):
    opened = Database(database)
    yield opened
    await opened.close()


def add_server(database, number):
    return database.write_one(NEW_SERVER, {"id": number, "settings": "a secret"})


async def saved(database):
    async with database.read() as connection:
        return set(await connection.scalars(select(servers.c.id)))


async def test_a_row_that_is_refused_fails_alone_and_its_values_stay_out_of_the_error(opened):
    writes = [add_server(opened, number) for number in (1, 2, 1, 3)]

    first, second, repeat, third = await asyncio.gather(*writes, return_exceptions=True)

    assert first is second is third is None
    assert isinstance(repeat, IntegrityError)
    assert "a secret" not in str(repeat)
    assert await saved(opened) == {1, 2, 3}


async def test_foreign_keys_hold(opened):
    orphan = {"battle_id": 1, "number": 0, "interaction_id": 1, "at": 0, "body": "{}"}
    with pytest.raises(IntegrityError):
        await opened.write_one(insert(entries), orphan)


async def test_a_statement_waits_for_a_transaction_however_short_sqlites_patience(
    opened, monkeypatch
):
    monkeypatch.setattr("bot.storage.database.BUSY_TIMEOUT_MS", 0)
    async with opened.write() as connection:
        await connection.execute(NEW_SERVER, {"id": 1, "settings": ""})
        waiting = add_server(opened, 2)
        assert await saved(opened) == set()
        assert not waiting.done()

    await waiting
    assert await saved(opened) == {1, 2}


async def test_a_transaction_waits_for_the_statements_before_it(opened):
    writes = [add_server(opened, number) for number in (1, 2)]
    async with opened.write() as connection:
        assert set(await connection.scalars(select(servers.c.id))) == {1, 2}
    await asyncio.gather(*writes)


async def test_a_value_that_sqlite_cannot_hold_fails_its_write_and_not_the_next(opened):
    with pytest.raises(OverflowError):
        await add_server(opened, 2**64)
    await add_server(opened, 1)
    assert await saved(opened) == {1}


async def test_closing_commits_what_is_waiting(opened):
    add_server(opened, 1)
    await opened.close()
    assert await saved(opened) == {1}
