"""Battles that leave something to do."""

from tests.bot.importing import Manager, bring_in

CRITICAL, CAPTURED = (6, 1), (5, 5)


async def fight(club, d66, victim="Bolt", stash=100):
    """Kim's Irons lose a fighter to this Lasting Injury against Lou's stock gang, the Sump Dogs.

    Returns the file that the Irons came from.
    """
    manager = Manager("Irons", ["Vex", "Ash", "Bolt"], stash)
    manager.enter("Ash", type="Champion")
    manager.enter("Bolt", cost="85")
    await bring_in(club.kim, manager.file)
    await club.begin(edition="2023")
    club.script("Lasting Injury", *d66)
    club.script("Escape from capture", 1)
    await club.kim.slash("fighter out", fighter=victim)
    await club.finish()
    return manager.file


async def agenda(player):
    return await (await player.slash("gang show")).tap("After the battle")


async def captive_card(player, name="Bolt"):
    return await (await agenda(player)).pick("Deal with a captive", name)


async def ask_ransom(player, price):
    return await (await (await captive_card(player)).tap("Ask a ransom")).submit(price=str(price))


async def waive_rescue(player, name="Bolt"):
    question = await (await captive_card(player, name)).tap("Waive")
    await question.tap("Waive")


async def fighter(player, name="Bolt"):
    return next(each for each in (await player.gang())["fighters"] if each["name"] == name)


async def stash(player):
    return (await player.gang())["credits"]
