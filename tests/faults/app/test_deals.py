"""kill -9 while ransoms are being paid."""

import json

from tests.faults.battle import STASH, import_gang, private_reply, until
from tests.faults.process import PATIENCE, on_shared_loop, query

pytestmark = on_shared_loop

DEALS, RANSOM = 4, 15


async def offered_ransom(guild, database):
    """The owner of a captive, and their private card with the offer on it."""
    channel, owner = guild.add_channel(), guild.add_player("Kim")
    for player in (owner, guild.add_player("Lou")):
        await import_gang(player, channel)
    (captor,), (gang,) = query(database, "SELECT id FROM gangs ORDER BY id DESC LIMIT 2")
    capture = "json_set(sheet, '$.fighters[2].status', 'captured')"
    query(database, f"UPDATE gangs SET sheet = {capture} WHERE id = ?", gang)
    query(database, "INSERT INTO captives VALUES (NULL, ?, 'Kim C', ?, ?, 0)", gang, captor, RANSOM)
    sheet = await private_reply(owner.command(channel, "gang show"))
    agenda = await private_reply(owner.click(sheet, "After the battle"))
    card = await private_reply(owner.pick(agenda, "Deal with a captive", "Kim C"))
    return owner, card.snapshot()


def books(database):
    """For each deal: the owner's Stash, the captor's, and the captive's status."""
    gangs = [json.loads(each) for (each,) in query(database, "SELECT sheet FROM gangs ORDER BY id")]
    return {
        (owner["credits"], captor["credits"], owner["fighters"][2]["status"])
        for owner, captor in zip(gangs[::2], gangs[1::2], strict=True)
    }


async def test_a_ransom_moves_whole_or_not_at_all_and_once(own_standin, own_bot):
    guild, database = own_standin.add_guild(), own_bot.database
    deals = [await offered_ransom(guild, database) for _ in range(DEALS)]
    unpaid, paid = (STASH, STASH, "captured"), (STASH - RANSOM, STASH + RANSOM, "ready")

    taps = [owner.click(card, f"Pay {RANSOM}") for owner, card in deals * 2]
    await until(taps[0].channel, lambda: paid in books(database))
    await own_bot.kill()
    assert books(database) <= {unpaid, paid}

    await own_standin.settle(quiet=0.05)
    await own_bot.start()
    await own_bot.ready()
    for owner, card in deals:
        owner.click(card, f"Pay {RANSOM}")
    await own_standin.until(lambda: books(database) == {paid}, PATIENCE)
    await own_standin.settle(quiet=0.05)
    assert books(database) == {paid}
