"""Two players fight, correct and re-import at random, and keep their own books from the rewards."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest

from tests.bot.club import Player
from tests.bot.importing import Manager, bring_in, by_name

BATTLES = 4
D66 = [(1, 1), (2, 1), (3, 5), (4, 6), (5, 2), (6, 6)]


@dataclass
class Rewards:
    """What the channel was told that a gang gained."""

    credits: int
    reputation: int
    xp: Counter
    dead: set

    @classmethod
    def read(cls, text, gang):
        section = text.split(f"### {gang}\n")[1].split("###")[0]
        xp, dead = Counter(), set()
        for names, change in re.findall(r"^- (.+?): (.+)", section, re.MULTILINE):
            gained = re.match(r"\*\*([-+]\d+) XP", change)
            for name in names.split(", "):
                xp[name] = int(gained[1]) if gained else 0
                dead |= {name} if "**dead**" in change else set()
        return cls(awarded(section, "Credits"), awarded(section, "Reputation"), xp, dead)


def awarded(section, account):
    """The sum of the awards that are listed, and not the balance that is claimed."""
    line = re.search(f"{account}: (.+)", section)[1]
    return sum(map(int, re.findall(r"(?:\(|; )([-+]\d+) ", line)))


@dataclass
class Books:
    """A player, their gang manager, and the rewards that they have yet to enter in it."""

    player: Player
    manager: Manager
    to_enter: list = field(default_factory=list)
    last_file: tuple = ()

    def enter_oldest(self):
        rewards, manager = self.to_enter.pop(0), self.manager
        manager.credits += rewards.credits
        manager.reputation += rewards.reputation
        for name, gained in rewards.xp.items():
            manager.enter(name, xp=str(int(manager.gangers[name]["xp"]) + gained))
        for name in rewards.dead:
            manager.enter(name, status="Dead")

    async def import_(self):
        self.last_file = self.manager.file
        await bring_in(self.player, self.last_file)

    async def check(self):
        """The saved gang is the manager's, with every reward that is yet to be entered."""
        gang, manager, due = await self.player.gang(), self.manager, self.to_enter
        assert gang["credits"] == manager.credits + sum(each.credits for each in due)
        assert gang["reputation"] == manager.reputation + sum(each.reputation for each in due)
        for name, ganger in manager.gangers.items():
            xp = int(ganger["xp"]) + sum(each.xp[name] for each in due)
            dead = ganger["status"] == "Dead" or any(name in each.dead for each in due)
            assert by_name(gang, "xp")[name] == xp
            assert (by_name(gang, "status")[name] == "dead") == dead


async def fight(club, chance, both):
    await club.begin(chance.choice(["looters", "riches"]), edition=chance.choice(["2018", "2023"]))
    club.script("Loot", *chance.choices(range(1, 7), k=4))
    await club.kim.slash("claim casket")
    for books in both:
        standing = await books.player.suggestions("fighter out", "fighter", books.manager.name)
        fighter = chance.choice(list(standing.values()))
        club.script("Lasting Injury", *chance.choice(D66))
        await books.player.slash("fighter out", fighter=fighter)
        await correct(club, chance, books.manager.name, fighter)
    rewards = await club.finish()
    for books in both:
        books.to_enter.append(Rewards.read(rewards, books.manager.name))


async def correct(club, chance, gang, casualty):
    what, subject, value = chance.choice(
        [
            ("Add credits", gang, str(chance.choice([-20, 15, 40]))),
            ("Add Reputation", gang, str(chance.choice([-1, 2]))),
            ("Add XP", casualty, "2"),
            ("State", casualty, "standing"),
        ]
    )
    await club.kim.slash("battle correct", what=what, subject=subject, value=value, reason="a card")
    await club.lou.tap("Agree")


async def import_unchanged(chance, books):
    before = await books.player.gang()
    await bring_in(books.player, books.last_file)
    assert await books.player.gang() == before


async def import_updated(chance, books):
    for _ in range(chance.randint(0, len(books.to_enter))):
        books.enter_oldest()
    manager = books.manager
    manager.recruit(f"{manager.name} {len(manager.gangers)}", chance.choice([10, 30, 60]))
    await books.import_()


@pytest.mark.parametrize("seed", range(4))
async def test_gangs_gain_what_the_rewards_say_whatever_is_imported(club, seed):
    chance = random.Random(seed)
    both = [
        Books(player, Manager(name, [f"{name} {number}" for number in range(7)], credits_=2000))
        for player, name in ((club.kim, "Rats"), (club.lou, "Dogs"))
    ]
    for books in both:
        books.manager.reputation = 20  # with the credits, enough that no loss is ever cut short
        await books.import_()

    for _ in range(BATTLES):
        await fight(club, chance, both)
        for books in both:
            await books.check()
            for step in chance.choices([import_unchanged, import_updated], k=chance.randint(0, 2)):
                await step(chance, books)
                await books.check()
