"""The steps that a document spells out."""

import pytest

from rules.game.ending import EndEarly, Tally
from rules.game.rounds import ActionPhase
from rules.parts.scope import Scope
from rules.scenarios.conditions import Term, When
from tests.rules.driver import (
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    refused,
)
from tests.rules.parts.documents import trial


def steps(*bodies, stage="deployment", until="first", **options):
    """A battle at the step named first."""
    return trial("".join(f"[[{stage}]]\n{body}\n" for body in bodies), until=until, **options)


def count(game, counter):
    return Scope(game.battle).count(Term.read(counter))


def test_a_text_waits_for_the_player_whom_it_names():
    game = steps('name = "first"\nwho = "defender"\ntext = "Face {attacker}."')
    assert game.text == "Face A."
    with refused("to decide"):
        game.answer(by=PLAYER_A)
    game.answer(by=PLAYER_B)
    assert game.battle.round == 1


@pytest.mark.parametrize(("choice", "shown"), [("left", [(None, "Go left.")]), ("right", [])])
def test_a_choice_decides_which_later_steps_are_taken(choice, shown):
    game = steps(
        'name = "first"\nchoose = ["left", "right"]', 'when = "first = left"\ntext = "Go {first}."'
    )
    game.answer(choice)
    assert game.briefings() == shown


def test_a_number_is_asked_of_each_gang_within_its_range():
    game = steps('name = "first"\nwho = "each"\nask = "1-3"')
    with refused("not one of the choices"):
        game.answer(4)
    game.answer(3, by=PLAYER_A)
    game.answer(2, by=PLAYER_B)
    assert (count(game, "attacker.first"), count(game, "defender.first")) == (3, 2)


def test_a_roll_adds_a_counter_reads_its_table_and_waits_for_nobody():
    roll = 'name = "luck"\nroll = "D6"\nplus = "first"\ntable = { 1-4 = "bad", 5-6 = "good" }'
    game = steps('name = "first"\nask = "0-5"', roll, dice={"Luck": [4]})
    game.answer(5)
    assert (game.battle.round, count(game, "luck"), game.rolls("Luck")[0].outcome) == (1, 9, "good")


def test_of_several_rolls_later_steps_see_the_highest():
    game = steps(
        'name = "luck"\nroll = "D6"\neach = 3', until=ActionPhase, dice={"Luck": [2, 5, 3]}
    )
    assert count(game, "luck") == 5


@pytest.mark.parametrize(("who", "seat"), [("toss", B), ("loser of toss", A)])
def test_a_step_can_fall_to_the_winner_or_the_loser_of_a_roll_off(who, seat):
    toss = 'name = "toss"\nroll_off = "won by"'
    game = steps(toss, f'name = "first"\nwho = "{who}"\ntext = "Go."', dice={"Toss": [1, 2]})
    assert game.prompt.seat == seat


def test_overruling_a_roll_changes_the_steps_that_follow():
    game = steps('name = "luck"\nroll = "D6"', 'name = "first"\nwhen = "luck = 6"\ntext = "Lucky."')
    game.overrule("Luck", 1)
    assert game.prompt == ActionPhase()


def test_numbers_given_in_each_end_phase_add_up():
    game = steps('name = "first"\nask = "0-3"', stage="end_phase")
    game.answer(2)
    game.until("first").answer(3)
    assert (game.battle.round, count(game, "first")) == (3, 5)


@pytest.mark.parametrize(("answer", "worth"), [("Yes", 1), ("No", 0)])
def test_yes_counts_one_and_no_nothing(answer, worth):
    game = steps('name = "first"\nchoose = ["Yes", "No"]')
    game.answer(answer)
    assert count(game, "first") == worth


def test_each_yes_of_an_end_phase_adds_up_while_its_word_is_the_latest():
    game = steps('name = "first"\nwho = "each"\nchoose = ["yes", "no"]', stage="end_phase")
    for answers in ("yes", "no"), ("yes", "yes"), ("no", "yes"), ("no", "yes"):
        for answer in answers:
            game.until("first").answer(answer)
    assert (count(game, "attacker.first"), count(game, "defender.first")) == (2, 3)
    latest = ["attacker.first = no", "defender.first = yes", "defender.first > attacker.first"]
    assert Scope(game.battle).holds(When.read(latest))


@pytest.mark.parametrize(("pick", "seat"), [("own fighter", B), ("enemy fighter", A)])
def test_a_pick_is_of_the_gang_that_it_says(pick, seat):
    game = steps(f'name = "first"\nwho = "defender"\npick = "{pick}"')
    assert (game.prompt.seat, tuple(game.options)) == (B, game.on_field(seat))


def test_either_player_answers_a_step_after_the_battle_so_that_neither_holds_up_the_tally():
    game = steps(
        'name = "first"\nwho = "defender"\nask = "0-3"', stage="after_battle", until=ActionPhase
    )
    game.do(EndEarly())
    game.answer(2, by=PLAYER_A)
    assert (game.prompt, count(game, "first")) == (Tally(), 2)
