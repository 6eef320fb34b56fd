"""Players overrule a roll itself, and what followed from it changes with it."""

import pytest

from rules.battle.casualties import Credit, TakeOut
from rules.battle.corrections import CorrectInjury, CorrectStat, CorrectState
from rules.battle.end_phase import ON_TABLE, EndPhase
from rules.battle.nerve import Break
from rules.engine.decide import Undo
from rules.engine.dice import SeededDice
from rules.engine.events import Rolled, StateChanged
from rules.engine.log import REACH, Log
from rules.engine.overruling import Overrule
from rules.engine.state import State
from rules.parts.activation import Activate
from tests.rules.driver import (
    A1,
    A2,
    A3,
    ALL_B,
    B1,
    FAIL,
    PLAYER_A,
    A,
    refused,
    riches,
)


def overrule(game, purpose, *dice, **options):
    return game.do(Overrule(roll=game.rolls(purpose)[-1].key, dice=dice), **options)


def test_an_overruled_rally_pays_no_xp_and_the_round_that_followed_stands():
    game = riches(seeded=SeededDice("seed", 1))
    game.do(CorrectStat(fighter=A1, stat="cool", value=2))
    game.do(Break(fighters=(A1,)))
    game.end_round()
    game.injure(B1)
    assert not game.fighter(A1).broken
    priority = game.battle.priority

    overrule(game, "Rally test", 1, 1)

    assert (game.fighter(A1).broken, game.battle.awards) == (True, ())
    assert (game.battle.round, game.battle.priority, game.state(B1)) == (2, priority, State.INJURED)


def test_ones_own_d66_replaces_the_injury_and_the_kill_but_not_the_credit():
    game = riches(dice={"Lasting Injury": [6, 6]})
    game.take_out(B1)
    game.do(Credit(fighter=B1, by=A1))
    overrule(game, "Lasting Injury", 5, 4)
    game.finish()
    assert (game.result(B1).injuries, game.xp(A1)) == (("Hobbled",), 1 + 1)


def test_an_overruled_horrors_roll_takes_back_the_whole_hit():
    game = riches(dice={"Horrors in the Dark": [1]})
    game.do(Activate(fighters=(A1,)))
    game.answer()
    assert game.state(A1) is State.OUT
    gone = overrule(game, "Horrors in the Dark", 6).overruling.gone
    assert (game.state(A1), game.fighter(A1).injuries) == (State.STANDING, ())
    assert StateChanged((A1,), State.OUT, "scenario") in gone


def test_an_overruled_bottle_test_brings_back_those_who_fled():
    game = riches(dice={"Bottle test": [6], "Cool check": FAIL * 4})
    game.take_out(A3)
    game.end_round()
    assert game.battle.over
    overrule(game, "Bottle test", 1)
    assert (len(game.on_field(A)), game.battle.sides[A].bottled, game.battle.round) == (4, False, 2)


def test_what_was_recorded_in_a_round_that_no_longer_begins_is_taken_back_by_name():
    game = riches()
    game.take_out(A3)
    game.end_round()
    game.injure(B1)
    gone = overrule(game, "Bottle test", 6).overruling.gone
    assert (game.battle.round, game.state(B1)) == (1, State.STANDING)
    assert StateChanged((B1,), State.INJURED, "table") in gone


def test_a_second_overruling_keeps_the_first_and_each_can_be_undone():
    game = riches(seeded=SeededDice("seed", 1))
    game.take_out(A1, A2)
    rolled, (first, second) = game.battle, game.rolls("Lasting Injury")
    game.do(Overrule(roll=first.key, dice=(5, 4)))
    once = game.battle
    game.do(Overrule(roll=second.key, dice=(5, 5)))
    assert game.fighter(A1).injuries + game.fighter(A2).injuries == ("Hobbled", "Spinal Injury")
    assert Log.replay(game.entries).battle == game.battle
    for battle in (once, rolled):
        game.do(Undo())
        assert game.battle == battle


def test_a_proposal_names_the_next_roll_and_shows_the_same_whatever_the_seed():
    proposals = []
    for salt in (1, 2):
        game = riches(dice={"Recovery": [1]})
        game.injure(A1)
        game.end_round()
        game.dice = SeededDice("seed", salt)
        proposals.append(overrule(game, "Recovery", 6, by=PLAYER_A).proposal)
    first, second = proposals
    assert first == second
    assert first.events[-1] == StateChanged((A1,), State.OUT, "recovery")
    assert (first.next_roll.purpose, first.next_roll.dice) == ("Lasting Injury", ())
    assert StateChanged((A1,), State.STANDING, "recovery", by_roll=True) in first.gone


@pytest.mark.parametrize(
    ("dice", "reason"), [((7, 1), "2D6"), ((3,), "2D6"), ((0, 1), "2D6"), ((2, 2), "on record")]
)
def test_dice_that_the_roll_cannot_have_are_refused(dice, reason):
    game = riches()
    game.take_out(A1)
    with refused(reason):
        overrule(game, "Lasting Injury", *dice)


def test_a_roll_out_of_reach_is_left_to_a_correction():
    game = riches()
    game.take_out(A1)
    for fighter_ in (*ALL_B, A2)[:REACH]:
        game.injure(fighter_)
    with refused("correct what it did"):
        overrule(game, "Lasting Injury", 1, 1)


def test_dice_rolled_on_the_table_are_entered_with_no_agreement():
    game = riches()
    game.do(Activate(fighters=(A1,), die=2), by=PLAYER_A)
    game.do(TakeOut(fighters=(A2,), d66=54), by=PLAYER_A)
    own = [(each.dice, each.outcome) for each in game.events(Rolled) if each.entered]
    assert own == [((2,), "no actions"), ((5, 4), "Hobbled (Recovery, -1 Move)")]


@pytest.mark.parametrize("d66", [7, 17, 70, 111, -11])
def test_a_d66_that_no_dice_give_is_refused(d66):
    with refused("two dice"):
        riches().do(TakeOut(fighters=(A1,), d66=d66))


def test_a_roll_from_before_a_correction_is_left_to_corrections():
    game = riches()
    game.take_out(A1)
    game.do(CorrectInjury(fighter=A1, value="Memorable Death"))
    with refused("correct what it did"):
        overrule(game, "Lasting Injury", 1, 2)


def test_the_players_dice_hold_when_the_same_casualty_is_recorded_again():
    game = riches(dice={"Lasting Injury": [6, 6]})
    game.take_out(A1)
    overrule(game, "Lasting Injury", 5, 4)
    game.do(CorrectState(fighter=A1, value=State.INJURED))
    assert not game.take_out(A1).seen
    assert game.fighter(A1).injuries == ("Hobbled",)


def test_a_claim_of_the_lowest_casket_does_not_move_to_another():
    game = riches(dice={"Contents": [2]})
    game.open(1, A1)
    game.claim(A)
    overrule(game, "Contents", 6)
    assert [each.holder for each in game.battle.caskets.values()] == [None] * 5


def test_dice_that_an_overruling_takes_back_cannot_be_dodged_either():
    game = riches(dice={"Recovery": [6]})
    game.injure(A1, B1)
    game.until(EndPhase).answer()
    overrule(game, "Priority", 1, 6)
    game.answer()
    assert ("Recovery", (6,)) in [(each.purpose, each.dice) for each in game.answer(ON_TABLE).seen]


def test_an_overruling_that_is_undone_leaves_no_false_warning():
    game = riches()
    game.injure(A1)
    game.until(EndPhase).answer()
    overrule(game, "Recovery", 1)
    game.do(Undo())
    game.do(Undo())
    assert not game.answer().seen
