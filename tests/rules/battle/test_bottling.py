from fractions import Fraction
from itertools import product

import pytest

from rules.battle.bottling import BottleTest, MeanToBottle
from rules.battle.corrections import CorrectBottleModifier
from rules.battle.end_phase import BOTTLE, ROLL, EndPhase
from rules.engine.resolver import Resolver
from rules.gangs import Role
from tests.rules.driver import (
    A1,
    A2,
    A4,
    ALL_A,
    B1,
    B2,
    B4,
    PLAYER_A,
    A,
    B,
    beast,
    fighter,
    gang,
    gangers,
    looters,
    riches,
)


def ten_attackers(casualties):
    game = looters(gang(*gangers(5)))
    game.take_out(*range(casualties))
    return game


@pytest.mark.parametrize("die", range(1, 7))
def test_a_gang_bottles_when_the_die_and_its_casualties_exceed_its_starting_crew(die):
    game = riches(dice={"Bottle test": [die]})
    game.take_out(A1)
    game.injure(A2)
    game.end_round()
    assert game.battle.sides[A].bottled == (die + 2 > 5)


def test_a_gang_with_no_casualty_takes_no_test():
    game = riches()
    game.end_round()
    assert not game.rolls("Bottle test")


def test_a_fighter_who_stood_up_is_no_longer_a_casualty():
    game = riches(dice={"Recovery": [1]})
    game.injure(A1)
    game.end_round()
    assert BottleTest.due(game.battle, A) is None


def test_a_gang_tests_every_round_until_it_bottles_and_then_stays_bottled():
    game = riches(dice={"Bottle test": [1, 1, 6]})
    game.take_out(A1)
    for _ in range(5):
        game.end_round()
    assert [roll.round for roll in game.rolls("Bottle test")] == [1, 2, 3]
    assert game.battle.sides[A].bottled


def test_a_gang_with_nobody_left_takes_no_test():
    game = riches()
    game.take_out(*ALL_A)
    game.end_round()
    assert not game.rolls("Bottle test")


def test_bottle_tests_ignore_beasts_but_not_hired_guns():
    game = riches(gang(beast(), fighter(Role.HIRED_GUN)))
    game.take_out(A4, A4 + 1)
    test = BottleTest.due(game.battle, A)
    assert (test.threshold, test.casualties) == (6, 1)


def test_reinforcements_count_as_casualties_but_do_not_raise_the_threshold():
    game = looters(b=gang(fighter()))
    game.end_round()
    game.take_out(B4)
    test = BottleTest.due(game.battle, B)
    assert (test.threshold, test.casualties) == (5, 1)


@pytest.mark.parametrize(
    ("edition", "threshold", "bottles"), [("2018", 5, True), ("2023", 11, False)]
)
def test_the_deck_raises_the_threshold_only_in_2023(edition, threshold, bottles):
    game = looters(b=gang(*gangers(6)), edition=edition, dice={"Bottle test": [6, 4]})
    game.take_out(B1, B2)
    game.end_round()
    assert game.rolls("Bottle test")[0].total == 6
    assert (game.battle.sides[B].threshold, game.battle.sides[B].bottled) == (threshold, bottles)


def test_one_casualty_in_five_fails_2_in_6_and_on_home_turf_4_in_36():
    game = looters()
    game.take_out(A1, B1)
    odds = [BottleTest.due(game.battle, seat).chance_to_fail for seat in (A, B)]
    assert odds == [Fraction(2, 6), Fraction(4, 36)]


@pytest.mark.parametrize(("casualties", "odds"), [(4, 0), (5, Fraction(1, 6))])
def test_a_crew_of_ten_cannot_fail_until_its_fifth_casualty(casualties, odds):
    assert BottleTest.due(ten_attackers(casualties).battle, A).chance_to_fail == odds


@pytest.mark.parametrize("home_turf", [False, True])
def test_the_odds_shown_equal_an_enumeration_of_the_rolls(home_turf):
    game = riches()

    def fails(test, dice):
        game.will_roll("Bottle test", *dice)
        turn = Resolver(game.battle, game.dice)
        test.roll(turn)
        return turn.battle.sides[A].bottled

    rolls = list(product(range(1, 7), repeat=1 + home_turf))
    for casualties, modifier, threshold in product(range(1, 6), (-1, 0, 2), (1, 5, 7, 10)):
        test = BottleTest(A, casualties, modifier, threshold, home_turf)
        assert test.chance_to_fail == Fraction(sum(fails(test, each) for each in rolls), len(rolls))


def test_a_test_that_cannot_fail_is_not_asked_for():
    assert EndPhase(A) not in ten_attackers(4).end_round()
    assert EndPhase(A) in ten_attackers(5).end_round()


def test_when_a_test_is_due_the_owner_may_bottle_instead_of_rolling():
    game = riches()
    game.take_out(A1)
    game.until(EndPhase).answer(BOTTLE, by=PLAYER_A)
    assert game.battle.sides[A].bottling == "chosen"
    assert not game.rolls("Bottle test")


def test_with_no_test_due_a_gang_cannot_bottle():
    game = riches()
    game.do(MeanToBottle(seat=A))
    game.end_round()
    assert not game.battle.sides[A].bottled


def test_a_gang_that_means_to_bottle_is_asked_even_if_it_cannot_fail_and_may_think_again():
    game = ten_attackers(1)
    game.do(MeanToBottle(seat=A), by=PLAYER_A)
    assert game.until(EndPhase).options[0] == BOTTLE
    game.answer(ROLL)
    assert not game.battle.sides[A].bottled


def test_a_standing_modifier_counts_in_every_later_test():
    game = riches(dice={"Bottle test": [5, 5]})
    game.do(CorrectBottleModifier(seat=A, value=-1))
    game.take_out(A1)
    game.end_round()
    game.end_round()
    assert not game.battle.sides[A].bottled


def test_a_test_names_those_who_have_left_among_its_casualties():
    game = ten_attackers(1)
    game.end_round()
    game.escape(A1)
    game.end_round()
    game.flee(A2)
    game.end_round()
    assert [roll.modifiers for roll in game.rolls("Bottle test")] == [
        ((1, "down or out"),),
        ((2, "down, out or escaped"),),
        ((3, "down, out, fled or escaped"),),
    ]
