import gc
import logging
import os
import shutil

import discord
import pytest
import simcord

from bot.app.client import RefereeClient
from bot.storage.upkeep import migrate
from tests.bot.club import Club
from tests.bot.payloads import faults
from tests.bot.scripting import rolling
from tests.rules.driver import ScriptedDice


class BriskEnv(simcord.Env):
    """Looks sooner whether the bot has settled. simcord's 50 ms are lost at each start of a bot."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.002})


def pytest_configure():
    gc.set_threshold(50_000)  # by default, much of a run is spent looking for garbage
    # Dozens of processes are started, and without bytecode each would compile the bot anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last the whole run


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "referee.db"
    migrate(path)
    return path


@pytest.fixture
def database(empty_database, tmp_path):
    return shutil.copy(empty_database, tmp_path / "referee.db")


@pytest.fixture
def dice():
    """Scripted dice. A module that wants the seed's own overrides this with None."""
    scripted = ScriptedDice()
    with rolling(scripted):
        yield scripted


@pytest.fixture
async def club(database, dice, caplog):
    """Fails on an unanswered interaction, a logged error, or a request that breaks a limit."""
    env = BriskEnv(RefereeClient(database, shard_count=1), settle_timeout=30)
    await env.start()
    club = Club(env, database, dice)
    await env.settle()
    yield club
    requests = list(env.http_requests)
    await env.shutdown()
    await env.bot.database.close()
    env.raise_errors()
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
    assert not [fault for request in requests for fault in faults(request)]


@pytest.fixture
def manager(club):
    """Somebody with Manage Server."""
    role = club.server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    return club.join("max", role)
