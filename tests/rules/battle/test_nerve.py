import pytest

from rules.battle.assumptions import Assumed
from rules.battle.end_phase import EndPhase
from rules.battle.known_stats import SetStats
from rules.battle.nerve import Break, CountFriends, NerveTest, Rally
from tests.rules.driver import (
    A1,
    A2,
    A4,
    FAIL,
    PASS,
    PLAYER_A,
    UNKNOWN,
    fighter,
    gang,
    refused,
    riches,
)


@pytest.mark.parametrize(
    ("dice", "friends", "broken"),
    [((3, 4), 0, False), ((3, 3), 0, True), ((2, 3), 1, True), ((2, 3), 2, False)],
)
def test_a_fighter_is_broken_unless_2d6_and_friends_reach_their_cool(dice, friends, broken):
    game = riches(dice={"Nerve test": dice})
    game.do(NerveTest(fighter=A1, friends=friends))
    assert game.fighter(A1).broken == broken


def test_a_double_1_always_fails():
    game = riches(gang(fighter(cool=2)), dice={"Nerve test": [1, 1]})
    game.do(NerveTest(fighter=A4, friends=5))
    assert game.fighter(A4).broken


def test_each_rally_clears_broken_and_earns_1_xp():
    game = riches(dice={"Rally test": FAIL + PASS + PASS})
    game.do(Break(fighters=(A1,)))
    game.end_round()
    assert game.fighter(A1).broken
    game.end_round()
    game.do(Break(fighters=(A1,)))
    game.end_round()
    game.finish()
    assert game.xp(A1) == 1 + 2


def test_friends_nearby_help_a_rally_test():
    game = riches(dice={"Rally test": [2, 3, 2, 3]})
    game.do(Break(fighters=(A1, A2)))
    game.do(CountFriends(counts=((A1, 2), (A2, 1))), by=PLAYER_A)
    game.end_round()
    assert (game.fighter(A1).broken, game.fighter(A2).broken) == (False, True)


def test_only_the_broken_rally():
    with refused("is not Broken"):
        riches().do(Rally(fighters=(A1,)))


def test_an_assumed_number_is_asked_for_before_it_decides_a_roll_and_then_kept():
    game = riches(gang(fighter(**UNKNOWN)), dice={"Nerve test": [2, 3]})
    with pytest.raises(Assumed):
        game.do(NerveTest(fighter=A4))
    game.do(NerveTest(fighter=A4, value=5))
    assert (game.fighter(A4).broken, game.fighter(A4).known) == (False, {"cool": 5})


def test_a_known_number_cannot_be_replaced_without_a_correction():
    game = riches(dice={"Nerve test": [2, 3]})
    game.do(NerveTest(fighter=A1, value=2))
    assert game.fighter(A1).broken
    with refused("already set"):
        game.do(SetStats(fighter=A1, cool=2))


def test_the_end_phase_shows_what_it_would_assume_until_it_is_set():
    game = riches(gang(fighter(**UNKNOWN)))
    game.injure(A4)
    step = game.until(EndPhase).prompt
    assert step.assumptions(game.battle) == {
        "cool": [game.fighter(A4)],
        "toughness": [game.fighter(A4)],
    }
    game.do(SetStats(fighter=A4, cool=8, toughness=4))
    assert step.assumptions(game.battle) == {}
