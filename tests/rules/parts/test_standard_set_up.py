import pytest

from tests.rules.driver import (
    B1,
    B,
    says,
)
from tests.rules.parts.documents import trial


def test_two_ordinary_caskets_are_placed_in_turn_after_a_roll_off():
    game = trial(dice={"Roll-off for caskets": [1, 2], "Contents": [2], "Credits found": [4]})
    assert (list(game.battle.caskets), game.rolls("Roll-off for caskets")[0].favours) == ([1, 2], B)
    assert says(game.announced[0], "one loot casket each", '6" or more from any edge')
    game.open(2, B1)
    game.finish()
    assert game.credits == (0, 4)


def test_a_scenario_with_its_own_caskets_places_no_others():
    game = trial("[caskets]\ncount = 3")
    assert (len(game.battle.caskets), game.rolls("Roll-off for caskets")) == (3, [])


def test_the_defender_deploys_first():
    game = trial(until="deploy")
    assert (game.text.startswith("B first"), game.rolls("Roll-off for deployment")) == (True, [])


@pytest.mark.parametrize(("dice", "first"), [([4, 1], "A"), ([1, 4], "B")])
def test_with_no_defender_the_winner_of_a_roll_off_deploys_first(dice, first):
    game = trial(roles=False, until="deploy", dice={"Roll-off for deployment": dice})
    assert game.text.startswith(f"{first} first")


def test_the_measurements_are_shown_for_an_open_table_and_for_tiles():
    table, tiles = trial(until="deploy").text.splitlines()
    assert says(table, "half", '12" or more from the middle line')
    assert says(tiles, "one tile", '3" of an edge', "a full tile away", '2" of the far edge')
