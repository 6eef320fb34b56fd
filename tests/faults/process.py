"""The `referee` process, and a look at its database from outside."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.standin import BotProcess, StandIn

on_shared_loop = pytest.mark.asyncio(loop_scope="session")
"""The shared stand-in answers only while its event loop runs, so every test uses that one."""

MAIN = "bot.app.cli:main"
PATIENCE = 30
"""Seconds. Only a failing test waits this long."""


def referee(standin, folder, *arguments, **env):
    return BotProcess(standin, MAIN, *arguments, folder=folder, env=env)


def variant(standin, folder, main):
    return BotProcess(standin, f"{main.__module__}:{main.__name__}", folder=folder)


async def run_to_the_end(folder, *arguments, **env):
    """The exit code and output of a run that is not meant to last."""
    async with StandIn() as standin:  # its own, or the start would end a running bot's session
        process = referee(standin, folder, *arguments, **env)
        await process.start()
        return await process.wait(PATIENCE), process.output


def connect(database):
    return closing(sqlite3.connect(database, timeout=PATIENCE, isolation_level=None))


@contextmanager
def locked(bot):
    with connect(bot.database) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def query(database, sql, *values):
    with connect(database) as connection:
        return connection.execute(sql, values).fetchall()
