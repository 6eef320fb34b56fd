"""Discord is slow, failing or out of reach."""

import math

import pytest

from tests.faults.battle import Battle, exported_gang, private_reply, until
from tests.faults.process import PATIENCE, on_shared_loop, referee, variant
from tests.faults.variants import giving_up_sooner
from tests.standin.gateway import Trouble

pytestmark = on_shared_loop


async def assert_shown_once(bot, battle, move, name):
    """The casualty is saved and has one message, which the next panel neither repeats nor joins."""
    await until(battle.channel, lambda: battle.rolls_for(name))
    rolls = battle.rolls_for(name)
    assert battle.saved_moves(bot.database)[-1] == move.id
    await battle.status()
    await battle.settles_on_one_panel()
    assert battle.rolls_for(name) == rolls
    assert sum(rolls[0] in message.content for message in battle.channel.messages) == 1


@pytest.mark.parametrize(
    ("fault", "options"),
    [
        ("rate_limit", {"times": 2}),
        ("outage", {}),
        ("outage", {"applied": True}),
        ("hang_up", {}),
        ("hang_up", {"applied": True}),
    ],
    ids=["429", "5xx", "5xx after the answer arrived", "cut off", "cut off after it arrived"],
)
async def test_an_answer_that_fails_at_first_is_shown_once(standin, bot, battle, fault, options):
    getattr(standin.faults, fault)("callback", **options)
    await assert_shown_once(bot, battle, *battle.take_out())


async def test_a_private_answer_outlives_a_broken_connection(standin, battle):
    standin.faults.hang_up("callback")
    assert await exported_gang(battle.kim, battle.channel)


async def test_an_expired_token_sends_the_answer_to_the_channel_once(standin, bot, battle):
    standin.faults.outage("send", applied=True)  # so it is sent twice, with one nonce
    move, name = battle.take_out()
    move.expire()
    await assert_shown_once(bot, battle, move, name)
    assert move.response is None


async def test_an_answer_that_stalls_does_not_hold_up_the_battle(own_standin, tmp_path):
    async with variant(own_standin, tmp_path, giving_up_sooner) as bot:
        battle = await Battle(own_standin.add_guild().add_channel()).begin()
        await battle.settles_on_one_panel()
        own_standin.faults.delay("callback", 300)
        await assert_shown_once(bot, battle, *battle.take_out())
        assert " ERROR " not in bot.output


async def test_a_player_is_told_that_a_message_was_rejected_but_saved(standin, bot, battle):
    for route in ("callback", "send"):
        standin.faults.refuse(route, 50035)
    move, name = battle.take_out()

    assert "action was saved" in (await private_reply(move)).text
    await battle.status()
    await assert_shown_once(bot, battle, move, name)


async def test_a_trim_that_is_rate_limited_keeps_nobody_waiting(standin, battle):
    standin.faults.rate_limit("edit", retry_after=0.5, times=math.inf)
    for _ in range(3):
        await battle.step()
    standin.faults.clear()
    await battle.settles_on_one_panel()


async def test_a_move_made_while_the_gateway_is_down_is_served_on_resuming(standin, bot, battle):
    gateway = standin.gateway
    identifies, resumes = gateway.identifies, gateway.resumes
    with gateway.dropped():
        move, name = battle.take_out()

    await assert_shown_once(bot, battle, move, name)
    await bot.ready()
    assert (gateway.identifies, gateway.resumes) == (identifies, resumes + gateway.shards)


async def test_play_goes_on_in_a_new_session_without_registering_again(standin, bot, battle):
    with standin.gateway.dropped():
        standin.gateway.forget_sessions()
    await bot.ready()

    await battle.play()
    await battle.assert_paid_once()
    assert [call.route for call in standin.calls].count("sync_commands") == 1


async def test_play_goes_on_after_every_kind_of_gateway_trouble(own_standin, own_bot):
    battle = await Battle(own_standin.add_guild().add_channel()).begin()
    gateway = own_standin.gateway
    gateway.troubles.extend([Trouble.UNAVAILABLE, Trouble.CLOSED_BEFORE_HELLO, *Trouble])
    gateway.cut()
    await own_bot.ready()

    assert not gateway.troubles
    await assert_shown_once(own_bot, battle, *battle.take_out())
    assert "Traceback" not in own_bot.output


async def test_a_start_in_an_outage_waits_for_its_end(own_standin, tmp_path):
    faults = own_standin.faults
    for route in ("login", "application", "sync_commands", "gateway"):
        faults.outage(route, 503)
        faults.outage(route, 429)  # with no Via header, as from Cloudflare
        faults.hang_up(route, b"not HTTP\r\n\r\n")
    own_standin.gateway.troubles.extend(Trouble)

    async with referee(own_standin, tmp_path) as bot:
        guild = own_standin.add_guild()
        assert await private_reply(guild.add_player("Kim").command(guild.add_channel(), "help"))
        assert "Discord is unavailable (HTTP 503), so trying again" in bot.output
        assert " ERROR " not in bot.output


async def test_a_gateway_that_refuses_sessions_cannot_use_up_the_logins(own_standin, own_bot):
    gateway = own_standin.gateway
    gateway.logins_left = 502
    gateway.troubles.extend([Trouble.SESSION_REFUSED] * 10)
    gateway.cut()
    await own_standin.until(lambda: "logins are left" in own_bot.output, PATIENCE)

    assert await own_bot.terminate() == 0
    assert gateway.logins_left == 499


async def test_sigterm_stops_a_bot_that_is_waiting_to_start(own_standin, tmp_path):
    own_standin.faults.outage("login", 503, times=math.inf)
    bot = referee(own_standin, tmp_path)
    await bot.start()
    try:
        await own_standin.until(lambda: "trying again" in bot.output or not bot.running, PATIENCE)
    finally:
        code = await bot.terminate()
    assert code == 0
    assert " ERROR " not in bot.output


async def test_sigterm_does_not_wait_for_a_silent_gateway(own_standin, own_bot):
    own_standin.gateway.go_silent()
    assert await own_bot.terminate() == 0
