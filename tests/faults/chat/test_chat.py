"""Rolls and chat push the panel up the screen."""

from tests.faults.battle import Battle, until
from tests.faults.process import on_shared_loop, variant
from tests.faults.variants import without_waiting_for_a_pause_in_the_chat

pytestmark = on_shared_loop


async def test_one_tap_on_a_roll_brings_the_panel_back(battle):
    roll = await battle.kim.command(battle.channel, "roll", dice="2D6").reply()
    await battle.shows(battle.lou.click(roll, "Back to the battle"))

    await battle.settles_on_one_panel()
    assert roll in battle.channel.messages


async def test_a_roll_with_no_battle_has_no_button(guild):
    roll = await guild.add_player("Kim").command(guild.add_channel(), "roll", dice="2D6").reply()

    assert not roll.controls


async def test_the_panel_follows_the_chat_silently_and_leaves_nothing(own_standin, tmp_path):
    async with variant(own_standin, tmp_path, without_waiting_for_a_pause_in_the_chat):
        battle = await Battle(own_standin.add_guild().add_channel()).begin()
        await battle.settles_on_one_panel()
        before = len(battle.channel.messages)

        for _ in range(3):
            buried = battle.panel
            for _ in range(4):
                battle.kim.say(battle.channel)
            await until(battle.channel, lambda buried=buried: buried not in battle.panels)
            assert battle.panel.silent
        assert len(battle.channel.messages) == before + 1
        await battle.step()
        await battle.settles_on_one_panel()
