import logging
import shutil

import discord
import pytest
import simcord

from bot.app.client import RefereeClient
from bot.storage.upkeep import migrate
from rules.engine.dice import SeededDice
from tests.bot.club import Club
from tests.bot.payloads import faults
from tests.rules.driver import ScriptedDice


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "referee.db"
    migrate(path)
    return path


@pytest.fixture
def database(empty_database, tmp_path):
    return shutil.copy(empty_database, tmp_path / "referee.db")


@pytest.fixture
def dice(monkeypatch):
    """Scripted dice. A module that wants the seed's own overrides this with None."""
    scripted = ScriptedDice()
    monkeypatch.setattr(SeededDice, "roll", staticmethod(scripted.roll))
    monkeypatch.setattr(SeededDice, "shuffle", staticmethod(scripted.shuffle))
    return scripted


@pytest.fixture
async def club(database, dice, caplog):
    """Fails on an unanswered interaction, a logged error, or a request that breaks a limit."""
    env = simcord.Env(RefereeClient(database, shard_count=1), settle_timeout=30)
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
