"""The club's fixture fails any message that breaks one of Discord's limits."""

import json

from tests.bot.battles.attacks.armed import paste_both
from tests.bot.importing import bring_in

BLAST = '8 24 - - 3 - 1 4+ Blast (3"), Knockback, Rapid Fire (2)'
PISTOL = "6 12 - - 3 - 1 4+ Sidearm"
ARSENAL = "; ".join(
    [f"Gun {n}; " + "; ".join(f"- {m} {PISTOL}" for m in "abcdefghij") for n in range(29)]
    + [f"@everyone {'*' * 90} {BLAST}, <@1> __x__"]
)
CARD = {"weapon_skill": 4, "ballistic_skill": 4, "attacks": 1, "save": 7, "strength": 3}
CARD |= {"toughness": 3, "wounds": 9, "cost": 50, "skills": ["@here ||x||"]}


def name(side, number):
    return f"{'*' * 98}{side}{number}"


async def test_six_long_names_under_the_last_of_thirty_weapons(club):
    for player, side in ((club.kim, "a"), (club.lou, "b")):
        fighters = [{"name": name(side, n), **CARD} for n in range(6)]
        fighters[0]["weapons"] = ARSENAL
        gang = {"name": side, "credits": 0, "fighters": fighters}
        await bring_in(player, ("gang.json", json.dumps(gang).encode()))
    club.script("Defending crew", 3)
    await club.begin()
    weapons = await club.kim.slash("attack", attacker="a0", target="b0")
    await (await weapons.tap("(5/5)")).submit(how=[f"🎯 @everyone {'*' * 5}…{'*' * 14}"])
    everyone = [name("b", n) for n in range(6)]
    aiming = await club.kim.pick("Everyone under it", *everyone, on=club.kim.screen)
    for toggle in ("Engaged", "Aim", "Firepower", "-1"):
        aiming = await aiming.tap(toggle)
    club.script("Save", *[1] * 18)

    await aiming.tap("Long, full")

    assert club.panel.count('Wounds left, pushed 1"') == 6
    assert not any(raw in club.story for raw in ("@everyone", "@here", "<@1>", "__x__", "||x||"))


async def test_a_held_result_outlasts_restarts_and_a_forgotten_opponent(club):
    await paste_both(club)
    await club.begin()
    form = await club.kim.slash("attack", attacker="Ash", target="Brine", weapon="Autogun")
    await club.restart()
    club.script("Save", 1, 1, 1)
    await form.submit(**{"100": "5+"})
    await club.restart()
    await (await club.lou.slash("forget-me")).tap("Erase")

    assert "Fighter 101: **Out of Action**" in await club.kim.tap("Apply")
