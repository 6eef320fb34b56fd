"""A scenario's upload and Other's form, as Discord delivers them."""

from discord import Permissions

from tests.bot.own_scenarios import PUMP_HOUSE
from tests.faults.battle import attached, private_reply
from tests.faults.process import PATIENCE, on_shared_loop
from tests.standin import Attachment

pytestmark = on_shared_loop


async def test_an_uploaded_scenario_is_saved_and_comes_back_unchanged(guild):
    channel = guild.add_channel()
    ada = guild.add_player("ada", permissions=Permissions(manage_guild=True))
    file = Attachment("pump house.toml", PUMP_HOUSE.encode())

    preview = await private_reply(ada.command(channel, "scenario import", file=file))
    await ada.click(preview, "Save").reply(PATIENCE)

    exporting = ada.command(channel, "scenario export", scenario="pump")
    assert await attached(exporting, ".toml") == file.data


async def test_others_form_sent_twice_makes_one_challenge_and_pings_only_the_opponent(guild):
    channel, kim, lou = guild.add_channel(), guild.add_player("kim"), guild.add_player("lou")
    opener = kim.command(channel, "battle start", scenario="Other", opponent=lou)
    await opener
    typed = {"The scenario's name": f"@everyone <@{kim.id}>"}

    challenge = await kim.submit(opener, typed).reply(PATIENCE)
    repeat = await private_reply(kim.submit(opener, typed))

    assert list(challenge.notifications) == [lou.id]
    assert "already has a battle or a challenge" in repeat.content
