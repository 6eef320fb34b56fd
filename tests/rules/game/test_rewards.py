import pytest

from rules.battle.casualties import Credit, uncredited
from rules.battle.end_phase import EndPhase
from rules.battle.nerve import Break
from rules.engine.outcome import total
from rules.game.ending import EndEarly
from rules.game.rewards import forecast
from rules.gangs import Role, Status
from tests.rules.driver import (
    A1,
    A2,
    A_LEADER,
    B1,
    B4,
    B_CHAMPION,
    B_LEADER,
    PLAYER_A,
    PLAYER_B,
    A,
    both_scenarios,
    fighter,
    gang,
    gangers,
    looters,
    refused,
    riches,
    roster,
)

DEATH, CRITICAL = (6, 6), (6, 1)


def leader_bonus_won(start, a):
    game = start(a)
    game.claim(A, 1, 2)
    game.end_round()
    return game


def test_taking_part_is_worth_1_xp_to_anyone_who_was_ever_on_the_battlefield():
    game = looters(b=gang(*gangers(2)))
    game.take_out(A1)
    game.end_round()
    game.finish()
    assert [game.xp(each) for each in (A1, A2, B4, B4 + 1)] == [1, 1, 1, 0]


@both_scenarios
@pytest.mark.parametrize(
    ("victim", "injury", "earned"),
    [
        (B1, CRITICAL, 1),
        (B1, DEATH, 2),
        (B_CHAMPION, CRITICAL, 2),
        (B_LEADER, CRITICAL, 2),
        (B_CHAMPION, DEATH, 3),
    ],
)
def test_xp_for_a_takedown_a_leader_or_champion_and_a_kill_stack(start, victim, injury, earned):
    game = start(dice={"Lasting Injury": injury})
    game.take_out(victim, by=A1)
    game.finish()
    assert game.xp(A1) == 1 + earned


def test_a_recovery_roll_earns_nobody_xp():
    game = riches(dice={"Recovery": [6]})
    game.injure(B1)
    game.until(EndPhase).answer()
    assert not uncredited(game.battle)
    with refused("nobody earns XP"):
        game.do(Credit(fighter=B1, by=A1))


@pytest.mark.parametrize("role", [Role.HIRED_GUN, Role.HANGER_ON])
def test_hired_guns_and_hangers_on_earn_no_xp(role):
    game = looters(b=gang(fighter(role)))
    game.take_out(A_LEADER, by=B4)
    game.do(Break(fighters=(B4,)))
    game.end_round()
    game.finish()
    assert (game.fighter(B4).broken, game.xp(B4)) == (False, 0)


def test_a_takedown_can_be_credited_as_late_as_the_tally_and_credited_again():
    game = riches()
    game.take_out(B1)
    game.do(EndEarly())
    assert uncredited(game.battle) == [game.fighter(B1)]
    game.do(Credit(fighter=B1, by=A1), by=PLAYER_A)
    game.do(Credit(fighter=B1, by=A2), by=PLAYER_B)
    game.finish()
    assert (game.xp(A1), game.xp(A2)) == (1, 2)


def test_a_casualty_put_down_to_nobody_is_not_asked_about_again():
    game = riches()
    game.take_out(B1)
    game.do(Credit(fighter=B1, by=None))
    assert not uncredited(game.battle)


@pytest.mark.parametrize("by", [A2, B4], ids=["a friend", "still in the deck"])
def test_only_an_enemy_who_has_been_on_the_battlefield_is_credited(by):
    with refused("not an enemy"):
        looters(b=gang(fighter())).take_out(A1, by=by)


@both_scenarios
def test_the_leaders_bonus_is_paid_in_absence(start):
    game = leader_bonus_won(start, roster(fighter(Role.LEADER, status=Status.RECOVERY), fighter()))
    game.finish()
    assert game.xp(A_LEADER) == 1


@both_scenarios
def test_the_leaders_bonus_is_not_paid_to_a_dead_leader(start):
    game = leader_bonus_won(start, gang())
    game.will_roll("Lasting Injury", *DEATH)
    game.take_out(A_LEADER)
    assert game.finish().gangs[A].leader_bonus_unpaid
    assert game.xp(A_LEADER) == 1


@both_scenarios
def test_a_gang_with_no_leader_is_told_that_the_bonus_goes_unpaid(start):
    game = leader_bonus_won(start, roster(*gangers(2)))
    assert [each.leader_bonus_unpaid for each in game.finish().gangs] == [True, False]
    assert (game.xp(0), game.xp(1)) == (1, 1)


@pytest.mark.parametrize(("start", "reputation"), [(looters, (-1, 5)), (riches, (1, 1))])
def test_a_first_battle_is_worth_1_reputation_to_both_gangs(start, reputation):
    game = start(first_battle=True)
    game.finish()
    assert game.reputation == reputation


def test_gains_and_losses_are_netted_before_reputation_is_held_at_1():
    assert looters(gang(reputation=1), first_battle=True).finish().gangs[A].reputation.after == 1


@pytest.mark.parametrize(("start", "credits_"), [(looters, [20, 60]), (riches, [20, 120])])
def test_the_forecast_gives_the_range_of_the_dice_and_changes_nothing(start, credits_):
    game = leader_bonus_won(start, gang())
    before = game.battle.copy()
    assert [total(each.gangs[A].credits.awards) for each in forecast(game.battle)] == credits_
    assert game.battle == before


@both_scenarios
def test_the_forecast_is_what_is_paid_when_the_dice_fall_that_way(start):
    game = leader_bonus_won(start, gang())
    game.take_out(B_CHAMPION, by=A1)
    lowest, _ = forecast(game.battle)
    assert game.finish() == lowest


def test_there_is_no_forecast_before_round_1():
    with refused("has not begun"):
        forecast(looters(until="deploy").battle)
