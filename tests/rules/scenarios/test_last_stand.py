from functools import partial

import pytest

from rules.battle.casualties import Credit, FleshWound
from rules.battle.corrections import (
    AddExperience,
    CorrectFleshWounds,
    CorrectInjury,
    CorrectState,
)
from rules.battle.crews import CustomCrew
from rules.battle.end_phase import EndPhase
from rules.battle.nerve import Break
from rules.engine.decide import Undo
from rules.engine.state import SEATS, State
from rules.game.play import due
from rules.game.rounds import ActionPhase
from rules.parts.reinforcements import ReturnCasualties
from tests.rules.driver import (
    A1,
    A2,
    A4,
    A_CHAMPION,
    A_LEADER,
    ALL_A,
    ALL_B,
    B1,
    B2,
    B_CHAMPION,
    B_LEADER,
    FAIL,
    PLAYER_A,
    A,
    B,
    beast,
    crowd,
    gang,
    refused,
    says,
    setting_up,
    start,
)

last_stand = partial(start, "last_stand")


@pytest.mark.parametrize("die", [1, 3])
def test_the_attacker_picks_d3_plus_6_with_reinforcements_and_the_defender_draws_d3_plus_5(die):
    game = last_stand(
        crowd(), crowd(), until=CustomCrew, dice={"Crew size": [die], "Defending crew": [die]}
    )
    assert [(step.seat, step.size) for step in due(game.battle)] == [(A, die + 6)]
    assert len(game.until(ActionPhase).on_field(B)) == die + 5
    assert [len(game.battle.gang(seat, State.RESERVE)) for seat in SEATS] == [14 - die, 0]
    assert {game.rolls(each)[0].sides for each in ("Crew size", "Defending crew")} == {3}


def test_the_defender_deploys_in_the_centre_and_then_the_attacker_on_every_edge():
    (first, stand), (second, attack) = setting_up("last_stand").briefings()
    assert (first, second) == (B, A)
    assert 'within 6" of the centre' in stand
    assert says(attack, 'within 2" of the edges', "all sides")


def test_d6_attackers_arrive_at_the_end_of_each_end_phase():
    game = last_stand(crowd(), dice={"Reinforcements due": [4, 1]})
    game.injure(B1)
    assert len(game.until(EndPhase).on_field(A)) == 9
    assert [len(game.reach_round(number).on_field(A)) for number in (2, 3)] == [13, 14]
    assert game.rolls("Reinforcements due")[0].sides == 6


def test_an_attacker_who_is_taken_out_rolls_no_injury_and_rejoins_with_no_conditions():
    game = last_stand()
    game.do(FleshWound(fighters=(A1,)))
    game.do(Break(fighters=(A1,)))
    game.take_out(A1, by=B1)
    back = game.reach_round(2).fighter(A1)
    assert (back.state, back.flesh_wounds, back.broken) == (State.STANDING, 0, False)
    assert not game.rolls("Lasting Injury")


def test_a_defender_who_is_taken_out_rolls_an_injury_and_stays_out():
    game = last_stand()
    game.take_out(B1, by=A1)
    assert (game.reach_round(2).state(B1), len(game.rolls("Lasting Injury"))) == (State.OUT, 1)


def test_wiping_out_the_attackers_brings_neither_a_bottle_test_nor_the_end():
    game = last_stand()
    game.take_out(*ALL_A, by=B1)
    assert (game.reach_round(2).on_field(A), game.rolls("Bottle test")) == (ALL_A, [])


def test_a_beast_goes_back_and_rejoins_with_its_owner():
    game = last_stand(gang(beast()))
    game.take_out(A_LEADER, by=B1)
    assert game.reach_round(2).state(A4) is State.STANDING


def test_a_beast_that_is_taken_out_stays_out():
    game = last_stand(gang(beast()))
    game.take_out(A4, by=B1)
    assert game.reach_round(2).state(A4) is State.OUT


def test_an_attacker_waiting_in_the_deck_has_taken_part_and_keeps_their_xp():
    game = last_stand(dice={"Reinforcements due": [1]})
    game.take_out(B1, by=A2)
    game.take_out(A1, A2, by=B2)
    game.reach_round(2).finish()
    assert (game.state(A2), game.xp(A2)) == (State.RESERVE, 2)


def test_taking_out_the_same_attacker_earns_xp_each_time():
    game = last_stand()
    for number in 1, 2, 3:
        game.reach_round(number).take_out(A_CHAMPION, by=B1)
    game.finish()
    assert game.xp(B1) == 1 + 3 * 2


@pytest.mark.parametrize("phase", [ActionPhase, EndPhase])
def test_no_casualty_goes_back_before_the_players_are_asked_who_took_them_out(phase):
    game = last_stand()
    game.injure(B2)
    game.until(phase).take_out(A1)
    game.until(ReturnCasualties).do(Credit(fighter=A1, by=B1))
    assert game.reach_round(2).state(A1) is State.STANDING
    game.finish()
    assert game.xp(B1) == 2


def test_undoing_the_return_takes_back_its_xp():
    game = last_stand()
    game.take_out(A1, by=B1)
    game.end_round()
    game.do(Undo())
    game.do(Credit(fighter=A1, by=B2))
    game.reach_round(2).finish()
    assert (game.xp(B1), game.xp(B2)) == (1, 2)


def test_a_defender_who_is_stood_down_loses_the_xp_for_attackers_who_went_back():
    game = last_stand()
    game.take_out(A1, by=B1)
    game.do(AddExperience(fighter=B1, value=5))
    game.reach_round(2).correct(B1, State.HOME)
    game.finish()
    assert game.xp(B1) == 5


def test_correcting_an_attacker_out_of_the_deck_says_that_the_xp_stays():
    game = last_stand(dice={"Reinforcements due": [1]})
    game.take_out(A1, A2, by=B1)
    entry = game.reach_round(2).do(CorrectState(fighter=A2, value=State.STANDING), by=PLAYER_A)
    assert "keeps the XP" in entry.proposal.stands[0]


def test_no_attacker_is_captured():
    game = last_stand()
    game.take_out(*ALL_A, by=B1)
    game.finish()
    assert not game.rolls("Capture")


def test_a_defender_who_holds_until_round_7_would_begin_wins_the_last_row():
    game = last_stand().reach_round(6)
    game.end_round()
    assert (game.battle.over, game.battle.round, game.finish().winner) == (True, 6, B)
    assert (game.winnings, game.reputation) == ((None, "2D6x10"), (-3, 3))


def test_a_defender_who_drives_the_attacker_off_wins_the_last_row():
    game = last_stand()
    game.flee(*ALL_A)
    game.end_round()
    assert (game.finish().winner, game.winnings, game.reputation) == (B, (None, "2D6x10"), (-3, 3))


def test_a_defender_who_agrees_to_stop_early_has_not_held_out():
    game = last_stand().reach_round(3)
    assert (game.finish().winner, game.reputation) == (A, (2, 1))


def shaken_at_the_end(*steady):
    """After round 6, B1 is Broken, B2 is down, and all but these others are Out of Action."""
    game = last_stand(dice={"Rally test": FAIL}).reach_round(6)
    game.do(Break(fighters=(B1,)))
    game.injure(B2)
    game.take_out(*{*ALL_B} - {B1, B2, *steady})
    game.end_round()
    return game


def test_defenders_who_are_down_or_broken_have_not_held_out():
    game = shaken_at_the_end()
    assert (game.finish().winner, game.winnings, game.reputation) == (A, ("D3x10", "D6x10"), (1, 2))


def test_each_defender_who_is_neither_down_nor_broken_by_then_earns_d3_xp():
    game = shaken_at_the_end(B_LEADER, B_CHAMPION)
    game.will_roll("Stood to the end", 1, 3)
    game.finish()
    assert [game.xp(each) for each in (*ALL_B, A1)] == [2, 4, 1, 1, 1, 1]
    assert game.rolls("Stood to the end")[0].sides == 3


@pytest.mark.parametrize(
    ("last", "winnings", "reputation"),
    [
        *((last, ("2D6x10", None), (3, -3)) for last in (1, 2)),
        *((last, ("D6x10", "D3x10"), (2, 1)) for last in (3, 4)),
        *((last, ("D3x10", "D6x10"), (1, 2)) for last in (5, 6)),
    ],
)
def test_the_round_in_which_the_last_defender_falls_sets_the_rewards(last, winnings, reputation):
    game = last_stand(first_battle=True).reach_round(last)
    game.take_out(*ALL_B)
    game.end_round()
    assert (game.finish().winner, game.winnings, game.reputation) == (A, winnings, reputation)


def test_an_attacker_who_will_come_back_cannot_be_given_a_lasting_injury():
    game = last_stand()
    game.take_out(A1)
    with refused("comes back unhurt"):
        game.do(CorrectInjury(fighter=A1, value="Memorable Death"))


def test_an_attacker_who_is_put_back_in_the_deck_has_no_flesh_wounds_there():
    game = last_stand()
    game.take_out(A1)
    game.end_round()
    game.do(FleshWound(fighters=(A1,)))
    game.correct(A1, State.RESERVE)
    assert (game.fighter(A1).returned, game.fighter(A1).flesh_wounds) == (True, 0)
    with refused("come back unhurt"):
        game.do(CorrectFleshWounds(fighter=A1, value=3))
