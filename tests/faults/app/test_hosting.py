"""Starting, stopping, and what the host reads in the log."""

import asyncio
import re
import shutil

import pytest
from discord import Permissions

from bot.storage.upkeep import migrate
from tests.faults.battle import Battle, private_reply, until
from tests.faults.process import (
    PATIENCE,
    locked,
    on_shared_loop,
    query,
    referee,
    run_to_the_end,
    variant,
)
from tests.faults.variants import on_an_old_sqlite
from tests.standin import StandIn
from tests.standin.certificates import self_signed
from tests.standin.gateway import Trouble

pytestmark = on_shared_loop


def assert_one_sentence(code, output, naming):
    said = [line for line in output.splitlines() if " INFO " not in line]
    assert code == 1
    assert len(said) == 1, output
    assert naming in said[0]
    assert said[0].endswith(".")


@pytest.mark.parametrize("token", ["", "not-the-token"], ids=["missing", "rejected"])
async def test_a_bad_token_gives_one_sentence(tmp_path, token):
    assert_one_sentence(*await run_to_the_end(tmp_path, DISCORD_TOKEN=token), "DISCORD_TOKEN")


async def test_a_token_reset_while_running_gives_one_sentence(own_standin, own_bot):
    own_standin.token = "another"
    own_standin.gateway.cut()
    assert_one_sentence(await own_bot.wait(), own_bot.output, "DISCORD_TOKEN")


async def test_a_token_reset_during_an_outage_gives_one_sentence(own_standin, own_bot):
    own_standin.token = "another"
    own_standin.gateway.troubles.append(Trouble.CLOSED_BEFORE_HELLO)
    own_standin.gateway.cut()
    assert_one_sentence(await own_bot.wait(), own_bot.output, "DISCORD_TOKEN")


async def test_a_refusal_at_the_start_gives_one_sentence(own_standin, tmp_path):
    own_standin.faults.refuse("sync_commands", 50001)
    bot = referee(own_standin, tmp_path)
    await bot.start()
    assert_one_sentence(await bot.wait(), bot.output, "code 50001")


async def test_a_settings_file_in_utf_16_gives_one_sentence(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=from-powershell", encoding="utf-16")
    assert_one_sentence(*await run_to_the_end(tmp_path), "UTF-8")


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes a certificate with openssl")
async def test_a_missing_root_certificate_is_named_with_a_cure_that_works(tmp_path):
    certificate, context = self_signed(tmp_path)
    async with StandIn(tls=context) as standin:
        bot = referee(standin, tmp_path)
        await bot.start()
        assert_one_sentence(await bot.wait(), bot.output, "Install Certificates.command")
        assert "SSL_CERT_FILE" in bot.output

        async with referee(standin, tmp_path, SSL_CERT_FILE=str(certificate)):
            assert standin.gateway.ready


async def test_an_old_sqlite_gives_one_sentence_before_any_login(own_standin, tmp_path):
    bot = variant(own_standin, tmp_path, on_an_old_sqlite)
    await bot.start()
    assert_one_sentence(await bot.wait(), bot.output, "3.35 or later")
    assert not own_standin.calls


async def test_an_unwritable_path_gives_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    path = str(tmp_path / "file" / "referee.db")  # not even root can write below a file
    assert_one_sentence(*await run_to_the_end(tmp_path, DATABASE_PATH=path), path)


async def test_a_second_referee_on_one_database_gives_one_sentence(bot, tmp_path):
    second = await run_to_the_end(tmp_path, DATABASE_PATH=str(bot.database))
    assert_one_sentence(*second, "Another referee")


async def test_a_migration_that_fails_keeps_the_referee_from_starting(tmp_path):
    migrate(path := tmp_path / "referee.db")
    query(path, "UPDATE alembic_version SET version_num = '0001'")  # whose next tables it has

    code, output = await run_to_the_end(tmp_path, DATABASE_PATH=str(path))

    assert code == 1
    assert "Cannot write the database" in output
    assert "has not started" in output
    assert query(path, "SELECT * FROM alembic_version") == [("0001",)]


def not_a_database(path):
    path.write_text("Vex, Leader, 245\n" * 100)


def from_a_newer_release(path):
    migrate(path)
    query(path, "UPDATE alembic_version SET version_num = 'future'")


def another_programs(path):
    query(path, "PRAGMA journal_mode = WAL")
    query(path, "CREATE TABLE bookmarks (url)")


@pytest.mark.parametrize(
    ("make", "naming"),
    [
        (not_a_database, "not a database"),
        (from_a_newer_release, "newer release"),
        (another_programs, "another program"),
    ],
)
async def test_a_file_that_cannot_be_used_is_left_alone(tmp_path, make, naming):
    make(path := tmp_path / "referee.db")
    before = path.read_bytes()
    assert_one_sentence(*await run_to_the_end(tmp_path, DATABASE_PATH=str(path)), naming)
    assert path.read_bytes() == before


async def test_sigterm_finishes_what_is_under_way_and_starts_nothing(own_standin, own_bot):
    guild = own_standin.add_guild()
    battle, other = await asyncio.gather(*(Battle(guild.add_channel()).begin() for _ in range(2)))
    with locked(own_bot):
        move, name = battle.take_out()
        await private_reply(other.kim.command(other.channel, "help"))  # so the move has arrived
        stopping = asyncio.create_task(own_bot.terminate())
        await until(battle.channel, lambda: "Stopping" in own_bot.output)
        assert "nothing was saved" in (await private_reply(other.take_out()[0])).text

    assert await stopping == 0
    assert battle.rolls_for(name)
    assert battle.panels == battle.channel.messages[-1:]
    assert not list(own_bot.database.parent.glob("*-wal"))  # the one file holds it all
    assert battle.saved_moves(own_bot.database)[-1] == move.id
    assert own_standin.gateway.close_codes == [1000]  # so Discord shows it offline at once
    assert all(" INFO " in line for line in own_bot.output.splitlines())


async def test_a_crash_loop_waits_before_the_last_logins_and_can_be_stopped(own_standin, tmp_path):
    own_standin.gateway.logins_left = 3
    bot = referee(own_standin, tmp_path)
    await bot.start()
    try:
        await own_standin.until(lambda: "logins are left" in bot.output, PATIENCE)
    finally:
        code = await bot.terminate()
    assert (code, own_standin.gateway.identifies) == (0, 0)


async def test_the_invite_asks_for_just_what_the_channel_routes_need(bot, guild):
    link = re.search(r"scope=bot\+applications\.commands&permissions=(\d+)", bot.output)
    assert Permissions(int(link[1])) == guild.add_channel().bot_permissions


async def test_a_server_that_the_bot_is_not_in_is_given_the_invite(standin, bot, guild):
    await standin.until(lambda: "Ready on" in bot.output, PATIENCE)
    channel, kim = guild.add_channel(), guild.add_player("Kim")
    standin.remove_guild(guild)

    link = re.search(r"Invite the referee with (\S+)", bot.output)[1]
    assert f"<{link}>" in (await private_reply(kim.command(channel, "help"))).text


async def test_the_log_holds_no_token_or_seed_even_in_errors(own_standin, own_bot):
    battle = await Battle(own_standin.add_guild().add_channel()).begin()
    channel, kim = battle.channel, battle.kim

    async def logs_an_error(provoke):
        start = len(own_bot.output)
        provoke()
        await until(channel, lambda: re.search(" (ERROR|WARNING) ", own_bot.output[start:]))

    # aiohttp quotes the URL of a reply that it cannot parse, and discord.py logs the error.
    own_standin.faults.hang_up("callback", b"not HTTP\r\n\r\n")
    await logs_an_error(lambda: kim.autocomplete(channel, "fighter out", "fighter"))
    await logs_an_error(lambda: kim.command(channel, "help").expire())
    # pydantic quotes what it cannot parse.
    query(own_bot.database, "UPDATE battles SET terms = seed")
    await logs_an_error(lambda: kim.command(channel, "battle report"))
    await own_bot.terminate()

    [(seed,)] = query(own_bot.database, "SELECT seed FROM battles")
    assert "Traceback" in own_bot.output
    for secret in (own_standin.token, seed, *own_standin.interactions):
        assert secret not in own_bot.output
