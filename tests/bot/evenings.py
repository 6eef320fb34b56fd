"""Two whole battles of six rounds, played with buttons and menus alone after the start command.

Each has casualties, a mistake that is undone, a casualty recorded late and a gang that bottles.
They run in simcord, where the taps are counted, and in the browser. A crew is given as its
fighters' names: the Leader, two Champions, then Gangers.
"""

from rules.campaign.stock import stock_gang

FAIL = (1, 2)


def stock_crew(gang):
    return [fighter.name for fighter in stock_gang(gang).fighters]


async def takedown(player, victim, by):
    await player.record("Out", victim)
    await player.pick("Who took out", by)


async def late_takedown(player, victim, by):
    await player.tap("More")
    await player.record("Out", victim, on=player.screen)
    await player.pick("Who took out", by)


async def mistake(player, wrong, right):
    await player.record("Down", wrong)
    await player.tap("Undo")
    await player.record("Down", right)


async def open_casket(player, fighter, number):
    await player.tap("Caskets")
    await player.pick("Who tries", fighter, on=player.screen)
    await player.pick("Bypass", f"Casket {number}", on=player.screen)
    if "(assumed). Is that right?" in player.screen.content:
        await player.tap("Yes", on=player.screen)


async def looters(club, raiders, locals_):
    kim, lou = club.kim, club.lou
    club.script("Defending crew", 2)
    club.script("Lasting Injury", 3, 4, 2, 1, 5, 2, 6, 6, 1, 5)
    club.script("Reinforcement", 2, 5, 4)
    club.script("Priority", 4, 2, 3, 5, 6, 1, 2, 2, 5, 3, 1, 4)
    club.script("Loot", 3, 1, 2)
    await kim.slash("looters start")
    await club.until("Round 2 · Action phase")

    await takedown(kim, locals_[3], by=raiders[1])
    await open_casket(kim, raiders[4], 1)
    await club.until("Round 3 · Action phase")

    await mistake(lou, wrong=raiders[5], right=raiders[6])
    await takedown(lou, raiders[3], by=locals_[0])
    club.script("Recovery", 1)
    await club.until("Round 4 · Action phase")

    await takedown(kim, locals_[1], by=raiders[0])
    await kim.tap("End Action phase")
    await late_takedown(kim, locals_[4], by=raiders[2])
    await kim.tap("Claim 1")
    await club.until("Round 5 · Action phase")

    await kim.record("Down", locals_[2])
    await kim.tap("End Action phase")
    await kim.tap("Claim 2")
    await club.until(f"{club.gang_names[1]}: your End phase")
    club.script("Bottle test", 5, 4)
    club.script("Cool check", 4, 4, *FAIL * 10)
    await club.until("led by example")
    await lou.pick("In range", locals_[2])
    await club.until("Round 6 · Action phase")

    await kim.tap("End Action phase")
    await kim.tap("Claim 3")
    await kim.record("Escape", raiders[0], raiders[4])
    club.script("Cool check", *FAIL * 10)
    await club.until("Battle report")


async def riches(club, first, second):
    kim, lou = club.kim, club.lou
    club.script("Crew size", 3, 4)
    club.script("Lasting Injury", 4, 1, 5, 4, 2, 3, 6, 2, 1, 1)
    club.script("Priority", 4, 2, 3, 5, 6, 1, 2, 2, 5, 3, 1, 4)
    club.script("Loot", 5, 2, 4, 1, 3)
    await kim.slash("riches start")
    await club.until("place casket 2")
    for player, tile in (
        (lou, "North-west"),
        (kim, "South-east"),
        (lou, "North-east"),
        (kim, "South-west"),
    ):
        await player.tap(tile)
    await club.until("Round 2 · Action phase")

    club.script("Horrors in the Dark", 3, 5, 1)
    await kim.record("Horrors", first[5], second[5])
    await takedown(kim, second[3], by=first[1])
    await club.until("Round 3 · Action phase")

    await lou.record("Horrors", second[6])
    await club.until("play the Action phase")
    await mistake(lou, wrong=first[4], right=first[3])
    club.script("Recovery", 2)
    await club.until("Round 4 · Action phase")

    await kim.tap("Caskets")
    await kim.tap("2 is in zone A", on=kim.screen)
    await takedown(lou, first[2], by=second[0])
    await kim.tap("End Action phase")
    await late_takedown(kim, second[4], by=first[0])
    await club.until("Round 5 · Action phase")

    await lou.tap("Caskets")
    await lou.tap("3 is in zone B", on=lou.screen)
    await club.until(f"{club.gang_names[1]}: your End phase")
    await lou.tap("Bottle out")
    club.script("Cool check", 4, 4, *FAIL * 10)
    await lou.tap("Bottle out", on=lou.screen)
    await club.until("Round 6 · Action phase")

    await kim.tap("Caskets")
    await kim.tap("1 is in zone A", on=kim.screen)
    await club.until("Battle report")
