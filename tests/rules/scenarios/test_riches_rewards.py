import pytest

from rules.battle.carrying import MoveCasket, held_by
from rules.battle.corrections import CorrectContents
from rules.battle.fleeing import Flee, FleeTogether
from rules.parts.leaving import Escape
from tests.rules.driver import (
    A1,
    A_LEADER,
    ALL_A,
    ALL_B,
    B1,
    B2,
    B4,
    B_LEADER,
    A,
    B,
    beast,
    gang,
    gangers,
    refused,
    riches,
)


def test_the_gang_with_most_caskets_wins_and_gains_2_reputation():
    game = riches()
    game.claim(A, 1)
    game.claim(B, 2, 3)
    assert (game.finish().winner, game.reputation) == (B, (0, 2))


def test_equal_caskets_are_a_draw_whatever_the_points():
    game = riches()
    game.take_out(B1, B2)
    assert (game.finish().winner, game.reputation) == (None, (0, 0))


def test_each_casket_pays_d6_times_10_to_the_loser_too():
    game = riches(dice={"Loot": [6, 2, 5]})
    game.claim(A, 1, 2)
    game.claim(B, 3)
    game.finish()
    assert game.credits == (80, 50)


def test_until_the_end_a_casket_can_be_carried_off_or_stolen():
    game = riches()
    game.claim(A, 1, 2, 3)
    game.end_round()
    game.do(MoveCasket(casket=1))
    game.claim(B, 2)
    assert (held_by(game.battle, A), held_by(game.battle, B)) == (1, 1)


@pytest.mark.parametrize(("die", "still_counts"), [(1, False), (2, True), (4, False)])
def test_an_opened_casket_counts_but_a_trap_or_a_cache_does_not(die, still_counts):
    game = riches(dice={"Contents": [die]})
    game.claim(A, 1)
    game.open(1, A1)
    assert held_by(game.battle, A) == still_counts


@pytest.mark.parametrize("contents", ["trapped", "cache", "exhausted"])
def test_a_trap_or_a_cache_cannot_be_claimed(contents):
    game = riches()
    game.do(CorrectContents(casket=1, value=contents))
    with refused("cannot be claimed"):
        game.claim(A, 1)


def test_a_point_for_each_enemy_out_of_action_or_fled_and_two_for_each_casket():
    game = riches()
    game.take_out(B1)
    game.do(Flee(fighters=(B2,)))
    game.claim(A, 1, 2)
    game.finish()
    assert game.points == (6, 0)


@pytest.mark.parametrize("fleeing", [(B1,), (B1, B4)])
def test_a_beast_that_leaves_with_its_owner_scores_nothing(fleeing):
    game = riches(b=gang(beast(owner=2)))
    game.do(Flee(fighters=fleeing))
    game.finish()
    assert game.points == (1, 0)


def test_the_seriously_injured_score_nothing_even_if_they_succumb():
    game = riches(dice={"Succumbing": [1, 6]})
    game.injure(B1, B2)
    game.finish()
    assert game.points == (0, 0)


def test_the_last_gang_scores_a_d3_and_picks_up_no_caskets():
    game = riches(dice={"Last gang standing": [3]})
    game.take_out(*ALL_B)
    game.end_round()
    assert (game.finish().winner, game.points) == (None, (8, 0))
    assert game.rolls("Last gang standing")[0].sides == 3


def test_nobody_is_last_when_both_gangs_are_gone():
    game = riches()
    game.take_out(*ALL_A, *ALL_B)
    game.end_round()
    game.finish()
    assert game.points == (5, 5)


@pytest.mark.parametrize(("casualties", "xp"), [((B1,), (2, 1)), ((A1, B1), (1, 1))])
def test_the_leader_with_most_points_earns_1_xp_and_neither_does_on_a_tie(casualties, xp):
    game = riches()
    game.take_out(*casualties)
    game.finish()
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == xp


@pytest.mark.parametrize("how", ["rolled", "chosen"])
def test_any_bottling_costs_1_reputation_even_the_winners(how):
    game = riches()
    game.claim(A, 1)
    game.bottle(A, how)
    assert (game.finish().winner, game.reputation) == (A, (1, 0))


@pytest.mark.parametrize(("loser", "winner"), [(A, B), (B, A)])
def test_a_forfeit_hands_over_the_battle_and_every_casket_that_counts(loser, winner):
    game = riches()
    game.claim(loser, 1, 2, 3)
    game.do(CorrectContents(casket=5, value="cache"))
    game.forfeit(loser)
    outcome = game.finish()
    assert outcome.winner == winner
    assert (outcome.gangs[winner].caskets, outcome.gangs[loser].caskets) == (4, 0)


def test_a_gang_that_failed_its_test_and_left_can_win_on_caskets_and_lose_on_points():
    game = riches(gang(*gangers(2)), dice={"Last gang standing": [2]})
    game.claim(A, 1, 2)
    game.claim(B, 3)
    game.take_out(A1, B1)
    game.bottle(A, "rolled")
    game.do(FleeTogether(seat=A))
    game.end_round()
    assert (game.finish().winner, game.points, game.reputation) == (A, (5, 11), (1, 0))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 2)


def test_there_is_no_escape_route_in_forgotten_riches():
    with refused("Forgotten Riches has no escape route"):
        riches().do(Escape(fighters=(A1,)))
