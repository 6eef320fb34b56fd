import pytest

from rules.battle.end_phase import BOTTLE, EndPhase
from rules.battle.fleeing import EVERYONE, FleeTogether, LeadByExample
from rules.engine.state import State
from rules.gangs import Role
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A4,
    A_CHAMPION,
    A_LEADER,
    ALL_A,
    B1,
    FAIL,
    PASS,
    PLAYER_A,
    A,
    beast,
    fighter,
    gang,
    gangers,
    refused,
    riches,
    roster,
)


def bottling(*cool_checks, a=None, **options):
    """A, with A3 Seriously Injured, bottles and starts on these Cool checks."""
    game = riches(a, dice={"Cool check": sum(cool_checks, ())}, **options)
    game.injure(A3)
    game.until(EndPhase).answer(BOTTLE)
    return game


def checked(game):
    return [roll.fighter for roll in game.rolls("Cool check")]


def test_everyone_checks_cool_from_the_round_of_bottling_and_those_who_fail_flee():
    game = bottling(FAIL, FAIL, (3, 4), (3, 3), FAIL)
    assert game.on_field(A) == (A1,)
    assert game.state(A3) is State.FLED


def test_those_who_stayed_check_again_each_round():
    game = bottling(FAIL, FAIL, PASS, FAIL, FAIL)
    game.end_round()
    assert checked(game) == [*ALL_A, A1]


def test_the_leader_checks_first_then_the_champions_whatever_the_roster_order():
    a = roster(*gangers(5), fighter(Role.CHAMPION), fighter(Role.LEADER))
    game = bottling(FAIL, FAIL, a=a)
    assert checked(game) == [6, 5, 0, 1, 2, 3, 4]


def test_friends_near_a_leader_who_held_pass_without_a_roll():
    game = bottling(PASS)
    assert isinstance(game.prompt, LeadByExample)
    game.answer(EVERYONE, by=PLAYER_A)
    assert (checked(game), game.on_field(A)) == ([A_LEADER], ALL_A)


def test_an_automatic_pass_spreads_no_further():
    game = bottling(PASS)
    game.answer(A_CHAMPION, A1)
    assert (checked(game), game.battle.round) == ([A_LEADER, A2, A3], 2)


def test_a_champion_who_held_sets_an_example_too():
    game = bottling(FAIL, PASS)
    game.answer(A2)
    assert checked(game) == [A_LEADER, A_CHAMPION, A1, A3]


@pytest.mark.parametrize(("edition", "covered"), [("2018", False), ("2023", True)])
def test_a_champions_example_covers_other_champions_only_in_2023(edition, covered):
    game = bottling(FAIL, PASS, a=gang(fighter(Role.CHAMPION)), edition=edition)
    game.answer(EVERYONE)
    assert (A4 not in checked(game)) == covered


def test_a_beast_makes_no_check_and_goes_with_its_owner():
    game = bottling(FAIL, FAIL, a=gang(beast(owner=0), beast(owner=2)))
    assert checked(game) == list(ALL_A)
    assert (game.state(A4), game.state(A4 + 1)) == (State.WITHDRAWN, State.STANDING)


def test_a_bottled_gang_may_flee_as_a_whole_with_its_injured():
    game = bottling(FAIL, FAIL)
    game.do(FleeTogether(seat=A), by=PLAYER_A)
    assert {game.state(each) for each in ALL_A} == {State.FLED}


def test_a_gang_must_bottle_before_it_flees():
    with refused("must bottle"):
        riches().do(FleeTogether(seat=A))


def test_a_gang_flees_as_a_whole_only_in_an_action_phase():
    with refused("Action phase"):
        bottling(PASS).do(FleeTogether(seat=A))


def test_the_fled_roll_no_lasting_injury_and_earn_nobody_xp():
    game = bottling(FAIL, FAIL, FAIL, FAIL)
    game.finish()
    assert not game.rolls("Lasting Injury")
    assert game.xp(B1) == 1
