"""What the panel offers and says after an attack."""

import pytest

from rules.scenarios import rulebook
from tests.bot.battles.attacks.armed import begin, taps
from tests.bot.club import labels

GRENADE = 'Launcher 6 24 - - 3 - 1 6+ Blast (3"), Rapid Fire (2)'
WHIP = "Whip E 3 - - S - 1 - Melee, Versatile"


def offered(club, text):
    return any(text in each for each in labels(club.kim.panel))


async def test_again_fits_its_custom_id_with_six_targets_and_every_option(club):
    await begin(club)
    club.script("Wound", *[1] * 100)
    options = {"range": "long", "cover": "full", "modifier": -1, "engaged": True, "prone": True}
    others = "Silt, Weed, Dross, Coke, Fume"
    await club.kim.slash(
        "attack", attacker="Ash", target="Kelp", weapon=GRENADE, others=others, **options
    )

    again = await club.kim.tap("Again")

    assert "Ash shoots Kelp, Silt, Weed, Dross, Coke, Fume**: Launcher, long range, full" in again


async def test_a_coup_de_grace_brings_back_no_earlier_attack(club):
    await club.begin()
    club.script("Hit", 1, 1, 1, 1)
    await taps(club.kim, "Attack", "Axle", "Quag", "Knife", "Fight")
    await club.kim.record("Down", "Pox")

    await taps(club.kim, "Attack", "Dent", "Pox", "Coup de Grace")

    assert [offered(club, each) for each in ("Again", "Hit back", "Nerve")] == [False, False, True]


async def test_a_weapon_that_has_run_out_is_not_used_again_unasked(club):
    await club.begin()
    club.script("Hit", 1, 1, 1, 1)
    club.script("Firepower", 1)
    club.script("Ammo test", 1)
    await club.kim.slash("attack", attacker="Axle", target="Pox", weapon="Stub gun")
    assert not offered(club, "Again")

    fight = await taps(club.kim, "Attack", "Axle", "Pox", "Knife", "Fight")

    assert "**Axle fights Pox**: Knife\n" in fight


async def test_only_the_versatile_weapon_strikes_from_a_distance(club):
    await club.begin()
    club.script("Hit", 1, 1)
    await (await taps(club.kim, "Attack", "Axle", "Pox", "Another weapon")).submit(typed=WHIP)

    answer = await taps(club.kim, "And Knife", "From a distance")

    assert "**Axle fights Pox**: Whip, from a distance" in answer


async def test_the_short_account_of_a_shot_at_the_target_gives_its_wounds(club):
    await club.begin("Sabotage")
    club.script("Hit on the target", 6, 6, 6)
    club.script("The target's save", 1, 1, 1)

    answer = await club.kim.slash("attack", attacker="Axle", target="The target", weapon="Autogun")

    assert "The target, **1 Wound left**" in answer
    assert "no harm done" not in answer


async def test_options_without_a_weapon_are_refused_and_not_dropped(club):
    await club.begin()
    answer = await club.kim.slash("attack", attacker="Axle", target="Pox", modifier=-1)
    assert "Name the weapon too" in answer


@pytest.mark.parametrize("key", rulebook.KEYS)
async def test_the_panel_keeps_to_three_rows_after_a_fight(club, key):
    await club.kim.slash("battle start", scenario=rulebook.scenario(key).name)
    await club.until("Action phase")
    club.script("Hit", *[1] * 5)
    club.script("Noise of a shot", 1, 1)

    await taps(club.kim, "Attack", "Axle", "Murk", "Knife", "Fight")

    assert offered(club, "Hit back")
    assert len(club.kim.panel.components) <= 3


@pytest.mark.parametrize("key", rulebook.KEYS)
async def test_attack_leaves_room_to_say_who_caused_a_casualty(club, key):
    await club.kim.slash("battle start", scenario=rulebook.scenario(key).name)
    await club.until("Action phase")

    await club.kim.record("Out", "Murk")

    assert offered(club, "Who took out")
    assert len(club.kim.panel.components) <= 3
