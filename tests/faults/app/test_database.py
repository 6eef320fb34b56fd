"""A database that is locked, full or failing."""

import asyncio
import sys
from contextlib import contextmanager

import pytest

from tests.faults.battle import STASH, Battle, exported_gang, private_reply, until
from tests.faults.process import locked, on_shared_loop, query
from tests.standin import Response

pytestmark = on_shared_loop

DEFERRALS = (Response.deferred_channel_message, Response.deferred_message_update)


@contextmanager
def disk_full(bot):
    """The process can write to no file, its log included."""
    import resource

    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)


async def assert_told_nothing_was_saved(interaction):
    assert "nothing was saved" in (await private_reply(interaction)).text


async def deferred(*interactions):
    await until(interactions[0].channel, lambda: all(each.response for each in interactions))
    assert all(each.response in DEFERRALS for each in interactions)


async def test_a_locked_database_saves_nothing_and_says_so(bot, battle):
    saved = battle.saved_moves(bot.database)
    with locked(bot):
        move, name = battle.take_out()
        assert await exported_gang(battle.lou, battle.channel)  # readers do not wait
        assert "busy or full, so nothing was saved" in (await private_reply(move)).text

    assert battle.saved_moves(bot.database) == saved
    await battle.shows(battle.take_out()[0])
    assert battle.rolls_for(name)


@pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
async def test_a_full_disk_saves_nothing_and_says_so(bot, battle):
    saved = battle.saved_moves(bot.database)
    with disk_full(bot):
        await assert_told_nothing_was_saved(battle.take_out()[0])
        await assert_told_nothing_was_saved(
            battle.kim.command(battle.channel, "gang create", name="Second")
        )
        await battle.status()

    assert battle.saved_moves(bot.database) == saved
    await battle.play()
    await battle.assert_paid_once()  # which would have to name the gang, if Kim had two


async def test_a_database_that_fails_otherwise_is_not_called_busy_or_full(bot, battle):
    query(bot.database, "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT absent(); END")
    try:
        reply = await private_reply(battle.take_out()[0])
    finally:
        query(bot.database, "DROP TRIGGER broken")

    assert "database failed, so nothing was saved" in reply.text
    assert "no such function: absent" in bot.output


async def test_an_action_whose_commit_fails_is_not_shown_though_it_was_worded(bot, battle):
    """A deferred key lets the row in, and fails only the commit."""
    query(bot.database, "CREATE TABLE trap (id REFERENCES servers DEFERRABLE INITIALLY DEFERRED)")
    query(
        bot.database,
        "CREATE TRIGGER sprung AFTER INSERT ON entries BEGIN INSERT INTO trap VALUES (-1); END",
    )
    try:
        move, name = battle.take_out()
        await assert_told_nothing_was_saved(move)
    finally:
        query(bot.database, "DROP TRIGGER sprung")
        query(bot.database, "DROP TABLE trap")

    await battle.status()
    assert not battle.rolls_for(name)


async def test_a_payout_that_fails_half_way_pays_nobody(bot, battle):
    await battle.play(until=battle.about_to_pay)
    before = [await exported_gang(player, battle.channel) for player in battle.players]
    query(
        bot.database,
        f"CREATE TRIGGER failing BEFORE UPDATE ON gangs WHEN NEW.user_id = {battle.lou.id} "
        "BEGIN SELECT RAISE(ABORT, 'the second gang'); END",
    )
    await assert_told_nothing_was_saved(battle.lou.click(battle.panel))
    query(bot.database, "DROP TRIGGER failing")

    assert [await exported_gang(player, battle.channel) for player in battle.players] == before
    await battle.play()
    await battle.assert_paid_once()


async def test_late_public_answers_and_private_refusals_are_deferred(bot, guild):
    by_button, by_command = await asyncio.gather(
        *(Battle(guild.add_channel()).begin() for _ in range(2))
    )
    spectator = guild.add_player("Sam")
    with locked(bot):
        tap, name = by_button.take_out()
        command = by_command.kim.command(by_command.channel, "fighter out", fighter="Kim A")
        # These two queue behind the moves in their channels.
        refused_tap = spectator.click(by_button.panel)
        refused_command = spectator.command(by_command.channel, "battle undo")
        await deferred(tap, command, refused_tap, refused_command)

    for battle, move, fighter in ((by_button, tap, name), (by_command, command, "Kim A")):
        await battle.shows(move)
        assert battle.rolls_for(fighter)
        await battle.settles_on_one_panel()
        assert not any(message.loading for message in battle.channel.seen_by(battle.kim))
    for refused in (refused_tap, refused_command):
        reply = await private_reply(refused)
        assert refused.channel.seen_by(spectator).count(reply) == 1
    # Discord has deprecated filling in a placeholder by a follow-up.
    assert "followup" not in [call.route for call in refused_command.calls]


async def test_a_late_answer_replaces_the_private_message_and_survives_its_token(bot, guild):
    battle = await Battle(guild.add_channel()).begin()
    sam = guild.add_player("Sam")
    await sam.command(battle.channel, "gang create", name="Spare", credits=STASH).reply()
    question = await private_reply(sam.command(battle.channel, "gang delete"))
    with locked(bot):
        confirmed = sam.click(question, question.controls[0]["custom_id"])
        command = battle.kim.command(battle.channel, "fighter out", fighter="Kim A")
        await deferred(confirmed, command)
        command.expire()

    assert await private_reply(confirmed) is question
    assert not question.controls
    await until(battle.channel, lambda: battle.rolls_for("Kim A"))
    await battle.settles_on_one_panel()
