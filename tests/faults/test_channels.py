"""Messages and channels that are deleted, archived or hidden, and battles that must stay apart."""

import asyncio

import pytest

from tests.faults.battle import (
    REPUTATION,
    SCENARIOS,
    STASH,
    Battle,
    exported_gang,
    private_reply,
    until,
)
from tests.faults.process import on_shared_loop

pytestmark = on_shared_loop


def refusals(standin, channel):
    calls = (call for call in standin.calls if call.path.get("channel") == str(channel.id))
    return [call.code for call in calls if call.code]


async def test_status_replaces_a_deleted_panel(standin, battle):
    battle.panel.delete()
    await battle.status()
    await battle.step()

    await battle.settles_on_one_panel()
    await until(battle.channel, lambda: refusals(standin, battle.channel) == [10008])


@pytest.mark.parametrize("deleted", ["thread", "parent"])
async def test_a_deleted_channels_gangs_are_freed_from_another(guild, deleted):
    parent, elsewhere = guild.add_channel(), guild.add_channel()
    battle = await Battle(guild.add_thread(parent)).begin()
    await battle.step()
    {"thread": battle.channel, "parent": parent}[deleted].delete()
    battle.channel = elsewhere
    await private_reply(battle.kim.command(elsewhere, "riches start"))

    battle.lou.command(elsewhere, "battle abandon")
    await until(elsewhere, lambda: elsewhere.messages)

    for player in battle.players:
        gang = await exported_gang(player, elsewhere)
        assert (gang["credits"], gang["reputation"]) == (STASH, REPUTATION)
        assert {fighter["status"] for fighter in gang["fighters"]} == {"ready"}
    await battle.shows(battle.kim.command(elsewhere, "riches start"))
    await battle.shows(battle.lou.click(battle.panel))


async def test_a_channel_deleted_before_the_answer_loses_nothing(bot, battle):
    move, _ = battle.take_out()
    battle.channel.delete()

    await until(battle.channel, lambda: 10003 in [call.code for call in move.calls])
    assert battle.saved_moves(bot.database)[-1] == move.id


async def test_a_panel_stuck_in_an_archived_thread_is_harmless(standin, bot, guild):
    battle = await Battle(guild.add_thread(guild.add_channel())).begin()
    await battle.settles_on_one_panel()
    stuck = battle.panel
    battle.channel.archive()
    await battle.shows(battle.kim.click(stuck))
    await until(battle.channel, lambda: refusals(standin, battle.channel) == [50083])
    battle.channel.archive(False)

    saved = battle.saved_moves(bot.database)
    await private_reply(battle.kim.click(stuck))
    assert battle.saved_moves(bot.database) == saved
    await battle.step()


async def test_a_hidden_channel_keeps_one_panel_with_no_call_that_must_fail(standin, guild):
    channel = guild.add_channel()
    channel.hide()
    battle = await Battle(channel).begin()
    await battle.settles_on_one_panel()
    await battle.status()  # a command cannot reach the panel before it, which stays
    stuck = battle.panels[0]
    await battle.play()

    await until(channel, lambda: battle.panels == [stuck])
    await battle.assert_paid_once()
    assert not refusals(standin, channel)


async def test_two_threads_and_a_forum_post_stay_apart(bot, guild):
    parent = guild.add_channel()
    places = [guild.add_thread(each) for each in (parent, parent, guild.add_forum())]
    battles = [Battle(place, SCENARIOS[n % 2], seed=n) for n, place in enumerate(places)]
    await asyncio.gather(*(battle.begin() for battle in battles))

    first, second, _ = battles
    await private_reply(first.kim.command(parent, "battle status"))
    await private_reply(first.kim.click(second.panel))
    await asyncio.gather(*(battle.play() for battle in battles))

    assert not parent.messages
    for battle in battles:
        await battle.assert_paid_once()
        assert set(battle.saved_moves(bot.database)) <= {move.id for move in battle.moves}
