from functools import partial

import pytest

from rules.battle.bottling import BottleTest
from rules.battle.corrections import (
    CorrectBottling,
)
from rules.battle.end_phase import EndPhase
from rules.battle.fleeing import FleeTogether
from rules.engine.state import ATTACKER, State
from rules.parts.activation import Activate, effect_on
from tests.rules.driver import (
    A1,
    A_LEADER,
    ALL_B,
    B1,
    B2,
    FAIL,
    A,
    B,
    crowd,
    refused,
    says,
    setting_up,
    start,
)

ambush = partial(start, "ambush")


def fight(out=0, escaped=0, fled=0, **options):
    """Eight defenders, in round 2 or at the tally."""
    game = ambush(b=crowd(), dice={"Defending crew": [3]}, **options)
    defenders = list(game.on_field(B))
    for record, count in (game.take_out, out), (game.escape, escaped), (game.flee, fled):
        if count:
            record(*(defenders.pop() for _ in range(count)))
    game.end_round()
    return game


def test_the_defender_places_the_scatter_terrain_and_nothing_large_is_near_the_centre():
    assert says(setting_up("ambush").text, "B may place", "scatter", '12" of the centre')


@pytest.mark.parametrize("die", [1, 3])
def test_the_attacker_picks_any_number_and_the_defender_draws_d3_plus_5(die):
    game = ambush(crowd(), crowd(), dice={"Defending crew": [die]}).reach_round(2)
    assert (len(game.on_field(A)), len(game.on_field(B))) == (20, die + 5)
    assert game.rolls("Defending crew")[0].sides == 3


def test_each_defender_is_set_aside_on_a_6_and_deploys_after_the_attacker():
    game = setting_up("ambush", dice={"Straggling": [1, 5, 6, 2, 3]})
    _, centre, attack, stragglers = game.briefings()
    assert [roll.fighter for roll in game.rolls("Straggling") if roll.outcome == "set aside"] == [
        B1
    ]
    assert [seat for seat, _ in (centre, attack, stragglers)] == [B, A, B]
    assert 'within 6" of the centre' in centre[1]
    assert says(attack[1], '12" or more', '6" where none can see')
    assert says(stragglers[1], "anywhere", '1" or more')


def test_with_nobody_set_aside_the_attacker_deploys_last():
    assert setting_up("ambush", dice={"Straggling": [5] * 5}).briefings()[-1][0] == A


def test_the_attacker_has_priority_in_round_1_only():
    game = ambush(decisions={ATTACKER: B})
    assert (game.battle.priority, game.rolls("Priority")) == (B, [])
    assert game.reach_round(2).battle.priority == A


def test_d3_attackers_activate_before_the_first_defender():
    game = ambush(dice={"Attackers who go first": [2]})
    assert game.rolls("Attackers who go first")[0].sides == 3
    assert "activates 2 of its fighters first" in game.reminders[0]


@pytest.mark.parametrize("who", [A1, B1])
def test_in_round_1_a_fighter_who_fails_a_cool_check_has_one_action(who):
    game = ambush(dice={"Surprise": FAIL})
    game.do(Activate(fighters=(who,)))
    assert effect_on(game.battle, who) == "one action"
    with refused("not rolled for now"):
        game.reach_round(2).do(Activate(fighters=(who,)))


def test_defenders_by_an_edge_escape_at_the_start_of_the_end_phase_even_if_down():
    game = ambush()
    assert game.battle.rules_for(B).escape.where == 'within 1" of an edge'
    game.injure(B1)
    game.escape(B1, B2)
    assert game.on_field(B) == ALL_B
    game.until(EndPhase)
    assert (game.state(B1), game.state(B2)) == (State.ESCAPED, State.ESCAPED)
    assert BottleTest.due(game.battle, B).casualties == 2


def test_attackers_cannot_escape():
    with refused("Only the defender"):
        ambush().escape(A1)


@pytest.mark.parametrize(
    ("out", "escaped", "fled", "winner", "reputation"),
    [
        (2, 1, 0, A, (1, 0)),
        (1, 1, 0, B, (0, 2)),
        (1, 1, 2, B, (0, 2)),
        (1, 0, 2, A, (1, 0)),
        (0, 0, 0, B, (0, 2)),
    ],
)
def test_the_attacker_wins_if_more_fall_than_escape_and_those_who_flee_do_not_count(
    out, escaped, fled, winner, reputation
):
    game = fight(out, escaped, fled)
    assert (game.finish().winner, game.reputation, game.credits) == (winner, reputation, (0, 0))


@pytest.mark.parametrize(("escaped", "xp"), [(0, 2), (1, 1)])
def test_the_attacking_leader_earns_1_xp_if_nobody_escaped(escaped, xp):
    game = fight(escaped=escaped, fled=1)
    game.finish()
    assert game.xp(A_LEADER) == xp


def test_three_fall_three_escape_and_two_flee():
    game = fight(out=3, escaped=3, first_battle=True)
    game.do(CorrectBottling(seat=B, value="rolled"))
    game.do(FleeTogether(seat=B))
    game.end_round()
    assert (game.finish().winner, game.reputation) == (B, (0, 2 - 1))
    assert [game.xp(each.id) for each in game.battle.gang(B, State.ESCAPED)] == [2, 2, 2]
    assert [game.xp(each.id) for each in game.battle.gang(B, State.FLED)] == [1, 1]


def test_a_forfeit_only_decides_the_winner():
    game = fight(escaped=3)
    game.forfeit(B)
    assert (game.finish().winner, game.reputation, game.xp(A_LEADER)) == (A, (1, -1), 1)
