import pytest

from rules.weapons import read_profile, read_weapons, write_profile, write_weapon


@pytest.mark.parametrize(
    "line",
    [
        "autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)",
        "- E - - S+1 -1 D3 -",
        'Mk 2 - SX3 - - * - - 4+ Blast (3", 5"), Grenade',
    ],
)
def test_a_profile_is_written_as_it_was_read(line):
    assert write_profile(read_profile(line)) == line


def test_a_profile_is_read_as_typed_or_printed():
    profile = read_profile('long las\t18”\t36"  – +1 s −1 1 2+ Plentiful,Silent')
    assert write_profile(profile) == "long las 18 36 - +1 S -1 1 2+ Plentiful, Silent"


@pytest.mark.parametrize("line", ["", "autogun", "autogun 8 24 +1 - 3 - 1"])
def test_a_profile_needs_all_eight_values(line):
    assert read_profile(line) is None


def test_a_dash_starts_a_further_profile():
    lines = ["Knife", "Launcher", "- frag 6 24 -1 - 3 - 1 6+", "Claw - E - - S - 1 - Melee"]
    weapons = read_weapons(lines)
    assert [len(each.profiles) for each in weapons] == [0, 1, 1]
    assert [line for each in weapons for line in write_weapon(each)] == lines
