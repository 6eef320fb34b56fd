"""Profiles as cards print them."""

import pytest

from rules.engine.combat import Trait
from rules.kit.armour import usual_save
from rules.kit.arms import unapplied
from rules.kit.kits import Kit
from rules.weapons import read_profile, read_weapons
from tests.rules.attacks.duels import GUN, arm


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('8" 24" +1 – 3 –1 2 4+', {"accuracy": (1, 0), "strength": 3, "ap": -1, "ammo": 4}),
        ("8 24 - -1 3 1 2 4", {"accuracy": (0, -1), "ap": -1, "damage": 2, "ammo": 4}),
        ("- E - - S+3 - 1 -", {"strength": 3, "adds_own_strength": True, "ammo": None}),
        ("- Sx3 - - 3 - 1 4+ Grenade", {"adds_own_strength": False, "in_doubt": False}),
        ("8 24 - - 3 - 1 4+ RAPID FIRE 2", {"rapid_fire": 2, "in_doubt": False}),
        ("- T - - 4 -1 1 5+", {"traits": (Trait.TEMPLATE,)}),
        ("6 24 -1 - - - - 4+ Smoke", {"damage": 0, "in_doubt": True}),
    ],
)
def test_a_printed_profile_gives_its_numbers(line, expected):
    assert {field: getattr(arm(line), field) for field in expected} == expected


def test_whatever_is_not_applied_is_named():
    profile = read_profile('8 24 - - * - D3 4+ Rapid Fire (D3), Blast (5"), Flash, Parry')
    assert unapplied(profile) == ["Rapid Fire (D3)", "Flash", "Strength *", "Damage D3"]


@pytest.mark.parametrize("typed", ['Blast 3"', "blast 5", "Blast(3”)", 'Blast (5")*'])
def test_blast_is_read_however_its_size_is_written(typed):
    assert arm(f"6 24 - - 3 - 1 6+ {typed}").traits == (Trait.BLAST,)


def test_two_traits_with_no_comma_between_are_not_taken_for_the_first():
    assert arm('6 24 - - 3 - 1 6+ Blast (3") Rapid Fire (1)').in_doubt


@pytest.mark.parametrize(
    ("line", "named"), [("8 24 - - 3 - - 4+", ["no Damage"]), ("- E - - - - - - Toxin", [])]
)
def test_a_profile_that_could_hurt_nobody_is_in_doubt(line, named):
    assert unapplied(read_profile(line)) == named


def test_limited_ammo_runs_out_alone_even_as_the_first_profile():
    lines = ["Shotgun", f"- acid {GUN} Limited", f"- solid {GUN}", f"- scatter {GUN}"]
    acid, solid, scatter, _ = (o.arm for o in Kit().carrying(*read_weapons(lines)).options())
    assert acid.magazine != solid.magazine == scatter.magazine


@pytest.mark.parametrize(
    ("gear", "save"),
    [
        (["Flak armour", "Respirator"], 6),
        (["Mesh Armor", "Armored undersuit"], 4),
        (["Armoured undersuit"], 6),
        (["Mesh armour", "Ablative overlay"], None),
        (["Respirator"], None),
    ],
)
def test_a_save_is_suggested_only_for_armour_that_is_all_known(gear, save):
    assert usual_save(gear) == save
