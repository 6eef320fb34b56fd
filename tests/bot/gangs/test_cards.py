"""A fighter's whole card: on screen, in battle, injured by hand, and imported again."""

import json

import pytest

from rules.gangs import Fighter, Gang
from tests.bot.importing import bring_in, by_name, win

GUN = {"name": "Zip gun", "profiles": [{"short": "6", "long": "12", "traits": ["Loud"]}]}
VEX = {"name": "Vex", "role": "leader", "movement": 5, "ballistic_skill": 4, "weapons": [GUN]}
EYE_INJURY, MEMORABLE_DEATH = (5, 2), (6, 6)


def file(credits_=30, **vex):
    fighters = [VEX | vex, {"name": "Orr"}, {"name": "Tam"}]
    gang = Gang(name="Rats", credits=credits_, fighters=fighters)
    return "gang.json", gang.model_dump_json().encode()


async def vex(club):
    return (await club.kim.gang())["fighters"][0]


async def test_the_card_and_an_update_show_numbers_skills_gear_and_weapons(club):
    await bring_in(club.kim, file())
    changed = file(movement=4, skills=["Dodge"], gear=["Rope"], weapons=[GUN | {"profiles": [{}]}])

    card = await club.kim.slash("gang fighter edit", fighter="Vex")
    preview = await bring_in(club.kim, changed)

    assert 'M **5"** · WS **–** · BS **4+**' in card
    assert "**Zip gun** Rng 6/12 · Loud" in card
    assert 'M 5" → **4"**, Skills gain **Dodge**, Gear gain **Rope**' in preview
    assert "Weapons change the profile of **Zip gun**" in preview


async def test_the_fullest_card_fits_discord(club):
    names = [f"{number}".ljust(100, "_") for number in range(30)]
    weapons = [{"name": name, "profiles": [{"name": name, "traits": names[:2]}]} for name in names]
    await bring_in(club.kim, file(skills=names, gear=names, injuries=names, weapons=weapons))

    card = await club.kim.slash("gang fighter edit", fighter="Vex")

    assert "more" in card
    assert "too many" in await (await card.tap("Injuries")).pick("Add", "Hobbled")


async def test_injuries_are_added_and_removed_with_their_numbers(club):
    await bring_in(club.kim, file())
    screen = await (await club.kim.slash("gang fighter edit", fighter="Vex")).tap("Injuries")

    assert "BS 4+ → **5+**" in await screen.pick("Add", "Eye Injury")
    unknown = await club.kim.slash("gang injury add", fighter="Vex", injury="hand")
    assert "No number changed" in unknown
    assert "🩹 Eye Injury, Hand Injury" in await club.kim.slash("gang show")

    removed = await club.kim.slash("gang injury remove", fighter="Vex", injury="Eye Injury")
    assert "BS 5+ → **4+**" in removed
    await removed.tap("Keep the old numbers")
    saved = await vex(club)
    assert (saved["injuries"], saved["ballistic_skill"]) == (["Hand Injury"], 5)


def test_captured_is_no_injury_in_a_stored_gang():
    stored = json.dumps({"name": "Vex", "injuries": ["Captured", "Hobbled"]})
    assert Fighter.model_validate_json(stored).injuries == ("Hobbled",)


@pytest.mark.parametrize("skill", [4, 5])
async def test_a_file_that_lacks_a_battle_neither_undoes_nor_repeats_an_injury(club, skill):
    await bring_in(club.kim, file())
    await win(club, Vex=EYE_INJURY)
    assert (await vex(club))["ballistic_skill"] == 5

    await bring_in(club.kim, file())
    question = await club.kim.slash("gang import", file=file(10, ballistic_skill=skill))
    await (await question.tap("No, keep")).tap("Save")

    assert (await vex(club))["ballistic_skill"] == 5


async def test_each_player_gets_their_own_list_of_what_changed(club):
    await bring_in(club.kim, file())
    await win(club, Vex=EYE_INJURY, Tam=MEMORABLE_DEATH)

    listed = await club.kim.tap("gang manager")

    assert listed.private
    assert listed.text.split("\n")[1:] == [
        "Credits +60 → **90**",
        "Reputation +3 → **4**",
        "- **Vex**: XP +1 → **1** · add **Eye Injury** · ready → **in Recovery**",
        "- **Orr**: XP +1 → **1**",
        "- **Tam**: XP +1 → **1** · add **Memorable Death** · ready → **dead**",
    ]
    assert by_name(await club.kim.gang(), "xp") == {"Vex": 1, "Orr": 1, "Tam": 1}
    assert "Vex" not in await club.lou.tap("gang manager")
    assert "No gang of yours" in await club.sam.tap("gang manager")
    await club.kim.slash("gang edit", credits=65)
    assert "**90** (now 65)" in await club.kim.tap("gang manager")
