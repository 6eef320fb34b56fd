"""Profiles as people type and paste them."""

import pytest

from bot.battles.typed_weapons import read_weapon
from rules.refusal import Refusal
from rules.weapons import write_weapon

STUB_GUN = "Stub gun 6 12 +2 - 3 - 1 4+ Plentiful, Sidearm"


@pytest.mark.parametrize(
    "typed",
    [
        STUB_GUN,
        'Stub gun\t6"\t12"\t+2\t–\t3\t–\t1\t4+\tPlentiful, Sidearm',
        "| Stub gun | 6'' | 12'' | +2 | - | 3 | - | 1 | 4+ | Plentiful, Sidearm |",
        "Stub gun, 6, 12, +2, -, 3, -, 1, 4+, Plentiful, Sidearm",
        "Stub gun 6/12 +2/- 3 - 1 4+ Plentiful, Sidearm",
        "Stub gun\n\n6“ 12“ +2 - 3 - 1 4+ Plentiful, Sidearm",
    ],
)
def test_a_profile_is_read_whatever_lies_between_its_values(typed):
    assert write_weapon(read_weapon(typed)) == [STUB_GUN]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Krak 6 24 -1 - 6 -2 2 6+ -", "Krak 6 24 -1 - 6 -2 2 6+"),
        ("Krak 6 24 -1 - 6 -2 2 6+ 35", "Krak 6 24 -1 - 6 -2 2 6+"),
        ("Club - E - - S - 1 - -", "Club - E - - S - 1 -"),
        ("Bow mk 2 8 24 - - 3 - 1 -", "Bow mk 2 8 24 - - 3 - 1 -"),
    ],
)
def test_a_ninth_value_does_not_shift_the_other_eight(typed, line):
    weapon = read_weapon(typed)
    assert write_weapon(weapon) == [line]
    assert weapon.name in ("Krak", "Club", "Bow mk 2")


def test_a_name_can_stand_above_its_profiles():
    lines = ["Shotgun", "- solid 8 16 +1 - 4 - 2 4+ Knockback", "- scatter 4 8 +2 - 2 - 1 4+"]
    assert write_weapon(read_weapon("\n".join(lines))) == lines


def test_a_lone_profile_takes_the_name_on_the_card():
    assert write_weapon(read_weapon(STUB_GUN, "Stubber"))[0].startswith("Stubber 6 12")


@pytest.mark.parametrize("first", ["solid 8 16 +1 4 2 4+", "x" * 101])
def test_a_first_line_that_is_neither_a_name_nor_a_profile_is_refused(first):
    with pytest.raises(Refusal):
        read_weapon(f"{first}\nscatter 4 8 +2 - 2 - 1 4+")
