"""What Discord does to a command's options, a form's boxes and a file's name."""

import pytest

from tests.faults.battle import exported_gang, private_reply
from tests.faults.process import PATIENCE, on_shared_loop
from tests.standin import Attachment

pytestmark = on_shared_loop


async def first_label(player, channel, path, option, **others):
    suggested = await player.autocomplete(channel, path, option, **others)
    return suggested.choices[0]["name"]


async def test_a_pasted_gang_command_sends_labels_for_values(guild):
    channel, kim = guild.add_channel(), guild.add_player("kim")
    await private_reply(kim.command(channel, "gang create", name="Rats"))
    await private_reply(kim.command(channel, "gang fighter add", name="Vex"))
    path = "gang fighter edit"
    labels = {each: await first_label(kim, channel, path, each) for each in ("gang", "fighter")}

    await private_reply(kim.command(channel, path, xp=4, **labels))

    assert (await exported_gang(kim, channel))["fighters"][0]["xp"] == 4


async def test_a_pasted_correction_sends_labels_for_values(battle):
    kim, channel = battle.kim, battle.channel
    label = await first_label(kim, channel, "battle correct", "subject", what="Add XP")
    options = {"what": "Add XP", "subject": label, "value": "2", "reason": "A card"}

    proposal = await kim.command(channel, "battle correct", **options).reply(PATIENCE)

    assert "+2 XP" in proposal.text


async def test_a_form_with_a_blank_reason_is_not_answered_with_a_form(battle):
    kim = battle.kim
    opener = kim.command(battle.channel, "battle correct", what="Add XP", subject="Kim A")
    await opener

    refusal = await private_reply(kim.submit(opener, {"Add XP": "1", "Reason": " "}))

    assert "needs its value and a reason" in refusal.content


@pytest.mark.parametrize("name", ["St. Ives Boys", "St.Ives"])
async def test_a_gang_takes_the_whole_of_its_files_name(guild, name):
    channel, kim = guild.add_channel(), guild.add_player("kim")
    file = Attachment(f"{name}.csv", b"Name,Role\nVex,Leader\nStash: 0")

    preview = await private_reply(kim.command(channel, "gang import", file=file))
    await private_reply(kim.click(preview))

    assert (await exported_gang(kim, channel))["name"] == name
