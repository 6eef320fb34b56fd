"""Reminders across an outage, a kill and a refusal."""

from bot.chat.clock import DAY
from bot.waiting.reminders import MOST_AT_ONCE
from tests.faults.battle import until
from tests.faults.process import PATIENCE, on_shared_loop, query

pytestmark = on_shared_loop

POST = "send"


async def challenge(guild):
    channel, kim, lou = guild.add_channel(), guild.add_player("kim"), guild.add_player("lou")
    await kim.command(channel, "looters start", opponent=lou).reply(PATIENCE)
    return channel


def backdate(bot, channel, days):
    sql = "UPDATE battles SET created_at = created_at - ? WHERE channel_id = ?"
    query(bot.database, sql, int(days * DAY), channel.id)


def reminders(*channels):
    return sum(each.text.startswith("⏰") for channel in channels for each in channel.messages)


async def test_reminders_outlive_a_kill_and_are_never_repeated(own_standin, own_bot):
    guild = own_standin.add_guild()
    ancient, refused, cut_off, *due = [await challenge(guild) for _ in range(MOST_AT_ONCE + 4)]
    await own_bot.kill()
    for channel, days in (ancient, 30), (refused, 8.3), (cut_off, 8.2), *((c, 8.1) for c in due):
        backdate(own_bot, channel, days)

    own_standin.faults.refuse(POST, 50013)
    own_standin.faults.outage(POST, applied=True)  # it is killed while it waits to try again
    await own_bot.start()
    await until(cut_off, lambda: reminders(cut_off))
    await own_bot.kill()
    assert " ERROR " not in own_bot.output

    await own_bot.start()
    await until(cut_off, lambda: reminders(*due) == MOST_AT_ONCE)
    await own_standin.settle(quiet=0.2)
    assert [reminders(each) for each in (ancient, refused, cut_off)] == [0, 0, 1]
    assert sorted(map(reminders, due)) == [0, *[1] * MOST_AT_ONCE]
    assert " ERROR " not in own_bot.output
