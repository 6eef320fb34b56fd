"""Dice that have been seen cannot be dodged."""

import pytest

from rules.battle.caskets import OpenCasket
from rules.battle.casualties import TakeOut
from rules.battle.corrections import CorrectContents, CorrectStat, CorrectState
from rules.battle.end_phase import ON_TABLE, EndPhase
from rules.battle.fleeing import EVERYONE
from rules.battle.nerve import NerveTest
from rules.battle.recovery import Assist, Recover
from rules.engine.decide import Undo
from rules.engine.dice import SeededDice
from rules.engine.log import Log
from rules.engine.state import State
from tests.rules.driver import (
    A1,
    A3,
    A_LEADER,
    FAIL,
    PASS,
    riches,
)


def recovery_undone():
    game = riches(dice={"Recovery": [6]})
    game.injure(A1)
    game.until(EndPhase).answer()
    game.do(Undo())
    return game


def seen(entry):
    return [(roll.purpose, roll.dice) for roll in entry.seen]


def test_an_assist_added_after_the_die_was_seen_is_told_with_that_die():
    game = recovery_undone()
    assert not game.do(Assist(fighters=(A1,))).seen
    game.will_roll("Recovery", 6, 1)
    assert seen(game.answer()) == [("Recovery", (6,)), ("Lasting Injury", (2, 2))]


def test_we_rolled_it_after_the_dice_were_seen_is_told_each_time():
    game = recovery_undone()
    for _ in range(2):
        assert ("Recovery", (6,)) in seen(game.answer(ON_TABLE))
        game.do(Undo())
        game.log = Log.replay(game.entries)


def test_standing_up_by_hand_after_the_die_was_seen_is_told():
    game = recovery_undone()
    assert ("Recovery", (6,)) in seen(game.do(Recover(fighters=(A1,)))) + seen(game.answer())


def test_a_step_taken_again_as_it_was_says_nothing():
    game = recovery_undone()
    game.will_roll("Recovery", 6)
    assert not game.answer().seen
    game.end_round()
    assert not any(entry.seen for entry in game.entries)


def test_friends_added_to_a_failed_nerve_test_are_told():
    game = riches(dice={"Nerve test": [3, 3, 3, 3]})
    game.do(NerveTest(fighter=A1))
    game.do(Undo())
    assert seen(game.do(NerveTest(fighter=A1, friends=1))) == [("Nerve test", (3, 3))]


def test_a_cool_check_avoided_by_an_example_is_told():
    game = riches(dice={"Bottle test": [6], "Cool check": [*PASS, *FAIL * 3]})
    game.take_out(A3)
    game.until(EndPhase).answer()
    game.answer()
    game.do(Undo())
    assert seen(game.answer(EVERYONE)) == [("Cool check", FAIL)] * 3


@pytest.mark.parametrize("salt", range(5))
@pytest.mark.parametrize("edition", ["2018", "2023"])
def test_the_same_casualty_gets_the_same_injury_after_a_correction(edition, salt):
    game = riches(seeded=SeededDice("seed", salt), edition=edition)
    game.take_out(A_LEADER)
    game.do(CorrectState(fighter=A_LEADER, value=State.INJURED))
    first = game.rolls("Lasting Injury")
    game.take_out(A_LEADER)
    assert game.rolls("Lasting Injury") == first * 2


def test_an_own_d66_for_an_injury_that_was_seen_is_told():
    game = riches(dice={"Lasting Injury": [6, 6]})
    game.take_out(A1)
    game.do(CorrectState(fighter=A1, value=State.INJURED))
    assert seen(game.do(TakeOut(fighters=(A1,), d66=12))) == [("Lasting Injury", (6, 6))]


def test_a_casket_shut_again_holds_what_it_did():
    game = riches(seeded=SeededDice("seed", 3))
    game.do(CorrectStat(fighter=A_LEADER, stat="strength", value=5))
    for _ in range(2):
        game.do(OpenCasket(fighter=A_LEADER, casket=1, method="smash"))
        game.do(CorrectContents(casket=1, value="closed"))
    first, second = game.rolls("Contents")
    assert first == second


def test_a_second_injury_that_is_left_out_after_an_undo_is_told():
    game = riches(dice={"Lasting Injury": [2, 2, 6, 6]})
    game.do(TakeOut(fighters=(A1,), injuries=2))
    game.do(Undo())
    assert seen(game.take_out(A1)) == [("Lasting Injury", (6, 6))]
