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
from tests.standin import Response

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


@pytest.fixture(params=["hidden channel", "private thread"])
def out_of_reach(request, guild):
    channel = guild.add_channel()
    if request.param == "private thread":
        return guild.add_thread(channel, private=True)
    channel.hide()
    return channel


async def test_out_of_reach_there_is_one_panel_and_no_call_that_must_fail(standin, out_of_reach):
    battle = await Battle(out_of_reach).begin()
    assert {move.response for move in battle.moves} == {Response.channel_message}
    await battle.status()
    await battle.settles_on_one_panel()
    await battle.play()

    await until(out_of_reach, lambda: not battle.panels)
    await battle.assert_paid_once()
    assert not refusals(standin, out_of_reach)


async def test_out_of_reach_a_tap_trims_a_panel_whose_token_is_lost(own_standin, own_bot):
    guild = own_standin.add_guild()
    battle = await Battle(guild.add_thread(guild.add_channel(), private=True)).challenge()
    await own_bot.terminate()
    await own_bot.start()
    await own_bot.ready()
    await battle.shows(battle.lou.click(battle.panel))

    await battle.settles_on_one_panel()
    assert not refusals(own_standin, battle.channel)


async def test_a_private_thread_that_the_bot_is_added_to_is_like_any_channel(guild):
    thread = guild.add_thread(guild.add_channel(), private=True)
    battle = await Battle(thread).challenge()
    thread.add_bot()
    await battle.shows(tap := battle.lou.click(battle.panel))

    await battle.settles_on_one_panel()
    assert [call.route for call in tap.calls] == ["callback", "edit"]


async def test_a_refusal_that_nothing_foretold_is_not_earned_twice(standin, battle):
    battle.channel.has_bot = False
    await battle.status()
    await until(battle.channel, lambda: refusals(standin, battle.channel))
    for _ in range(3):
        await battle.status()
    await standin.settle()

    assert refusals(standin, battle.channel) == [50001]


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
