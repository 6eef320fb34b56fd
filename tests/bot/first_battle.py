"""The battle that docs/first-battle.md walks through, tap for tap."""


async def first_battle(club):
    await set_up(club)
    await first_action_phase(club)
    await first_end_phase(club)
    await later_rounds(club)
    await close(club)


async def set_up(club):
    rats, dogs = club.kim, club.lou
    club.script("Defending crew", 2)
    club.script("Priority", 4, 2, 3, 5, 6, 1)
    await rats.slash("looters start")
    await dogs.tap("Accept")
    await rats.tap("Zone Mortalis")
    await rats.tap("Suggested crew")
    await dogs.tap("Done")
    await rats.tap("South")
    await rats.tap("Begin round 1")


async def first_action_phase(club):
    rats, dogs = club.kim, club.lou
    club.script("Hit", 5)
    club.script("Firepower", 2)
    club.script("Wound", 4)
    club.script("Save", 3)
    club.script("Injury", 3)
    for label in ("Attack", "Axle", "Pox", "Autogun", "Short, partial"):
        await rats.tap(label)

    club.script("Lasting Injury", 3, 4)
    await dogs.record("Out", "Dent")
    await dogs.pick("Who took out Dent?", "Murk")
    await rats.tap("End Action phase")


async def first_end_phase(club):
    club.script("Reinforcement", 4)
    club.script("Bottle test", 3, 5, 2)
    club.script("Recovery", 1)
    await club.kim.tap("Nothing more leaves")
    await club.lou.tap("Roll")


async def later_rounds(club):
    for caskets in (["Claim 1"], ["Claim 2", "Claim 3"]):
        await club.kim.tap("End Action phase")
        for label in caskets:
            await club.kim.tap(label)
        await club.until("Action phase")


async def close(club):
    rats, dogs = club.kim, club.lou
    club.script("Loot", 3, 1, 2)
    await rats.slash("battle end")
    await dogs.tap("Agree")
    await rats.tap("Confirm the tally")
    await dogs.tap("Agree")
