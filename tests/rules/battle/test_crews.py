import pytest

from rules.battle.bottling import BottleTest
from rules.battle.casualties import FleshWound, SeriouslyInjure
from rules.battle.crews import CustomCrew
from rules.engine.dice import SeededDice
from rules.engine.state import State
from rules.gangs import Role, Status
from tests.rules.driver import (
    A1,
    A4,
    A_LEADER,
    ALL_A,
    ALL_B,
    ASH_WASTES,
    B1,
    B4,
    A,
    B,
    beast,
    both_scenarios,
    fighter,
    gang,
    gangers,
    looters,
    refused,
    riches,
    roster,
)

UNAVAILABLE = [Status.DEAD, Status.RECOVERY, Status.CAPTURED, Status.CRITICAL]


@both_scenarios
@pytest.mark.parametrize("status", UNAVAILABLE)
def test_the_unavailable_cannot_be_picked(start, status):
    with refused("not one of the choices"):
        start(gang(fighter(status=status)), until=CustomCrew).answer(A4)


@pytest.mark.parametrize("status", UNAVAILABLE)
def test_the_dead_and_the_unavailable_are_never_drawn(status):
    for salt in range(10):
        game = looters(b=gang(*gangers(20, status=status)), seeded=SeededDice("seed", salt))
        game.end_round()
        assert game.on_field(B) == ALL_B


def test_convalescence_does_not_bar_a_fighter():
    assert A4 in riches(gang(fighter(status=Status.CONVALESCENCE))).on_field(A)


@pytest.mark.parametrize(
    "role", ["leader", "champion", "specialist", "ganger", "juve", "prospect", "brute"]
)
def test_the_ordinary_roles_are_picked_or_drawn_and_a_small_gang_fields_all_it_has(role):
    game = looters(roster(fighter(role)), roster(fighter(role)))
    assert len(game.on_field(A)) == len(game.on_field(B)) == 1


@both_scenarios
def test_a_gang_with_nobody_to_pick_or_draw_cannot_fight(start):
    nobody = roster(fighter(status=Status.DEAD), fighter(Role.HIRED_GUN), fighter(Role.HANGER_ON))
    with refused("nobody who can be picked"):
        start(b=nobody)


def test_the_suggested_crew_is_the_leader_the_champions_and_the_dearest():
    cheap_officers = fighter(Role.CHAMPION, cost=1), fighter(Role.LEADER, cost=1)
    game = riches(
        roster(*gangers(2), *gangers(3, cost=90), *cheap_officers), dice={"Crew size": [1, 1]}
    )
    assert game.on_field(A) == (2, 3, 4, 5, 6)


@pytest.mark.parametrize("picks", [(A1, A1), (B1,), ("everyone",)])
def test_a_crew_is_the_gangs_own_fighters_once_each(picks):
    with refused("only once|not one of the choices"):
        riches(until=CustomCrew).answer(*picks)


@pytest.mark.parametrize("extra", [fighter(Role.HIRED_GUN), beast()])
def test_a_hired_gun_or_a_beast_never_takes_a_place_in_the_crew(extra):
    picked = riches(gang(extra), dice={"Crew size": [1, 1]})
    drawn = looters(b=gang(extra), dice={"Defending crew": [1]})
    assert (picked.on_field(A), drawn.on_field(B)) == ((*ALL_A, A4), (*ALL_B, B4))


def test_a_beast_stays_home_with_its_owner():
    game = riches(gang(beast(owner=0)), until=CustomCrew)
    game.answer(A1)
    game.answer()
    assert game.on_field(A) == (A1,)


@pytest.mark.parametrize("owner", [5, 99], ids=["itself", "a stranger"])
def test_a_beast_with_no_owner_in_the_gang_stays_home(owner):
    assert riches(gang(beast(owner))).on_field(A) == ALL_A


def test_a_beast_leaves_with_its_owner_unhurt():
    game = riches(gang(beast(owner=0)))
    game.take_out(A_LEADER)
    assert (game.state(A4), game.fighter(A4).injuries) == (State.WITHDRAWN, ())


def test_a_beast_taken_out_together_with_its_owner_is_a_casualty_too():
    game = riches(gang(beast(owner=0)))
    game.take_out(A_LEADER, A4)
    assert game.state(A4) is State.OUT


@pytest.mark.parametrize("harm", [SeriouslyInjure, FleshWound])
def test_a_vehicles_damage_is_left_to_the_players(harm):
    with refused("is a vehicle"):
        looters(gang(fighter(Role.VEHICLE)), battlefield=ASH_WASTES).do(harm(fighters=(A4,)))


def test_a_wrecked_vehicle_is_an_enemy_out_of_action_with_no_lasting_injury():
    game = looters(gang(fighter(Role.VEHICLE)), battlefield=ASH_WASTES)
    game.take_out(A4, by=B1)
    assert BottleTest.due(game.battle, A).casualties == 1
    game.finish()
    assert (game.xp(B1), game.result(A4).injuries) == (2, ())
