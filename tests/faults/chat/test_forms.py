"""Discord leaves a form open when its answer is lost, and the player submits it again."""

from tests.faults.battle import exported_gang, private_reply
from tests.faults.process import on_shared_loop

pytestmark = on_shared_loop


async def test_a_change_to_the_stash_counts_once_for_each_form(guild):
    channel, kim = guild.add_channel(), guild.add_player("kim")
    await private_reply(kim.command(channel, "gang create", name="Rats", credits=100))

    for stash in (140, 180):
        opener = kim.command(channel, "gang edit")
        await opener
        await private_reply(kim.submit(opener, {"Credits in the Stash": "+40"}))
        repeat = await private_reply(kim.submit(opener, {"Credits in the Stash": "+40"}))

        assert "not counted again" in repeat.content
        assert (await exported_gang(kim, channel))["credits"] == stash
