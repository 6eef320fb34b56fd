import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.standin import Attachment, BotProcess, Response, StandIn

BARE_BOT = "tests.benchmark.bare_bot:main"


@pytest.fixture
async def standin():
    async with StandIn(shards=2) as standin:
        yield standin


@pytest.fixture
def guild(standin):
    return standin.add_guild()


@pytest.fixture
def table(guild):
    return guild.add_channel()


@pytest.fixture
def kim(guild):
    return guild.add_player("Kim")


@pytest.fixture
async def bare_bot(standin, table, tmp_path):
    async with BotProcess(standin, BARE_BOT, folder=tmp_path) as bot:
        yield bot


@pytest.fixture
async def sample_bot(standin, table, tmp_path):
    async with BotProcess(standin, "tests.standin.sample_bot:main", folder=tmp_path) as bot:
        yield bot


def rows(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT count(*) FROM taps").fetchone()[0]


async def test_clearing_the_faults_ends_a_delay(standin, bare_bot, table, kim):
    standin.faults.delay("callback", 300)
    command = kim.command(table, "tap")
    await standin.until(lambda: command.calls)
    standin.faults.clear()

    await standin.until(lambda: command.calls[0].status)


async def test_a_button_outlives_a_killed_process(bare_bot, table, kim):
    first = await kim.command(table, "tap").reply()
    assert await bare_bot.kill() == -signal.SIGKILL
    await bare_bot.start()
    await bare_bot.ready()

    tap = await kim.click(first)
    assert [(call.route, call.status) for call in tap.calls] == [("callback", 200)]
    assert (len(table.messages), rows(bare_bot)) == (2, 2)


async def test_players_on_every_shard_tap_at_once(standin, bare_bot):
    guilds = [standin.add_guild() for _ in range(20)]
    assert {(guild.id >> 22) % 2 for guild in guilds} == {0, 1}
    taps = [guild.add_player("Kim").command(guild.add_channel(), "tap") for guild in guilds]
    await asyncio.gather(*taps)
    assert rows(bare_bot) == 20


async def test_a_first_response_is_taken_once_and_only_in_time(standin, bare_bot, table, kim):
    standin.faults.rate_limit("callback")
    limited = await kim.command(table, "tap")
    assert [call.status for call in limited.calls] == [429, 200]

    standin.faults.delay("callback", 3)
    late = kim.command(table, "tap")
    with pytest.raises(TimeoutError):
        await late
    await standin.until(lambda: late.calls[0].code == 10062)

    standin.gateway.duplicate = True
    twice = await kim.command(table, "tap")
    await standin.until(lambda: [call.code for call in twice.calls] == [None, 40060])


async def test_events_missed_in_a_drop_are_replayed_once(standin, bare_bot, table, kim):
    await kim.command(table, "tap")
    with standin.gateway.dropped():
        missed = kim.command(table, "tap")
    await missed
    await bare_bot.ready()
    assert (standin.gateway.identifies, standin.gateway.resumes, rows(bare_bot)) == (2, 2, 2)

    with standin.gateway.dropped():
        standin.gateway.forget_sessions()
    await bare_bot.ready()
    assert standin.gateway.identifies == 4
    assert await bare_bot.terminate() == -signal.SIGTERM


async def test_a_wrong_token_is_rejected(standin, tmp_path):
    bot = BotProcess(standin, BARE_BOT, folder=tmp_path, env={"DISCORD_TOKEN": "wrong"})
    await bot.start()
    assert await bot.wait() == 1
    assert "LoginFailure" in bot.output


async def test_the_launcher_lets_the_bot_reach_nothing_else(standin, tmp_path):
    async with StandIn() as elsewhere:
        env = {"ELSEWHERE": f"{elsewhere.url}/api"}
        bot = BotProcess(standin, "tests.standin.sample_bot:stray", folder=tmp_path, env=env)
        await bot.start()
        assert await bot.wait() == 1
    assert "is not the stand-in" in bot.output
    assert elsewhere.calls == []


async def test_options_files_menus_and_forms(standin, sample_bot, guild, table, kim):
    role = guild.add_role("Arbitrator", manage_guild=True)
    ash = guild.add_player("Ash", roles=[role])
    given = ash.command(table, "gang give", to=ash, role=role, file=Attachment("a.csv", b"Vex"))
    reply = await given.reply()
    assert given.response is Response.deferred_channel_message
    assert (reply.content, reply.files[0].data) == ("Ash True True", b"Vex")
    assert (table.seen_by(ash), table.seen_by(kim)) == ([reply], [])

    suggested = await kim.autocomplete(table, "gang say", "words", "hi")
    assert suggested.choices == [{"name": "HI", "value": "hi"}]

    menu = await kim.command(table, "gang rename").reply()
    await kim.submit(await kim.pick(menu, "Who?", "Vex"), {"Name": "Orr", "Role": "Juve"})
    assert (menu.content, menu.controls) == ("vex: Orr, juve", [])

    dismissed = await kim.command(table, "gang dismiss").reply()
    await standin.until(lambda: dismissed.deleted)
    standin.remove_guild(guild)
    await standin.until(lambda: "Left Underhive" in sample_bot.output)
    assert "Traceback" not in sample_bot.output


@pytest.mark.parametrize(
    ("mishap", "code"),
    [
        (lambda interaction: interaction.expire(), 50027),
        (lambda interaction: interaction.channel.seen_by(interaction.player)[0].delete(), 10008),
        (lambda interaction: interaction.channel.delete(), 10003),
    ],
    ids=["token expired", "message deleted", "channel deleted"],
)
async def test_what_can_go_wrong_after_a_defer(standin, sample_bot, table, kim, mishap, code):
    standin.faults.delay("send", 0.2)
    deferred = await kim.command(table, "gang say", words="Hello")
    mishap(deferred)
    await standin.until(lambda: f"error code: {code}" in sample_bot.output)
    assert (deferred.calls[-1].route, deferred.calls[-1].code) == ("edit_reply", code)


async def test_what_a_channel_refuses(standin, sample_bot, guild, table, kim):
    async def say(channel, words="Hello"):
        return (await kim.command(channel, "gang say", words=words).reply()).content

    standin.faults.outage("send", applied=True)
    assert await say(table) == "said"
    assert [message.content for message in table.messages] == ["Hello"]  # once, by its nonce
    assert await say(table, "x" * 2001) == "50035"
    standin.faults.refuse("edit", 30046)
    assert await say(table) == "30046"

    post = guild.add_thread(guild.add_forum())
    assert await say(post) == "said"
    post.archive()
    assert await say(post) == "50083"
    table.bot_permissions.send_messages = False
    assert await say(table) == "50013"
    table.hide()
    assert await say(table) == "50001"
