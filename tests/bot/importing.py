"""A gang as a player keeps it in YakTribe, the taps that bring it in, and a battle to enter."""

import json

from tests.bot.club import PRIMARY, controls, label

QUESTION = "Does the file include"


def ganger(name, kind="Ganger", cost=60):
    """YakTribe writes some numbers as text, and some not."""
    profile = {"s": 3, "t": 3, "w": 1, "cl": 7, "int": 7}
    history = {"xp": "0", "injuries": [], "status": "Alive"}
    return {"name": name, "type": kind, "cost": str(cost), **profile, **history}


class Manager:
    """A player's own copy of their gang."""

    def __init__(self, name, fighters, credits_):
        leader, *others = fighters
        self.name, self.credits, self.reputation = name, credits_, 1
        self.gangers = {leader: ganger(leader, "Gang Queen", 245)}
        self.gangers |= {each: ganger(each) for each in others}

    def recruit(self, name, cost):
        self.gangers[name] = ganger(name, cost=cost)
        self.credits -= cost

    def enter(self, name, **values):
        self.gangers[name] |= values

    @property
    def file(self):
        gang = {"gang_name": self.name, "gangers": list(self.gangers.values())}
        gang |= {"credits": str(self.credits), "reputation": str(self.reputation)}
        return "yaktribe.json", json.dumps({"gang": gang}).encode()


def blue(answer):
    """The label of the one blue button."""
    (button,) = (each for each in controls(answer.messages[-1]) if each.get("style") == PRIMARY)
    return label(button)


async def preview_of(player, file):
    """Upload a file, and give the blue answer if asked about battles."""
    answer = await player.slash("gang import", file=file)
    return await answer.tap(blue(answer)) if QUESTION in answer else answer


async def bring_in(player, file):
    """Import a file by the blue buttons, and return its preview."""
    preview = await preview_of(player, file)
    assert "Saved." in await preview.tap("Save")
    return preview


async def win(club, **casualties):
    """Forgotten Riches with one casket: 60 credits, 2 Reputation, and 1 more the first time.

    All who take part gain 1 XP. The casket's 2 points earn the Leader another, unless two
    casualties give the enemy as many.
    """
    await club.begin("riches", edition="2018")
    await club.kim.slash("claim casket")
    club.script("Loot", 6)
    for name, d66 in casualties.items():
        club.script("Lasting Injury", *d66)
        await club.kim.slash("fighter out", fighter=name)
    await club.finish()


async def exported(player, name):
    return name, await (await player.slash("gang export")).file(name)


def by_name(gang, field):
    return {each["name"]: each.get(field) for each in gang["fighters"]}
