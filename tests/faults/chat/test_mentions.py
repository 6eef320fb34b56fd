"""A lock screen shows the start of a ping. A mention that is no ping can show as a number."""

import pytest

from tests.faults.battle import SCENARIOS, Battle, private_reply, until
from tests.faults.process import PATIENCE, on_shared_loop
from tests.standin.messages import LOCK_SCREEN

pytestmark = on_shared_loop


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_a_call_to_move_comes_first_and_no_record_keeps_a_mention(guild, scenario):
    battle = await Battle(guild.add_channel(), scenario).challenge()
    await battle.play()
    await until(battle.channel, lambda: not battle.panels)

    challenge, *records = battle.channel.messages
    assert list(challenge.notifications) == [battle.lou.id]
    calls = [message for message in records if message.notifications]
    assert any("🎲" in each.content and len(each.content) > LOCK_SCREEN for each in calls)
    for message in calls:
        assert all(f"<@{user}>, " in shown for user, shown in message.notifications.items())
    assert not [message.text for message in records if message.raw_ids]


async def test_whoever_declines_a_challenge_is_named_without_a_mention(guild):
    channel, kim, lou = guild.add_channel(), guild.add_player("kim"), guild.add_player("*lou*")
    challenge = await kim.command(channel, "looters start", opponent=lou).reply(PATIENCE)

    answer = await lou.click(challenge, "Decline or withdraw").reply(PATIENCE)

    assert r"\*lou\* declines" in answer.text


async def test_players_are_named_without_mentions(guild):
    channel, kim, lou = guild.add_channel(), guild.add_player("*kim*"), guild.add_player("lou")
    await private_reply(kim.command(channel, "gang create", name="Rats"))

    for path, options in ("standings", {}), ("gang list", {"player": kim}):
        answer = await lou.command(channel, path, **options).reply(PATIENCE)

        assert r"\*kim\*" in answer.text
        assert not answer.raw_ids


@pytest.mark.parametrize("why", ["the player has left", "Discord does not answer"])
async def test_the_standings_do_without_a_name(guild, why):
    channel, kim, lou = guild.add_channel(), guild.add_player("kim"), guild.add_player("lou")
    await private_reply(kim.command(channel, "gang create", name="Rats"))
    if why == "the player has left":
        guild.players.remove(kim)
    else:
        guild.available = False

    answer = await lou.command(channel, "standings").reply(PATIENCE)

    assert "**Rats**\n" in answer.text
