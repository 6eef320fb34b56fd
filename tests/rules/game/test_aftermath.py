import pytest

from rules.battle.casualties import TakeOut
from rules.battle.fleeing import Flee
from rules.gangs import Role, Status
from rules.parts.leaving import Escape
from tests.rules.driver import (
    A1,
    A2,
    A4,
    ALL_A,
    ALL_B,
    B1,
    B2,
    B3,
    A,
    B,
    fighter,
    gang,
    looters,
    riches,
)

CAPTURED = (5, 5)
"""On the 2023 table."""


def captives(game):
    game.finish()
    return [each for each in game.battle.fighters if game.result(each).status is Status.CAPTURED]


@pytest.mark.parametrize("die", range(1, 7))
def test_a_fighter_still_down_succumbs_on_a_1_or_2(die):
    game = riches(dice={"Succumbing": [die]})
    game.injure(A1)
    game.finish()
    assert bool(game.result(A1).injuries) == (die <= 2)


@pytest.mark.parametrize("leaving", [Flee, Escape])
def test_those_who_left_while_down_may_succumb_and_those_who_walked_do_not_roll(leaving):
    game = looters()
    game.injure(A1)
    game.do(leaving(fighters=(A1, A2)))
    game.end_round()
    game.finish()
    assert [roll.fighter for roll in game.rolls("Succumbing")] == [A1]


def test_a_hired_gun_does_not_roll_to_succumb():
    game = riches(gang(fighter(Role.HIRED_GUN)))
    game.injure(A4)
    game.finish()
    assert not game.rolls("Succumbing")


@pytest.mark.parametrize(("dice", "taken"), [((3, 4), 0), ((4, 4), 1)])
def test_the_last_gang_takes_one_captive_when_2d6_and_the_fallen_reach_13(dice, taken):
    game = riches(dice={"Capture": dice})
    game.take_out(*ALL_B)
    assert len(captives(game)) == taken


def test_those_who_fled_count_for_capture_only_if_they_succumbed():
    game = riches(dice={"Succumbing": [1, 6], "Capture": [6, 5]})
    game.take_out(B1)
    game.injure(B2, B3)
    game.do(Flee(fighters=game.on_field(B)))
    game.finish()
    assert game.rolls("Capture")[0].total == 11 + 2
    assert game.rolls("Captive")[0].pool == (B1, B2)


def test_the_dead_and_the_critically_injured_count_but_are_never_taken():
    game = riches(dice={"Lasting Injury": [6, 6, 6, 1], "Capture": [4, 4]})
    game.take_out(*ALL_B)
    assert captives(game) == [B1]
    assert game.rolls("Captive")[0].pool == (B1, B2, B3)


@pytest.mark.parametrize("fallen", [(B1, B2), ALL_A + ALL_B])
def test_nobody_is_captured_unless_exactly_one_gang_is_left(fallen):
    game = riches()
    game.take_out(*fallen)
    game.finish()
    assert not game.rolls("Capture")


def test_in_2023_the_last_gang_rolls_for_no_captive():
    game = riches(edition="2023")
    game.take_out(*ALL_B)
    game.finish()
    assert not game.rolls("Capture")


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("winner", "needed"), [(A, 4), (None, 5), (B, 6)])
def test_in_2023_a_captive_escapes_more_easily_the_better_the_result(winner, needed, die):
    game = riches(edition="2023", dice={"Lasting Injury": CAPTURED, "Escape from capture": [die]})
    game.take_out(A1)
    if winner is not None:
        game.claim(winner, 1)
    game.finish()
    assert game.result(A1).status is (Status.CONVALESCENCE if die >= needed else Status.CAPTURED)


@pytest.mark.parametrize(
    ("other", "status"),
    [((6, 6), Status.DEAD), ((6, 1), Status.CRITICAL), ((4, 4), Status.RECOVERY)],
)
def test_in_2023_escaping_from_capture_heals_no_other_injury(other, status):
    game = riches(edition="2023", dice={"Lasting Injury": [*CAPTURED, *other]})
    game.do(TakeOut(fighters=(A1,), injuries=2))
    game.finish()
    assert game.result(A1).status is status
