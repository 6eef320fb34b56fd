"""Several servers on one bot."""

import asyncio

from tests.faults.battle import SCENARIOS, Battle, exported_gang, private_reply
from tests.faults.process import PATIENCE, on_shared_loop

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
