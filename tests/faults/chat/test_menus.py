"""A menu keeps its pick until its message is edited, and the same pick then sends nothing."""

import pytest

from tests.faults.battle import Battle, offers, private_reply, until
from tests.faults.process import on_shared_loop

pytestmark = on_shared_loop


def pick(player, message, kind, option=0):
    menu = offers(message, kind)
    return player.pick(message, menu["custom_id"], menu["options"][option]["value"])


async def is_reset(message):
    await until(message.channel, lambda: not message.picks)


async def more(battle):
    button = offers(battle.panel, "ShowMore")
    return await private_reply(battle.kim.click(battle.panel, button["custom_id"]))


async def fighter_card(battle):
    return await private_reply(pick(battle.kim, await more(battle), "ShowFighter"))


async def credit_menu_on_panel(battle):
    await battle.shows(battle.kim.command(battle.channel, "fighter out", fighter="Kim C"))
    await battle.settles_on_one_panel()
    return battle.panel


@pytest.mark.parametrize("hidden", [False, True], ids=["in sight", "hidden"])
async def test_a_private_menu_is_reset_after_a_public_result(battle, hidden):
    if hidden:
        battle.channel.hide()
    card = await fighter_card(battle)
    await battle.shows(pick(battle.kim, card, "NerveTest"))
    await is_reset(card)

    assert await pick(battle.kim, card, "NerveTest").reply()


async def test_a_private_menu_is_reset_after_a_refusal(battle):
    card = await fighter_card(battle)
    await battle.shows(battle.kim.command(battle.channel, "fighter out", fighter="Kim A"))

    for _ in range(2):
        refusal = await private_reply(pick(battle.kim, card, "NerveTest"))
        assert refusal is not card
        await is_reset(card)


async def test_a_private_menu_is_reset_after_a_form_that_is_dismissed(guild):
    battle = Battle(guild.add_channel())
    for name in ("Rats", "Bats"):
        await private_reply(battle.lou.command(battle.channel, "gang create", name=name, credits=0))
    await battle.shows(battle.kim.command(battle.channel, "looters start"))
    gangs = await private_reply(battle.lou.click(battle.panel, "Stash and absences…"))

    for _ in range(2):
        assert (await pick(battle.lou, gangs, "ShowReadiness")).form
        await is_reset(gangs)


@pytest.mark.parametrize("hidden", [False, True], ids=["in sight", "hidden"])
async def test_a_public_menu_is_reset_after_a_refusal(guild, battle, hidden):
    panel, spectator = await credit_menu_on_panel(battle), guild.add_player("Sam")
    if hidden:
        battle.channel.hide()

    for _ in range(2):
        await private_reply(pick(spectator, panel, "Credit"))
        await is_reset(panel)
    assert battle.panels == [panel]


async def test_a_reset_puts_nothing_back_on_a_panel_trimmed_meanwhile(standin, guild, battle):
    panel = await credit_menu_on_panel(battle)
    slow = panel.snapshot()
    await battle.status()
    await battle.settles_on_one_panel()
    refused = pick(guild.add_player("Sam"), slow, "Credit")

    await until(battle.channel, lambda: [call.status for call in refused.calls] == [200, 200])
    assert not panel.controls
    assert not panel.embeds


async def test_a_pick_on_the_panel_takes_one_call_and_the_trim(standin, battle):
    move = pick(battle.kim, await credit_menu_on_panel(battle), "Credit")
    await battle.shows(move)
    await standin.settle()

    assert [call.route for call in move.calls] == ["callback", "edit"]
