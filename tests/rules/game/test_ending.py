import pytest

from rules.battle.carrying import ClaimCaskets
from rules.battle.corrections import CorrectBottling
from rules.battle.end_phase import BOTTLE, EndPhase
from rules.battle.fleeing import Flee, FleeTogether
from rules.engine.state import State
from rules.game.ending import Abandon, EndEarly, SettleCaskets, SettleStash, Tally
from rules.game.rounds import ActionPhase
from tests.rules.driver import (
    A1,
    ALL_A,
    ALL_B,
    B1,
    B_LEADER,
    FAIL,
    PLAYER_B,
    A,
    B,
    both_scenarios,
    fighter,
    looters,
    refused,
    riches,
    roster,
)


@both_scenarios
@pytest.mark.parametrize("gone", [ALL_A, ALL_B, ALL_A + ALL_B])
def test_the_battle_ends_with_the_round_in_which_a_gang_is_gone(start, gone):
    game = start()
    game.take_out(*gone)
    assert not game.battle.over
    game.end_round()
    assert (game.battle.round, game.prompt) == (1, Tally())


def test_a_seriously_injured_fighter_is_still_on_the_battlefield():
    game = riches(b=roster(fighter()))
    game.injure(B_LEADER)
    game.end_round()
    assert not game.battle.over


@both_scenarios
def test_a_forfeit_ends_the_battle_at_once(start):
    game = start()
    game.forfeit(B)
    assert (game.battle.forfeit, game.prompt) == (B, Tally())


@both_scenarios
def test_a_gang_that_failed_the_roll_never_forfeits(start):
    game = start()
    game.bottle(B, "rolled")
    game.do(FleeTogether(seat=B))
    assert not game.battle.over


def test_a_gang_that_chose_to_bottle_but_fell_to_the_last_does_not_forfeit():
    game = riches()
    game.bottle(B, "chosen")
    game.take_out(*game.on_field(B))
    assert game.battle.forfeit is None


def test_one_model_fled_makes_it_a_forfeit_once_the_rest_are_gone():
    game = riches()
    game.bottle(B, "chosen")
    game.do(Flee(fighters=(B1,)))
    assert game.battle.forfeit is None
    game.take_out(*game.on_field(B))
    assert game.battle.forfeit == B


def test_if_both_gangs_could_forfeit_the_first_to_leave_does():
    game = riches(dice={"Priority": [1, 6], "Cool check": FAIL * 4})
    game.do(CorrectBottling(seat=A, value="chosen"))
    game.take_out(B1)
    game.until(EndPhase).answer(BOTTLE)
    game.do(Flee(fighters=ALL_A))
    assert game.battle.forfeit == B


def test_a_correction_that_removes_the_forfeit_resumes_the_battle():
    game = riches()
    game.forfeit(B)
    game.do(CorrectBottling(seat=B, value="rolled"))
    assert game.prompt == ActionPhase()


def test_there_is_nothing_to_stop_early_before_round_1():
    with refused("has not begun"):
        riches(until="deploy").do(EndEarly())


@pytest.mark.parametrize("until", ["deploy", ActionPhase])
def test_an_abandoned_battle_closes_with_no_rewards(until):
    game = riches(until=until)
    game.do(Abandon())
    assert (game.battle.closed, game.battle.outcome) == (True, None)


@both_scenarios
def test_the_tally_can_put_the_caskets_right(start):
    game = start()
    game.claim(A, 1)
    game.end_round()
    game.do(EndEarly())
    game.do(SettleCaskets(holders=((1, None), (2, A), (3, A))), by=PLAYER_B)
    assert game.finish().gangs[A].caskets == 2


@pytest.mark.parametrize(
    "request_", [SettleCaskets(holders=((1, A),)), SettleStash(seat=B, stash=0)]
)
def test_settling_waits_for_the_tally(request_):
    with refused("belongs to the final tally"):
        looters().do(request_)


def test_at_the_tally_a_casualty_can_still_be_recorded_but_nothing_more_is_played():
    game = riches()
    game.do(EndEarly())
    game.take_out(A1)
    assert game.state(A1) is State.OUT
    with refused("fighting is over"):
        game.do(ClaimCaskets(seat=A))
