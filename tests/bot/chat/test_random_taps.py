"""Players who tap, pick and type at random, on every control that the bot ever offers.

Set RANDOM_TAPS for a longer run.
"""

import os
import random
import re

import pytest

from rules.gangs import Role
from tests.bot.club import BUTTON, PRIMARY, controls, label, words
from tests.bot.scripting import fix_the_seed

STEPS = int(os.environ.get("RANDOM_TAPS", "120"))
DEEPEST = 20
"""Private screens in a row. Some lead only to each other, and a player would walk away."""
TYPED = ["3", "7+", "-1", "0", "Zed, Juve", "@everyone", "9999999999"]
CARD = r"Plan(\d+)x(\d+)x"
"""A card's name, which holds its player and its number."""
WEIGHTS = {"Abandon it": 0, "End it here": 0.2, "Undo": 0.2, "Cancel": 0.2}


@pytest.fixture
def dice(monkeypatch):
    fix_the_seed(monkeypatch)


def random_roster(chance, side, size):
    roles = [Role.LEADER, *chance.choices([*Role, *[Role.GANGER] * 6], k=size - 1)]
    rows = (
        f"{side * chance.choice((3, 96))} {at},{role},{chance.randrange(200)}"
        for at, role in enumerate(roles)
    )
    return "gang.csv", "\n".join(["Name,Role,Cost", *rows, "Stash: 50"]).encode()


def random_values(chance, control):
    options = [each["value"] for each in control["options"]]
    return chance.sample(
        options, chance.randint(control["min_values"], min(2, control["max_values"]))
    )


async def tap_at_random(chance, player, message):
    offered = controls(message)
    weights = [
        WEIGHTS.get(label(each), 4 if each.get("style") == PRIMARY else 1) for each in offered
    ]
    (control,) = chance.choices(offered, weights)
    member, custom_id = player.member, control["custom_id"]
    if control["type"] == BUTTON:
        answer = await player.did(member.click(message, custom_id=custom_id))
    else:
        values = random_values(chance, control)
        answer = await player.did(member.select(message, values, custom_id=custom_id))
    if answer.form:
        inputs = [row["component"] for row in answer.form["components"]]
        values = {
            each["custom_id"]: random_values(chance, each)
            if "options" in each
            else chance.choice(TYPED)
            for each in inputs
        }
        answer = await player.did(member.submit_modal(answer.result, values))
    return answer


@pytest.mark.parametrize(("seed", "size"), [(0, 3), (1, 12), (2, 30), (3, 100)])
@pytest.mark.parametrize("scenario", ["looters", "riches"])
async def test_random_taps_never_break_the_bot_block_the_battle_or_tell_a_secret(
    club, manager, scenario, seed, size
):
    chance = random.Random(seed)
    for player, side in ((club.kim, "_"), (club.lou, "b")):
        file = random_roster(chance, side, size)
        await (await player.slash("gang import", file=file, name=side * 100)).tap("Save")
        deck = (f"Plan{player.id}x{number}x".ljust(100, "y") for number in range(size))
        await player.slash("gang edit", tactics=";".join(deck))
    await club.kim.slash(f"{scenario} start", edition=chance.choice(["2018", "2023"]))
    await club.lou.tap("Accept")

    shown = []
    for step in range(STEPS // (1 + size // 30)):
        player = chance.choice([club.kim, club.lou, club.kim, club.lou, manager, club.sam])
        answers = [await tap_at_random(chance, player, player.panel)]
        while len(answers) < DEEPEST and answers[-1].private and controls(answers[-1].messages[-1]):
            answers.append(await tap_at_random(chance, player, answers[-1].messages[-1]))
        if "Dice seed" in answers[-1]:
            break
        for answer in answers:
            if answer.posted:
                shown += [(None, words(message)) for message in answer.posted]
            else:
                shown.append((player.id if answer.private else None, answer.text))
        if step % 20 == 0:
            report = await player.slash("battle report")
            shown += [
                (None, (await report.file(f"battle.{end}")).decode()) for end in ("md", "json")
            ]
            shown.append((player.id, (await player.slash("tactics hand")).text))

    while "Set-up" in club.panel:
        await club.carry_on()
    for player in club.kim, club.lou:
        shown.append((player.id, (await player.slash("tactics hand")).text))
    await manager.slash("battle abandon")
    (dice_seed,) = re.findall("Dice seed: `(.+)`", club.story)
    played = re.findall(rf"play \*\*{CARD}", club.story)
    assert any(reader and re.search(CARD, text) for reader, text in shown), "no hand was seen"
    for reader, text in shown:
        assert dice_seed not in text
        assert all(card[0] == str(reader) or card in played for card in re.findall(CARD, text))
