import pytest

from rules.battle.casualties import FleshWound
from rules.battle.recovery import Assist
from rules.engine.state import State
from tests.rules.driver import (
    A1,
    A4,
    PLAYER_A,
    beast,
    fighter,
    gang,
    gangers,
    refused,
    riches,
    roster,
)

STANDING, INJURED, OUT = State.STANDING, State.INJURED, State.OUT


def recover(*dice, edition="2018", toughness=3):
    """A fighter's state and Flesh Wounds after a recovery roll, assisted if it has two dice."""
    game = riches(gang(fighter(toughness=toughness)), edition=edition, dice={"Recovery": dice})
    game.injure(A4)
    if len(dice) == 2:
        game.do(Assist(fighters=(A4,)), by=PLAYER_A)
    game.end_round()
    return game.state(A4), game.fighter(A4).flesh_wounds


def test_the_injury_die_stands_a_fighter_up_leaves_them_down_or_takes_them_out():
    results = [recover(die) for die in range(1, 7)]
    assert results == [(STANDING, 1)] * 2 + [(INJURED, 0)] * 3 + [(OUT, 0)]


def test_in_2023_staying_down_costs_a_flesh_wound():
    results = [recover(die, edition="2023") for die in range(1, 7)]
    assert results == [(STANDING, 1)] * 2 + [(INJURED, 1)] * 3 + [(OUT, 0)]


@pytest.mark.parametrize(
    ("dice", "result"),
    [((6, 1), (STANDING, 1)), ((2, 4), (STANDING, 1)), ((6, 4), (INJURED, 0)), ((6, 6), (OUT, 0))],
)
def test_an_assisted_fighter_keeps_the_better_of_two_dice(dice, result):
    assert recover(*dice) == result


def test_staying_down_is_better_than_a_flesh_wound_that_would_mean_toughness_0():
    assert recover(1, 4, toughness=1) == (INJURED, 0)
    assert recover(1, toughness=1) == (OUT, 1)


def test_in_2023_an_assist_spares_the_flesh_wound():
    assert recover(1, 4, edition="2023", toughness=1) == (STANDING, 0)
    assert recover(6, 4, edition="2023") == (INJURED, 0)


def test_an_assist_lasts_one_round():
    game = riches()
    game.injure(A1)
    game.do(Assist(fighters=(A1,)))
    game.end_round()
    game.end_round()
    assert [len(roll.dice) for roll in game.rolls("Recovery")] == [2, 1]


def test_a_friend_assists_one_fighter_and_a_beast_none():
    game = riches(roster(*gangers(3), beast()))
    game.injure(1, 2)
    game.do(Assist(fighters=(1,)))
    with refused("standing friend"):
        game.do(Assist(fighters=(2,)))


def test_flesh_wounds_lower_toughness_and_at_0_the_fighter_is_out_of_action():
    game, states = riches(), []
    for _ in range(3):
        game.do(FleshWound(fighters=(A1,)))
        states.append(game.state(A1))
    assert states == [STANDING, STANDING, OUT]
    assert len(game.rolls("Lasting Injury")) == 1


def test_a_further_serious_injury_is_nothing_in_2018():
    game = riches()
    game.injure(A1)
    with refused("already Seriously Injured"):
        game.injure(A1)


def test_a_further_serious_injury_is_a_flesh_wound_in_2023():
    game = riches(edition="2023")
    game.injure(A1)
    game.injure(A1)
    assert (game.state(A1), game.fighter(A1).flesh_wounds) == (INJURED, 1)
