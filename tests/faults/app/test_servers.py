"""Several servers on one bot."""

import asyncio

from bot.app.client import ERASE_AFTER_LEAVING
from tests.faults.battle import SCENARIOS, Battle, exported_gang, private_reply
from tests.faults.process import PATIENCE, on_shared_loop, query

pytestmark = on_shared_loop


async def test_one_server_never_sees_anothers_gangs(standin, battle):
    gang = await exported_gang(battle.kim, battle.channel)
    channel = standin.add_guild().add_channel()
    kim = channel.guild.add_player("Kim", user_id=battle.kim.id)

    for command in ("gang list", "gang show", "gang export", "gang history", "standings"):
        reply = await kim.command(channel, command).reply(PATIENCE)
        assert gang["name"] not in reply.text
        assert not reply.files
    assert not (await private_reply(kim.command(channel, "gang export", gang=gang["name"]))).files
    assert not (await kim.autocomplete(channel, "gang show", "gang")).choices
    await private_reply(kim.command(channel, "battle abandon", gang=gang["name"]))

    await kim.command(channel, "gang create", name=gang["name"], credits=7).reply(PATIENCE)
    assert (await exported_gang(kim, channel))["credits"] == 7
    assert await exported_gang(battle.kim, battle.channel) == gang


async def test_each_shard_plays_a_battle(standin, bot):
    battles = [Battle(standin.add_guild().add_channel(), scenario) for scenario in SCENARIOS]
    assert {battle.channel.guild.shard for battle in battles} == {0, 1}

    await asyncio.gather(*(battle.challenge() for battle in battles))
    await asyncio.gather(*(battle.play() for battle in battles))
    for battle in battles:
        await battle.assert_paid_once()


async def server_with_a_gang(standin, name="Sump Rats"):
    guild = standin.add_guild()
    kim = guild.add_player("Kim")
    await kim.command(guild.add_channel(), "gang create", name=name, credits=7).reply(PATIENCE)
    return guild


def counting_down(bot):
    return {row[0] for row in query(bot.database, "SELECT id FROM servers WHERE left_at NOT NULL")}


async def test_a_server_left_between_two_sessions_starts_its_30_days(standin, bot):
    await standin.until(lambda: "Ready on" in bot.output, PATIENCE)  # past the sweep at its start
    left, down, *kept = [await server_with_a_gang(standin) for _ in range(4)]
    assert {guild.shard for guild in kept} == {0, 1}
    down.go_down()
    with standin.gateway.dropped():
        standin.gateway.forget_sessions()
        standin.remove_guild(left)
    await bot.ready()

    await standin.until(lambda: left.id in counting_down(bot), PATIENCE)
    assert not counting_down(bot) & {guild.id for guild in (down, *kept)}


async def test_an_erased_server_leaves_no_trace_in_the_files(standin, bot):
    name = "The Long Forgotten"
    # The journal first, or a checkpoint between the two reads would hide the name from both.
    files = bot.database.with_name(f"{bot.database.name}-wal"), bot.database

    def traces():
        return any(name.encode() in file.read_bytes() for file in files)

    guild = await server_with_a_gang(standin, name)
    standin.remove_guild(guild)
    await standin.until(lambda: guild.id in counting_down(bot), PATIENCE)
    assert traces()

    long_ago = "UPDATE servers SET left_at = left_at - ? WHERE id = ?"
    query(bot.database, long_ago, ERASE_AFTER_LEAVING, guild.id)
    standin.remove_guild(standin.add_guild())  # which sets off a sweep
    await standin.until(lambda: not traces(), PATIENCE)
