"""Databases as released versions wrote them. Every later version must open and finish them.

A sample is never edited. When a release changes what is stored, add one with
`python -m tests.bot.storage.samples NAME`.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app.client import RefereeClient
from bot.storage.upkeep import migrate
from tests.bot.club import Club
from tests.bot.own_scenarios import PUMP_HOUSE, import_scenario, preview_scenario

FOLDER = Path(__file__).with_name("samples")
SAMPLES = sorted(FOLDER.glob("*.sql"))
TABLES = ("finished-looters", "finished-riches", "looters", "riches")
DOCUMENTS = ("Smash & Grab", "Sabotage", "Last Stand")
"""Unfinished battles that hold their own document. Samples from 0002 on have them, after those."""
ATTACKS = "attacks"
"""The last battle, in samples from 0003 on."""
ROSTER = """\
Vex, Leader, 245, 5+, 3
Fang, Exotic Beast, 40
Orr, Champion, 150
Tam, Ganger, 60
Pike, Ganger, 60
Moss, Ganger, 55"""


def restore(sample, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))


def seat(club, table):
    """Give the club a new channel and new players."""
    club.channel = club.server.create_text_channel(table)
    club.kim, club.lou, club.sam = (club.join(f"{table}-{each}") for each in range(3))


async def _play(club, table):
    """Two rounds that store every kind of fact, and end on a proposal."""
    kim, lou = club.kim, club.lou
    await kim.paste("Iron Rats", ROSTER, credits=20, tactics="Ambush; Feint; Hold; Rush; Snipe")
    await lou.paste("Sump Queens", "Mara, Leader, 200, 5+, 3\nJinx\nLu\nKit\nDax", credits=90)
    await club.begin(
        table.removeprefix("finished-"), edition="2023" if "riches" in table else "2018"
    )
    card = next(iter(await kim.suggestions("tactics play", "card")))
    await kim.slash("tactics play", card=card)
    await lou.slash("tactics play", card="Last Gasp")
    await kim.slash("claim casket")
    await kim.slash("fighter escape", fighter="Moss")
    await kim.slash("fighter out", fighter="Lu", by="Orr")
    for command in ("injured", "recovered", "broken", "rallied", "fled"):
        await lou.slash(f"fighter {command}", fighter="Tam")
    await lou.slash("battle undo")
    for what, subject, value in (
        ("Add a fighter", "Iron Rats", "Zed, Juve, 30"),
        ("Cool", "Orr", "4"),
        ("Casket contents", "Casket 3", "Opened by Iron Rats"),
        ("Casket contents", "Casket 3", "ammo cache"),
        ("Casket contents", "Casket 3", "opened"),
        ("Bottle roll modifier", "Sump Queens", "-6"),
        ("Bottle roll modifier", "Iron Rats", "-6"),
    ):
        correction = {"what": what, "subject": subject, "value": value, "lasting": True}
        await kim.slash("battle correct", **correction, reason="a card")
        await lou.tap("Agree")
    await lou.slash("fighter out", fighter="Pike", d66=12)
    await lou.slash("battle overrule", roll="Lasting Injury, Pike", dice="13")
    await kim.tap("Agree")
    await club.until("Round 2")
    if table == "riches":
        for name in ("Mara", "Jinx", "Kit", "Dax"):
            await lou.slash("fighter fled", fighter=name)
        await club.until("Final tally")
        await lou.slash(
            "battle correct", what="State", subject="Mara", value="Standing", reason="x"
        )
        await kim.tap("Agree")
    if table == "finished-riches":
        await lou.slash(
            "battle correct", what="Bottling", subject="Sump", value="chosen", reason="x"
        )
        await kim.tap("Agree")
        await (await lou.tap("Flee")).tap("Flee")
    else:
        await kim.slash("battle end")
    if table.startswith("finished"):
        await club.until("Battle report")


async def _play_document(club, scenario):
    """A round that stores the facts of a scenario's parts, and ends on a proposal."""
    roster = "\n".join(["Axle, Leader", "Bolt", *(f"Rat {each}" for each in "CDEFG")])
    await club.kim.paste("Iron Rats", roster, credits=20)
    await club.lou.paste("Sump Queens", "Mara, Leader\nJinx\nLu\nKit", credits=90)
    await club.begin(scenario)
    if scenario == "Sabotage":
        target = await club.kim.tap("Target")
        await target.pick("own dice", "Axle")
    await club.lou.slash("fighter out", fighter="Bolt", by="Mara")
    await club.until("Round 2")
    await club.kim.slash("battle end")


async def _play_attacks(club):
    """Stock gangs, a typed weapon and every fact of an attack. It ends on a result that waits."""
    await club.begin("riches")
    attacker = next(iter(await club.kim.suggestions("attack", "attacker")))
    *_, target = await club.kim.suggestions("attack", "target", attacker=attacker)
    for change in ("Autogun is out", "1 Wound left"):
        card = await (await club.kim.tap("More")).pick("A fighter", attacker.partition(" ·")[0])
        await (await card.tap("Wounds, ammo")).tap(change)
    await club.lou.slash("hit", fighter=attacker, strength=1)
    *_, attacker = await club.kim.suggestions("attack", "attacker")
    weapon = "Web gun - T - - 4 - 1 6+ Template, Web"
    await club.kim.slash("attack", attacker=attacker, target=target, weapon=weapon)


async def _import_scenario(club):
    """One that is saved, and a second import of it that is not."""
    role = club.server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    arbitrator = club.join("max", role)
    await import_scenario(arbitrator, PUMP_HOUSE)
    await preview_scenario(arbitrator, PUMP_HOUSE)


async def _record(path):
    migrate(path)
    async with simcord.run(RefereeClient(path, shard_count=1)) as env:
        await env.advance_time(86_400)  # so that no id is one that a test will be dealt
        club = Club(env, path, None)
        for table in TABLES:
            seat(club, table)
            await _play(club, table)
        for scenario in DOCUMENTS:
            seat(club, scenario)
            await _play_document(club, scenario)
        seat(club, ATTACKS)
        await _play_attacks(club)
        await _import_scenario(club)
    await env.bot.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(_record(Path(folder, "sample.db")))
        with closing(sqlite3.connect(Path(folder, "sample.db"))) as database:
            text = "\n".join(database.iterdump()) + "\n"
    with (FOLDER / f"{sys.argv[1]}.sql").open("x", encoding="utf-8") as file:
        file.write(text)
