import pytest

from rules.battle.bottling import BottleTest
from rules.battle.casualties import Credit
from rules.battle.corrections import (
    AddExperience,
    AddFighter,
    AddReward,
    CorrectBottling,
    CorrectBroken,
    CorrectContents,
    CorrectFleshWounds,
    CorrectHolder,
    CorrectInjury,
    CorrectPriority,
    CorrectStash,
    CorrectStat,
    CorrectState,
)
from rules.battle.crews import CustomCrew
from rules.battle.end_phase import EndPhase
from rules.battle.fleeing import FleeTogether
from rules.battle.nerve import NerveTest
from rules.engine.state import State
from rules.gangs import Status
from tests.rules.driver import (
    A1,
    A4,
    B1,
    B4,
    B_LEADER,
    A,
    B,
    both_scenarios,
    gangers,
    looters,
    refused,
    riches,
    roster,
)


def test_a_casualty_put_back_loses_its_injury_and_its_enemy_the_xp():
    game = riches(dice={"Lasting Injury": [6, 6]})
    game.take_out(B_LEADER, by=A1)
    game.do(CorrectState(fighter=B_LEADER, value=State.STANDING))
    assert BottleTest.due(game.battle, B) is None
    game.finish()
    assert (game.result(B_LEADER).status, game.xp(A1), game.points) == (Status.READY, 1, (0, 0))


def test_a_fighter_corrected_out_of_action_can_be_credited_and_rolls_an_injury_at_once():
    game = riches(dice={"Lasting Injury": [3, 1]})
    game.do(CorrectState(fighter=B1, value=State.OUT))
    game.do(Credit(fighter=B1, by=A1))
    assert game.fighter(B1).injuries == ("Grievous Injury",)
    game.finish()
    assert (game.result(B1).status, game.xp(A1)) == (Status.RECOVERY, 2)


def test_a_fighters_nerve_and_flesh_wounds_can_be_set():
    game = riches()
    game.do(CorrectBroken(fighter=A1, value=True))
    game.do(CorrectFleshWounds(fighter=A1, value=2))
    assert (game.fighter(A1).broken, game.fighter(A1).toughness) == (True, 1)


def test_a_corrected_number_decides_later_rolls():
    game = riches(dice={"Nerve test": [2, 2]})
    game.do(CorrectStat(fighter=A1, stat="cool", value=4))
    game.do(NerveTest(fighter=A1))
    assert not game.fighter(A1).broken


def test_changing_an_injury_changes_the_fighters_fate_and_the_kill():
    game = riches(dice={"Lasting Injury": [6, 6]})
    game.take_out(B1, by=A1)
    game.do(CorrectInjury(fighter=B1, value="Hobbled"))
    game.finish()
    assert (game.result(B1).status, game.xp(A1)) == (Status.RECOVERY, 2)


def test_an_injury_comes_from_this_editions_table():
    with refused("this edition's table"):
        riches().do(CorrectInjury(fighter=A1, value="Horrid Scars"))


def test_a_fighter_added_in_play_takes_the_field_without_raising_the_threshold():
    game = riches()
    game.do(AddFighter(seat=B))
    assert (game.state(B4), game.battle.sides[B].threshold) == (State.STANDING, 5)


def test_a_fighter_added_before_the_crews_can_be_picked():
    game = riches(until=CustomCrew)
    game.do(AddFighter(seat=A))
    assert A4 in game.options


def test_a_full_gang_cannot_grow():
    with refused("at most 100"):
        riches(roster(*gangers(100))).do(AddFighter(seat=A))


@pytest.mark.parametrize("edition", ["2018", "2023"])
def test_an_exhausted_cache_can_be_made_a_closed_casket_again(edition):
    game = looters(edition=edition)
    game.exhaust(1)
    game.do(CorrectContents(casket=1, value="closed"))
    assert game.battle.caskets == looters().battle.caskets


@both_scenarios
def test_a_casket_can_be_given_to_a_gang_and_taken_away(start):
    game = start()
    game.do(CorrectHolder(casket=1, value=A))
    game.do(CorrectHolder(casket=2, value=A))
    game.do(CorrectHolder(casket=1, value=None))
    assert game.finish().gangs[A].caskets == 1


def test_bottling_can_be_taken_back_and_the_gang_tests_again():
    game = riches()
    game.bottle(A, "rolled")
    game.do(CorrectBottling(seat=A, value="none"))
    assert BottleTest.due(game.battle, A)


def test_bottling_corrected_to_chosen_turns_a_flight_into_a_forfeit():
    game = riches()
    game.bottle(A, "rolled")
    game.do(FleeTogether(seat=A))
    game.do(CorrectBottling(seat=A, value="chosen"))
    assert game.battle.forfeit == A


def test_corrected_priority_orders_the_end_phase():
    game = riches()
    game.take_out(A1, B1)
    game.do(CorrectPriority(seat=B))
    assert game.end_round()[1:] == [EndPhase(B), EndPhase(A)]


def test_a_corrected_fact_replays_no_finished_step():
    game = riches()
    game.take_out(A1, B1)
    game.until(EndPhase).answer()
    game.do(CorrectPriority(seat=B))
    game.do(CorrectState(fighter=A1, value=State.INJURED))
    assert game.end_round() == [EndPhase(B)]
    assert not game.rolls("Recovery")


def test_xp_credits_and_reputation_can_be_added_or_taken_and_the_stash_set():
    game = riches()
    game.do(AddExperience(fighter=A1, value=2))
    game.do(AddReward(seat=A, resource="credits", value=-20))
    game.do(AddReward(seat=B, resource="reputation", value=3))
    game.do(CorrectStash(seat=A, value=70))
    assert game.finish().gangs[A].credits.after == 50
    assert (game.xp(A1), game.reputation) == (3, (0, 3))


def test_a_standing_fighter_has_no_lasting_injury_to_change():
    with refused("is standing"):
        riches().do(CorrectInjury(fighter=A1, value="Hobbled"))
