import pytest

from rules.battle.corrections import CorrectStash
from rules.battle.fleeing import FleeTogether
from rules.game.ending import EndEarly, SettleStash, StateStash, Tally
from rules.game.play import due
from tests.rules.driver import (
    A1,
    A_LEADER,
    ALL_B,
    ARBITRATOR,
    B1,
    B_LEADER,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    gang,
    looters,
    refused,
)


def raid(caskets, *gangs, **options):
    """A battle in round 2, with this many caskets claimed."""
    game = looters(*gangs, **options)
    if caskets:
        game.claim(A, *range(1, caskets + 1))
    game.end_round()
    return game


@pytest.mark.parametrize(
    ("caskets", "winner", "reputation", "leader_xp"),
    [
        (0, B, (-2, 4), 1),
        (1, B, (1, 3), 1),
        (2, B, (2, 2), 2),
        (3, A, (3, 1), 2),
        (4, A, (4, -2), 2),
    ],
)
def test_caskets_claimed_decide_victory_reputation_and_the_leaders_xp(
    caskets, winner, reputation, leader_xp
):
    game = raid(caskets)
    assert game.finish().winner == winner
    assert game.reputation == reputation
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (leader_xp, 1)


def test_each_casket_moves_d3_times_10_from_one_stash_to_the_other():
    game = raid(2, dice={"Loot": [3, 1]})
    assert [gang.credits.after for gang in game.finish().gangs] == [540, 460]
    assert game.rolls("Loot")[0].sides == 3


def test_three_claimed_from_a_stash_of_30_in_a_first_battle():
    game = raid(3, gang(), gang(credits=30), dice={"Loot": [3, 3, 2]}, first_battle=True)
    outcome = game.finish()
    assert (outcome.winner, game.credits, game.reputation) == (A, (30, -30), (4, 2))
    assert outcome.gangs[A].credits.awards[0].capped_from == 80
    assert game.xp(A_LEADER) == game.xp(A1) + 1


def test_credits_found_in_a_casket_cannot_be_stolen():
    game = raid(1, gang(), gang(credits=0), dice={"Contents": [2], "Credits found": [5]})
    game.open(4, B1)
    game.finish()
    assert game.credits == (0, 5)


def test_wiping_out_the_defender_wins_no_casket():
    game = looters(gang(reputation=2))
    game.take_out(*ALL_B)
    game.end_round()
    outcome = game.finish()
    assert (outcome.winner, game.credits, game.reputation) == (B, (0, 0), (-2, 4))
    assert outcome.gangs[A].reputation.after == 1


@pytest.mark.parametrize(("edition", "winner"), [("2018", B), ("2023", A)])
def test_an_exhausted_cache_is_unclaimed_loot_but_left_on_the_field_only_in_2018(edition, winner):
    game = raid(2, edition=edition)
    game.exhaust(3)
    assert (game.finish().winner, game.reputation) == (winner, (2, 2))


def test_all_claimed_means_four():
    game = raid(3)
    game.exhaust(4)
    game.finish()
    assert game.reputation == (3, 1)


def test_a_defender_that_forfeits_loses_every_casket():
    game = raid(1)
    game.forfeit(B)
    outcome = game.finish()
    assert (outcome.winner, outcome.gangs[A].caskets, game.reputation) == (A, 4, (4, -2))


def test_a_forfeit_wins_the_battle_but_no_exhausted_cache():
    game = looters()
    for casket in (1, 2, 3):
        game.exhaust(casket)
    game.forfeit(B)
    outcome = game.finish()
    assert (outcome.winner, outcome.gangs[A].caskets) == (A, 1)


def test_an_attacker_that_has_bottled_still_collects_on_a_forfeit():
    game = looters()
    game.bottle(A, "rolled")
    game.forfeit(B)
    assert game.finish().gangs[A].caskets == 4


def test_the_attacker_cannot_forfeit_and_bottling_costs_it_nothing():
    game = raid(3)
    game.bottle(A, "chosen")
    game.do(FleeTogether(seat=A))
    assert not game.battle.over
    game.end_round()
    assert (game.finish().winner, game.reputation) == (A, (3, 1))


def test_a_battle_begun_with_no_stash_asks_its_owner_for_a_number():
    game = raid(2, gang(credits=None), gang(), dice={"Loot": [3, 3]})
    game.do(EndEarly())
    assert due(game.battle) == [Tally(), StateStash(A)]
    with refused("as a number"):
        game.answer(step=StateStash(A))
    game.do(SettleStash(seat=A, stash=5), by=PLAYER_A)
    assert game.finish().gangs[A].credits.after == 5 + 60


@pytest.mark.parametrize("request_", [SettleStash(seat=B, stash=9), CorrectStash(seat=B, value=9)])
def test_only_its_owner_or_an_arbitrator_states_a_stash(request_):
    game = raid(2)
    game.do(EndEarly())
    with refused("to decide"):
        game.do(request_, by=PLAYER_A)
    game.do(request_, by=ARBITRATOR)
    assert game.battle.sides[B].stash == 9


def test_a_stash_stated_at_the_tally_caps_the_loot():
    game = raid(2, gang(), gang(credits=None))
    game.do(EndEarly())
    game.do(SettleStash(seat=B, stash=15), by=PLAYER_B)
    assert game.prompt == Tally()
    game.finish()
    assert game.credits == (15, -15)


def test_a_silent_player_with_no_stash_cannot_hold_up_the_result():
    game = raid(3, gang(), gang(credits=None))
    game.do(EndEarly())
    game.answer(by=PLAYER_A)
    game.answer(by=PLAYER_A, overdue=True)
    assert (game.battle.outcome.winner, game.credits) == (A, (30, -30))
