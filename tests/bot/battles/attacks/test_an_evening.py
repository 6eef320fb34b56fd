"""Six rounds and 35 attacks between two pasted gangs, with nothing looked up or entered by hand."""

import random
import re

import pytest

from rules.engine.dice import SeededDice
from tests.bot.battles.attacks.armed import CHOIR, KINGS, paste_both, taps
from tests.bot.importing import by_name

ATTACKS_BY_ROUND = 5, 6, 6, 6, 6, 6


@pytest.fixture
def dice(dice, monkeypatch):
    """Fair dice for the attacks. Nobody bottles, so that the battle lasts its six rounds."""
    chance, scripted = random.Random(3), dice.roll

    def roll(key, count, sides):
        if key.startswith(("Bottle", "Defending")):
            return scripted(key, count, sides)
        return tuple(chance.randint(1, sides) for _ in range(count))

    monkeypatch.setattr(SeededDice, "roll", staticmethod(roll))
    return dice


async def standing(club):
    """Each gang's standing fighters, as the players see them on their table."""
    live = club.env.bot.referee.peek(club.channel.id)
    gangs = (live.log.battle.on_field(seat) for seat in (0, 1))
    return [
        [live.names.plain_fighter(f.id) for f in gang if f.state == "standing"] for gang in gangs
    ]


async def attack(club, chance, number, *, by_command):
    seat = number % 2
    player, crews = (club.kim, club.lou)[seat], await standing(club)
    attacker, target = chance.choice(crews[seat]), chance.choice(crews[1 - seat])
    card = next(each for each in (*CHOIR, *KINGS) if each.name == attacker)
    weapon = card.weapons[0].name
    if number % 5 == 4:
        weapon = next(w.name for w in card.weapons if w.profiles[0].long in ("E", "SX3"))
    fights = weapon in ("Axe", "Fighting knife")
    if by_command:
        options = {"charging": True} if fights else {"cover": "partial"}
        answer = await player.slash(
            "attack", attacker=attacker, target=target, weapon=weapon, **options
        )
    else:
        last = "Charge" if fights else ", partial"
        answer = await taps(player, "Attack", attacker, target, weapon, last)
    if answer.form:
        (box,) = answer.form["components"]
        assert box["label"] == f"{target}: Save in Mesh armour"
        assert "Save 5+ from now on" in await answer.submit()
    await club.until("play the Action phase")


@pytest.mark.parametrize(
    ("by_command", "commands", "most_taps"), [(True, 1 + 35, 40), (False, 1, 40 + 5 * 35)]
)
async def test_an_evening_of_35_attacks(club, by_command, commands, most_taps, record_property):
    await paste_both(club)
    club.script("Defending crew", 3)
    club.typed = club.taps = 0
    chance, made = random.Random(1), 0

    await club.begin()
    for round_, count in enumerate(ATTACKS_BY_ROUND, 1):
        await club.until(f"Round {round_} · Action phase")
        for _ in range(count):
            await attack(club, chance, made, by_command=by_command)
            made += 1
    await (await (await club.kim.tap("More")).tap("Stop the battle")).tap("End it here")
    await club.until("Battle report")

    story = club.story
    messages = [each for each in club.channel.history() if not each.flags.ephemeral]
    assert len(re.findall(r"\*\*\w+ (?:shoots|charges)", story)) == 35
    record_property("taps", club.taps)
    record_property("messages", len(messages))
    assert club.typed == commands
    assert club.taps <= most_taps
    assert len(messages) <= 70
    takedowns = re.findall(r"🎯 (\w+) is credited", story)
    assert takedowns
    xp = by_name(await club.kim.gang(), "xp") | by_name(await club.lou.gang(), "xp")
    assert all(xp[name] >= 3 + 1 + takedowns.count(name) for name in takedowns)
