"""What the referee asks once: a weapon's profile, an armour save, a missing number."""

import json

import pytest

from bot.battles.handlers import arming
from tests.bot.battles.attacks.armed import AUTOGUN, AXE, CHOIR, begin, paste_both, taps
from tests.bot.gangs.files.pages import gyrinx, page
from tests.bot.importing import bring_in, by_name

NAMES_ONLY = {"weapon_skill": 4, "ballistic_skill": 4, "attacks": 1, "save": 7, "strength": 3}
NAMES_ONLY |= {"toughness": 3, "wounds": 1, "weapons": [{"name": "Autogun"}, {"name": "Shotgun"}]}
PROFILE = AUTOGUN.removeprefix("Autogun ")


async def begin_with_names_only(club):
    for player, names in ((club.kim, ("Vex", "Orr")), (club.lou, ("Tam", "Lu"))):
        fighters = [{"name": name, "cost": 50, **NAMES_ONLY} for name in names]
        gang = {"name": f"{names[0]}'s", "credits": 0, "fighters": fighters}
        await bring_in(player, ("gang.json", json.dumps(gang).encode()))
    await club.begin()


async def test_a_profile_is_asked_on_first_use_and_then_known_to_the_whole_server(club):
    await begin_with_names_only(club)
    club.script("Hit", 1, 1)
    form = await taps(club.kim, "Attack", "Vex", "Tam", "Autogun")
    await form.submit(typed=PROFILE)
    assert "Vex shoots Tam**: Autogun" in await club.kim.tap("Short")
    await club.restart()

    answer = await club.lou.slash("attack", attacker="Lu", target="Orr", weapon="Autogun")

    assert "Hit [1] +1 range" in answer


async def test_a_weapon_with_two_profiles_takes_a_line_for_each(club):
    await begin_with_names_only(club)
    form = await club.kim.slash("attack", attacker="Vex", target="Tam", weapon="Shotgun")
    typed = 'solid 8" 16" +1 – 4 – 2 4+ Knockback\n- scatter 4 8 +2 - 2 - 1 4+ Scattershot'

    answer = await form.submit(typed=typed)

    assert "Shotgun (solid)" in answer
    assert "Shotgun (scatter)" in answer


@pytest.mark.parametrize(
    "typed", ["8 24 +1 3 1 4+", "\n".join([PROFILE] * 11), "x" * 150 + f" {PROFILE}"]
)
async def test_a_profile_that_cannot_be_read_is_refused_and_not_kept(club, typed):
    await begin_with_names_only(club)
    form = await club.kim.slash("attack", attacker="Vex", target="Tam", weapon="Autogun")

    assert (await form.submit(typed=typed)).private
    assert (await club.kim.slash("attack", attacker="Vex", target="Tam", weapon="Autogun")).form


async def test_a_typed_roster_gives_its_weapon_and_numbers_once(club):
    await club.kim.paste("Rats", "Vex, Leader\nOrr", credits=0)
    await club.lou.paste("Dogs", "Tam, Leader\nLu", credits=0)
    await club.begin()
    typed = f"@everyone *gun* {PROFILE}"
    form = await club.kim.slash("attack", attacker="Vex", target="Lu", weapon=typed)
    assert "give Toughness, then Wounds, then Save" in await form.submit(**{"0": "3+", "101": "4"})
    form = await club.kim.slash("attack", attacker="Vex", target="Lu", weapon="gun")
    club.script("Wound", 1, 1, 1, 1, 1, 1)

    answer = await form.submit(**{"0": "3+", "101": "4, 1, 5+"})

    assert "Vex: BS 3+ from now on" in answer
    assert "Lu: Toughness 4 for this battle" in answer
    assert "@\u200beveryone \\*gun\\*" in answer
    assert "Vex shoots Lu" in await club.kim.tap("Again")
    assert "@everyone *gun*" in await club.kim.suggestions("attack", "weapon", attacker="Orr")
    await club.finish()
    assert by_name(await club.kim.gang(), "ballistic_skill")["Vex"] == 3
    theirs = await club.lou.gang()
    assert (by_name(theirs, "save")["Lu"], by_name(theirs, "toughness")["Lu"]) == (5, None)


async def test_a_save_is_forgotten_when_an_import_changes_the_armour(club):
    await begin(club)
    club.script("Hit", 1, 1)
    form = await club.lou.slash("attack", attacker="Kelp", target="Soot", weapon="Autogun")
    await form.submit(**{"0": "5"})
    assert not (
        await club.lou.slash("attack", attacker="Kelp", target="Clinker", weapon="Autogun")
    ).form
    await club.finish()

    await bring_in(club.kim, ("page.txt", page(gyrinx, CHOIR).encode()))
    assert by_name(await club.kim.gang(), "save")["Soot"] == 5
    richer = (CHOIR[0].model_copy(update={"gear": ("Light carapace armour",)}), *CHOIR[1:])
    await bring_in(club.kim, ("page.txt", page(gyrinx, richer).encode()))
    assert by_name(await club.kim.gang(), "save")["Soot"] is None


async def test_part_of_the_name_of_a_servers_weapon_is_a_new_weapon(club):
    await club.kim.paste("Rats", "Vex, Leader\nOrr", credits=0)
    await club.lou.paste("Dogs", "Tam, Leader\nLu", credits=0)
    await club.begin()
    await club.kim.slash("attack", attacker="Vex", target="Lu", weapon=f"Chain{AXE.lower()}")

    answer = await club.kim.slash("attack", attacker="Orr", target="Lu", weapon="axe")

    assert answer.form["title"] == "A weapon for Orr"


async def test_a_parry_that_was_typed_in_this_battle_holds_a_blow(club):
    await begin_with_names_only(club)
    form = await taps(club.lou, "Attack", "Tam", "Vex", "Another weapon")
    await form.submit(typed="Sword - E - - S -1 1 - Melee, Parry")

    answer = await club.kim.slash("attack", attacker="Vex", target="Tam", weapon="Unarmed")

    assert "has not applied Parry" in answer


async def test_a_fighter_hits_back_with_a_weapon_that_is_only_a_name(club):
    await begin_with_names_only(club)
    club.script("Hit", 1, 1)
    await club.kim.slash("attack", attacker="Vex", target="Tam", weapon="Unarmed")
    await (await taps(club.lou, "Hit back", "Shotgun")).submit(typed=AXE)

    assert "Tam hits back at Vex**: Shotgun" in await club.lou.tap("Hit back")


async def test_a_second_form_for_the_same_profile_adds_no_weapon(club):
    await begin_with_names_only(club)
    shot = {"attacker": "Vex", "target": "Tam", "weapon": "Shotgun"}
    for form in [await player.slash("attack", **shot) for player in (club.kim, club.lou)]:
        await form.submit(typed=f"solid {PROFILE}\nscatter {PROFILE}")

    weapons = await club.kim.suggestions("attack", "weapon", attacker="Vex")

    assert list(weapons) == ["Autogun", "Shotgun (solid)", "Shotgun (scatter)", "Unarmed"]


async def test_a_server_that_can_keep_no_more_weapons_can_still_use_them(club, monkeypatch):
    monkeypatch.setattr(arming, "MOST_KNOWN", 0)
    await begin_with_names_only(club)
    await (await taps(club.kim, "Attack", "Vex", "Tam", "Autogun")).submit(typed=PROFILE)

    assert "Vex shoots Tam" in await club.kim.tap("Short")
    assert (await club.lou.slash("attack", attacker="Lu", target="Orr", weapon="Autogun")).form


async def test_a_friendly_does_not_promise_to_keep_a_save(club):
    await paste_both(club)
    await club.begin("Stand-off", friendly=True)
    form = await club.kim.slash("attack", attacker="Soot", target="Eel", weapon="Autogun")
    assert "Eel: Save 5+ for this battle" in await form.submit()
