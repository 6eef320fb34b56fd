import pytest

from rules.battle.bottling import BottleTest
from rules.battle.carrying import ClaimCaskets, MoveCasket, held_by
from rules.battle.corrections import CorrectContents
from rules.battle.fleeing import FleeTogether
from rules.battle.nerve import Break, NerveTest
from rules.engine.state import State
from rules.parts.activation import Activate
from rules.parts.leaving import Escape, Leave
from tests.rules.driver import (
    A1,
    A2,
    ALL_A,
    ALL_B,
    B1,
    B4,
    B_LEADER,
    PLAYER_B,
    A,
    B,
    fighter,
    gang,
    gangers,
    looters,
    refused,
)


def test_a_casket_at_the_escape_route_is_claimed_when_the_end_phase_opens():
    game = looters()
    game.do(ClaimCaskets(seat=A, caskets=(2,)))
    game.until(Leave)
    assert held_by(game.battle, A) == 0
    game.answer()
    assert held_by(game.battle, A) == 1
    assert game.battle.caskets[2].removed


def test_a_claim_made_in_its_own_step_is_immediate_and_takes_the_lowest_free_casket():
    game = looters(until=Leave)
    game.do(ClaimCaskets(seat=A))
    game.do(ClaimCaskets(seat=A))
    assert [each.removed for each in game.battle.caskets.values()] == [True, True, False, False]


def test_a_casket_carried_off_before_the_end_phase_is_not_claimed():
    game = looters()
    game.do(ClaimCaskets(seat=A, caskets=(1,)))
    game.do(MoveCasket(casket=1), by=PLAYER_B)
    game.end_round()
    assert held_by(game.battle, A) == 0


def test_only_the_attacker_claims():
    with refused("Only the attacker"):
        looters().do(ClaimCaskets(seat=B))


@pytest.mark.parametrize("number", [0, 5])
def test_only_the_defenders_four_caskets_can_be_claimed(number):
    with refused("from 1 to 4"):
        looters().do(ClaimCaskets(seat=A, caskets=(number,)))


def test_a_casket_is_claimed_once():
    game = looters()
    game.claim(A, 1)
    game.end_round()
    with refused("left the battlefield"):
        game.claim(A, 1)


@pytest.mark.parametrize("contents", ["opened", "cache", "trapped"])
def test_opened_caskets_caches_and_trapped_caskets_can_be_claimed(contents):
    game = looters()
    game.do(CorrectContents(casket=1, value=contents, opener=A))
    game.claim(A, 1)
    game.end_round()
    assert held_by(game.battle, A) == 1


def test_an_exhausted_cache_cannot_be_claimed():
    game = looters()
    game.exhaust(1)
    with refused("exhausted"):
        game.claim(A, 1)


def test_a_cache_exhausted_at_the_escape_route_is_not_claimed():
    game = looters()
    game.claim(A, 1)
    game.exhaust(1)
    game.end_round()
    assert held_by(game.battle, A) == 0


def test_no_attacker_need_be_left_to_claim():
    game = looters()
    game.take_out(*ALL_A)
    game.until(Leave).claim(A, 1)
    assert held_by(game.battle, A) == 1


def test_loot_claimed_in_the_end_phase_of_bottling_stands():
    game = looters()
    game.claim(A, 1)
    game.bottle(A, "rolled")
    assert held_by(game.battle, A) == 1


def test_after_bottling_the_attacker_can_escape_but_not_claim():
    game = looters()
    game.bottle(A, "rolled")
    with refused("bottled out"):
        game.claim(A, 1)
    game.do(Escape(fighters=(A1,)))
    game.end_round()
    assert game.state(A1) is State.ESCAPED


def test_claims_and_escapes_are_over_once_their_step_is():
    game = looters()
    game.injure(A1)
    game.until(Leave).answer()
    for request in (ClaimCaskets(seat=A), Escape(fighters=(A1,))):
        with refused("past its claims"):
            game.do(request)


def test_an_escape_waits_for_the_end_phase_and_can_be_called_off():
    game = looters()
    game.do(Escape(fighters=(A1, A2)))
    assert game.on_field(A) == ALL_A
    game.do(Escape(fighters=(A2,), escaping=False))
    game.end_round()
    assert (game.state(A1), game.state(A2)) == (State.ESCAPED, State.STANDING)


def test_the_seriously_injured_can_escape():
    game = looters()
    game.injure(A1)
    game.until(Leave).do(Escape(fighters=(A1,)))
    assert game.state(A1) is State.ESCAPED


def test_defenders_cannot_escape():
    with refused("Only the attacker"):
        looters().do(Escape(fighters=(B1,)))


def test_the_escaped_are_casualties_for_bottle_tests_and_nothing_else():
    game = looters(until=Leave)
    game.do(Escape(fighters=(A1, A2)))
    assert BottleTest.due(game.battle, A).casualties == 2
    game.finish()
    assert not game.rolls("Lasting Injury")


def test_as_many_reinforcements_arrive_as_the_round_number_while_the_deck_lasts():
    game, arrivals = looters(b=gang(*gangers(5))), []
    for _ in range(4):
        before = len(game.on_field(B))
        game.end_round()
        arrivals.append(len(game.on_field(B)) - before)
    assert arrivals == [1, 2, 2, 0]


@pytest.mark.parametrize(("die", "placer"), list(enumerate([A, A, B, B, B, B], start=1)))
def test_the_attacker_places_a_reinforcement_on_a_1_or_2(die, placer):
    game = looters(b=gang(fighter()), dice={"Reinforcement": [die]})
    game.end_round()
    assert game.rolls("Reinforcement")[0].favours == placer


def test_reinforcements_arrive_in_time_to_keep_a_wiped_out_defender_in_the_battle():
    game = looters(b=gang(fighter()))
    game.take_out(*ALL_B)
    game.end_round()
    assert (game.battle.round, game.on_field(B)) == (2, (B4,))


def test_reinforcements_still_arrive_after_the_defender_bottles():
    game = looters(b=gang(*gangers(3)))
    game.bottle(B, "rolled")
    game.end_round()
    assert not game.battle.gang(B, State.RESERVE)


def test_a_defender_that_flees_as_a_whole_gets_no_more_and_its_deck_does_not_hold_the_field():
    game = looters(b=gang(*gangers(3)))
    game.bottle(B, "rolled")
    game.do(FleeTogether(seat=B))
    game.end_round()
    assert len(game.battle.gang(B, State.RESERVE)) == 2
    assert game.battle.over


@pytest.mark.parametrize(("dice", "bottles"), [((6, 4), False), ((3, 6), False), ((5, 6), True)])
def test_on_home_turf_the_bottle_die_is_the_lower_of_two(dice, bottles):
    game = looters(dice={"Bottle test": dice})
    game.take_out(B1)
    game.end_round()
    assert game.battle.sides[B].bottled == bottles


def test_with_cool_7_and_a_roll_of_6_the_defender_rallies_and_the_attacker_does_not():
    game = looters(dice={"Rally test": [3, 3, 3, 3]})
    game.do(Break(fighters=(A1, B1)))
    game.end_round()
    assert (game.fighter(A1).broken, game.fighter(B1).broken) == (True, False)


def test_home_turf_helps_no_other_cool_check():
    game = looters(dice={"Nerve test": [3, 3], "Cool check": [3, 3]})
    game.do(NerveTest(fighter=B1))
    assert game.fighter(B1).broken
    game.bottle(B, "rolled")
    assert game.state(B_LEADER) is State.FLED


def test_there_are_no_horrors_in_looters():
    with refused("Looters has no roll for activating"):
        looters().do(Activate(fighters=(A1,)))
