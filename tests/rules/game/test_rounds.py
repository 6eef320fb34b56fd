import pytest

from rules.battle.casualties import Credit, TakeOut
from rules.battle.end_phase import ON_TABLE, EndPhase, FailBottleTest, TableResults
from rules.battle.fleeing import Flee
from rules.battle.nerve import Break, Rally
from rules.battle.recovery import Recover
from rules.engine.events import Rolled
from rules.engine.state import State
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A4,
    A_CHAMPION,
    A_LEADER,
    ALL_B,
    B1,
    B2,
    B3,
    B4,
    PLAYER_A,
    UNKNOWN,
    A,
    B,
    both_scenarios,
    fighter,
    gang,
    gangers,
    looters,
    refused,
    riches,
)


@both_scenarios
@pytest.mark.parametrize(("dice", "seat"), [((4, 3), A), ((3, 4), B)])
def test_the_higher_die_takes_priority(start, dice, seat):
    assert start(dice={"Priority": dice}).battle.priority == seat


def test_in_round_1_a_tie_is_rolled_again_and_every_try_is_shown():
    game = riches(dice={"Priority": [2, 2, 5, 5, 1, 3]})
    assert [roll.dice for roll in game.rolls("Priority")] == [(2, 2), (5, 5), (1, 3)]
    assert game.battle.priority == B


def test_later_a_tie_goes_to_the_gang_that_did_not_have_priority():
    game = riches(dice={"Priority": [6, 1, 4, 4, 2, 2]})
    game.end_round()
    assert game.battle.priority == B
    game.end_round()
    assert game.battle.priority == A


def test_the_scenarios_steps_come_first_then_each_gang_takes_all_four_from_priority():
    game = looters(b=gang(fighter()), dice={"Priority": [1, 6], "Bottle test": [6, 6, 1]})
    game.injure(A1, B1)
    game.do(Break(fighters=(A2, B2)))
    so_far = len(game.events(Rolled))
    game.end_round()
    assert [(roll.purpose, roll.seat, roll.fighter) for roll in game.events(Rolled)[so_far:]] == [
        ("Reinforcement", None, B4),
        ("Bottle test", B, None),
        *[("Cool check", None, each) for each in (*ALL_B, B4)],
        ("Recovery", None, B1),
        ("Rally test", None, B2),
        ("Bottle test", A, None),
        ("Recovery", None, A1),
        ("Rally test", None, A2),
        ("Priority", None, None),
    ]


@both_scenarios
def test_a_round_with_no_casualty_asks_at_most_twice(start):
    game = start(b=gang(*gangers(8)))
    assert all(len(game.end_round()) <= 2 for _ in range(4))


@both_scenarios
def test_a_round_with_nobody_bottled_asks_at_most_four_times(start):
    game = start(gang(*gangers(4, **UNKNOWN)), gang(*gangers(8, **UNKNOWN)))
    game.take_out(A1, B1)
    game.injure(A2, A4, B2)
    game.do(Break(fighters=(A3, B3)))
    assert all(len(game.end_round()) <= 4 for _ in range(3))
    assert not any(side.bottled for side in game.battle.sides)


def test_nothing_can_happen_to_a_fighter_before_round_1():
    with refused("Round 1 has not begun"):
        riches(until="deploy").take_out(A1)


def test_something_forgotten_can_be_recorded_later_and_earlier_rolls_stand():
    game = riches(dice={"Bottle test": [4]})
    game.injure(A1, B1)
    game.until(EndPhase).answer()
    game.take_out(A2)
    game.end_round()
    assert [roll.total for roll in game.rolls("Bottle test") if roll.seat == A] == [5]
    assert (game.state(A2), game.battle.sides[A].bottled) == (State.OUT, False)


def rolled_on_the_table():
    game = riches()
    game.injure(A1, A2)
    game.do(Break(fighters=(A3,)))
    game.until(EndPhase).answer(ON_TABLE, by=PLAYER_A)
    return game


def test_we_rolled_it_skips_a_gangs_dice_and_waits_for_its_results():
    game = rolled_on_the_table()
    assert game.end_round() == [TableResults(A)]
    assert not game.rolls("Bottle test") + game.rolls("Recovery") + game.rolls("Rally test")


def test_results_from_the_table_count_as_the_referees_would():
    game = rolled_on_the_table()
    game.do(FailBottleTest(seat=A))
    game.do(Flee(fighters=(A_CHAMPION,)))
    game.do(Recover(fighters=(A1,)))
    game.do(TakeOut(fighters=(A2,), in_recovery=True))
    game.do(Rally(fighters=(A3,)))
    game.end_round()
    assert not game.rolls("Cool check")
    assert (game.battle.sides[A].bottling, game.on_field(A)) == ("rolled", (A_LEADER, A1, A3))
    assert game.fighter(A1).flesh_wounds == 1
    game.finish()
    assert game.xp(A3) == 2


def test_a_recovery_roll_on_the_table_earns_no_enemy_xp():
    game = rolled_on_the_table()
    with refused("Nobody earns XP"):
        game.do(TakeOut(fighters=(A2,), in_recovery=True, by=B1))
    game.do(TakeOut(fighters=(A2,), in_recovery=True))
    with refused("nobody earns XP"):
        game.do(Credit(fighter=A2, by=B1))


def test_a_failed_bottle_test_is_recorded_only_by_a_gang_rolling_its_own_dice():
    with refused("not recording"):
        rolled_on_the_table().do(FailBottleTest(seat=B))
