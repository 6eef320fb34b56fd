from functools import partial

import pytest

from rules.battle.crews import CustomCrew
from rules.game.play import due
from rules.parts.activation import Activate, effect_on
from tests.rules.driver import (
    A1,
    A_CHAMPION,
    A_LEADER,
    B1,
    B_LEADER,
    A,
    B,
    crowd,
    fighter,
    refused,
    roster,
    says,
    setting_up,
    start,
)

the_trap = partial(start, "the_trap")


def test_both_gangs_pick_up_to_ten():
    game = the_trap(crowd(), crowd(), until=CustomCrew)
    assert [(step.seat, step.size) for step in due(game.battle)] == [(A, 10), (B, 10)]


def test_the_defender_begins_a_cross_of_five_tiles_and_may_place_the_barricades():
    assert says(setting_up("the_trap").text, "B lay the centre", "four more", "cross", "barricade")


def test_one_defending_group_takes_the_centre_then_the_attacker_deploys_then_the_other_groups():
    _, first, attack, rest = setting_up("the_trap", dice={"Defending group": [5]}).briefings()
    assert [seat for seat, _ in (first, attack, rest)] == [B, A, B]
    assert says(first[1], "groups", "centre", 'within 2"')
    assert says(attack[1], 'within 6"', "outer tiles")
    assert says(rest[1], 'within 2"', "centre tile")


def test_there_are_at_least_two_groups():
    assert min(the_trap(until="groups").options) == 1


def test_each_other_group_may_deploy_anywhere_on_a_6():
    game = the_trap(until="groups", dice={"Defending group": [5, 6, 1]})
    game.answer(3)
    game.until("away")
    near, away, also_near = (roll.outcome for roll in game.rolls("Defending group"))
    assert says(away, "anywhere", '2" or more from enemies')
    assert says(near, 'within 2"', "centre")
    assert also_near == near


@pytest.mark.parametrize(
    ("away", "die", "first"), [(2, 5, B), (2, 4, A), (1, 6, B), (0, 6, A), (4, 6, B)]
)
def test_the_defender_has_priority_if_a_d6_plus_its_fighters_away_from_the_centre_is_7(
    away, die, first
):
    game = the_trap(until="away", dice={"Seizing Priority": [die]})
    game.answer(away)
    assert (game.battle.round, game.battle.priority) == (1, first)
    assert not game.rolls("Priority")


def test_with_every_group_in_the_centre_the_attacker_has_priority():
    assert the_trap(dice={"Defending group": [5], "Seizing Priority": [6]}).battle.priority == A


def test_priority_is_rolled_for_from_round_2():
    assert the_trap(dice={"Priority": [1, 2]}).reach_round(2).battle.priority == B


@pytest.mark.parametrize("who", [A1, B1])
@pytest.mark.parametrize(("dice", "effect"), [((3, 3), "one action"), ((3, 4), "")])
def test_in_round_1_a_fighter_who_fails_a_cool_check_has_one_action(who, dice, effect):
    game = the_trap(dice={"Surprise": dice})
    game.do(Activate(fighters=(who,)))
    assert effect_on(game.battle, who) == effect


def test_the_surprise_lasts_for_one_round():
    game = the_trap()
    assert game.reminders
    assert not game.reach_round(2).reminders
    with refused("not rolled for now"):
        game.do(Activate(fighters=(A1,)))


@pytest.mark.parametrize("how", ["take_out", "flee"])
@pytest.mark.parametrize(("victim", "points"), [(A_LEADER, 3), (A_CHAMPION, 2), (A1, 1)])
def test_an_enemy_who_falls_or_flees_scores_by_rank(how, victim, points):
    game = the_trap()
    getattr(game, how)(victim)
    game.finish()
    assert game.points == (0, points)


@pytest.mark.parametrize(("die", "winner"), [(1, B), (2, None), (3, A)])
def test_the_last_gang_on_the_battlefield_scores_d3(die, winner):
    game = the_trap(b=roster(fighter()), dice={"Last gang standing": [die]})
    game.take_out(A_LEADER, *game.on_field(B))
    game.end_round()
    assert (game.finish().winner, game.points) == (winner, (1 + die, 3))
    assert game.rolls("Last gang standing")[0].sides == 3


def test_the_winner_gains_d6x10_credits_2_reputation_and_1_xp_for_its_leader():
    game = the_trap()
    game.take_out(B1)
    assert (game.finish().winner, game.winnings, game.reputation) == (A, ("D6x10", "D3x5"), (2, 0))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (2, 1)


def test_a_draw_pays_both_gangs_d3x10_and_neither_leader():
    game = the_trap()
    assert (game.finish().winner, game.winnings, game.reputation) == (None, ("D3x10",) * 2, (0, 0))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 1)
