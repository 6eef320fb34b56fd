"""The same thing asked twice: by Discord, by one player, or by both."""

import asyncio

import pytest

from bot.battles.attack_requests import Aim, Fire, PickAttacker
from tests.faults.battle import SCENARIOS, Battle, offers, private_reply, until
from tests.faults.process import PATIENCE, on_shared_loop

pytestmark = on_shared_loop


async def test_every_event_delivered_twice_is_served_once(standin, bot, guild):
    standin.gateway.duplicate = True
    first_call = len(standin.calls)
    battle = await Battle(guild.add_channel()).begin()
    await battle.kim.autocomplete(battle.channel, "fighter out", "fighter")
    await battle.play()

    await battle.assert_paid_once()
    answered = [c.path["token"] for c in standin.calls[first_call:] if c.route == "callback"]
    assert len(answered) == len(set(answered))


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_both_players_double_click_every_move_at_once(bot, guild, scenario):
    battle = await Battle(guild.add_channel(), scenario).challenge()
    while not battle.closed:
        before, proposed = battle.saved_moves(bot.database), battle.about_to_pay()
        move = battle.next_move()
        taps = [move(player) for player in battle.players * 2]
        accepted = [tap.id for tap in taps if await battle.accepted(tap)]

        assert sorted(battle.saved_moves(bot.database)) == before + accepted
        confirmed_by_both = battle.closed and not proposed
        assert len(accepted) == (2 if confirmed_by_both else 1)
        if not battle.closed:
            await battle.settles_on_one_panel()
    await until(battle.channel, lambda: not battle.panels)
    await battle.assert_paid_once()


async def test_different_moves_at_once_all_count_and_the_newest_panel_is_live(standin, battle):
    names = ["Kim A", "Kim B", "Kim C", "Kim D"]
    standin.faults.delay("callback", 0.2)  # so that the others would overtake it if they could
    moves = [
        player.command(battle.channel, "fighter injured", fighter=name)
        for player, name in zip(battle.players * 2, names, strict=True)
    ]
    await asyncio.gather(*map(battle.shows, moves))

    await battle.settles_on_one_panel()
    assert "4 down" in "".join(battle.panel.embed_texts)


async def test_a_double_click_on_undo_takes_back_one_action(battle):
    for name in ("Kim A", "Kim B"):
        await battle.shows(battle.kim.command(battle.channel, "fighter injured", fighter=name))
    panel = battle.panel.snapshot()
    first, second = (battle.kim.click(panel, "Undo") for _ in range(2))

    await battle.shows(first)
    await private_reply(second)
    assert len((await battle.report()).undone) == 1


async def test_a_shot_that_both_players_double_click_at_once_is_rolled_once(bot, guild):
    battle = Battle(guild.add_channel())
    await battle.invite()  # with stock gangs, which are armed
    await battle.play(until=battle.in_action_phase)
    for kind in (PickAttacker, Aim, Aim, Aim):  # Attack, the attacker, the target and the weapon
        button = offers(battle.channel.messages[-1], kind.stored_as)
        await battle.kim.click(battle.channel.messages[-1], button["custom_id"]).reply(PATIENCE)
    panel, before = battle.channel.messages[-1].snapshot(), battle.saved_moves(bot.database)
    fire = offers(panel, Fire.stored_as)["custom_id"]

    taps = [player.click(panel, fire) for player in battle.players * 2]
    accepted = [tap.id for tap in taps if await battle.accepted(tap)]

    assert len(accepted) == 1
    assert battle.saved_moves(bot.database) == before + accepted


async def test_two_challenges_at_once_open_one_battle(guild):
    battle = Battle(guild.add_channel())
    starts = [player.command(battle.channel, "looters start") for player in battle.players]

    await battle.shows(starts[0])
    await private_reply(starts[1])
    assert len(battle.panels) == 1
