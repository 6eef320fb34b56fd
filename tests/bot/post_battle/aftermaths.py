"""Battles that leave something to do."""

ROSTER = "Vex, leader, 200\nAsh, champion, 150\nBolt, ganger, 85\nCog, ganger, 50"
CRITICAL, CAPTURED = (6, 1), (5, 5)


async def fight(club, d66, victim="Bolt", credits_=100):
    """Kim's Irons lose one fighter to this Lasting Injury, against Lou's stock gang."""
    await club.kim.paste("Irons", ROSTER, credits=str(credits_))
    await club.begin("Stand-off", edition="2023")
    club.script("Lasting Injury", *d66)
    club.script("Escape from capture", 1)
    await club.kim.slash("fighter out", fighter=victim)
    return await club.finish()


def fighter(gang, name):
    return next(each for each in gang["fighters"] if each["name"] == name)
