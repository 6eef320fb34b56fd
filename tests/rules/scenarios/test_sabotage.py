from functools import partial

import pytest

from rules.battle.bottling import BottleTest
from rules.battle.end_phase import EndPhase
from rules.engine.state import State
from rules.parts.corrections import CorrectDeeds
from rules.parts.counters import TARGET_WOUNDS, wounds_left
from rules.parts.target import HitTarget, WoundTarget
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A4,
    A_CHAMPION,
    A_LEADER,
    ALL_B,
    B1,
    A,
    B,
    gang,
    gangers,
    refused,
    says,
    setting_up,
    start,
)

sabotage = partial(start, "sabotage")


def wound(game, attacker, wounds):
    game.do(WoundTarget(fighter=attacker, wounds=wounds))


def wrecked(**options):
    """A crew of eight has destroyed the target."""
    game = sabotage(gang(*gangers(3)), **options)
    wound(game, A_CHAMPION, 4)
    return game


def test_the_defender_sets_up_the_target_and_its_sentries_and_then_the_attacker_deploys():
    (first, sentries), (second, attackers) = setting_up("sabotage").briefings()
    assert (first, second) == (B, A)
    assert says(sentries, "target", '2" square', "centre", "anywhere")
    assert 'within 2" of any edges' in attackers


def test_shots_at_the_target_are_at_plus_2_and_blows_always_hit():
    assert says(sabotage().battle.scenario.target.text, "+2 to hit", "always hit")


@pytest.mark.parametrize(("strength", "needs"), [(3, 6), (4, 5), (5, 5), (6, 4), (7, 3), (12, 2)])
def test_the_target_has_toughness_6_and_4_wounds(strength, needs):
    game = sabotage(dice={"Hit on the target": [needs - 1, needs], "The target's save": [1]})
    game.do(HitTarget(fighter=A1, hits=2, strength=strength))
    assert wounds_left(game.battle) == 4 - 1


@pytest.mark.parametrize(
    ("ap", "dice", "left"), [(0, [5], 4), (0, [4], 2), (-1, [6], 4), (1, [5], 2), (-2, [], 2)]
)
def test_the_target_saves_on_a_5_and_otherwise_takes_the_weapons_damage(ap, dice, left):
    game = sabotage(dice={"The target's save": dice})
    game.do(HitTarget(fighter=A1, strength=6, ap=ap, damage=2))
    assert wounds_left(game.battle) == left


def test_only_the_attacker_harms_the_target_and_only_until_it_is_destroyed():
    with refused("Only the attacker"):
        wound(sabotage(), B1, 1)
    with refused("already destroyed"):
        wound(wrecked(), A1, 1)


def test_attackers_cannot_take_flight_while_the_target_stands():
    with refused("no way out"):
        sabotage().escape(A1)


def test_attackers_then_take_flight_even_if_down_and_count_for_bottle_tests():
    game = wrecked()
    assert game.battle.rules_for(A).escape.where == 'within 1" of an edge'
    game.injure(A1)
    game.escape(A1, A2, A3)
    game.until(EndPhase)
    assert (game.state(A1), BottleTest.due(game.battle, A).casualties) == (State.ESCAPED, 3)


def test_if_the_target_stands_the_defender_wins_d6x10_even_with_nobody_left():
    game = sabotage()
    wound(game, A1, 3)
    game.take_out(*ALL_B)
    game.end_round()
    assert (game.finish().winner, game.winnings, game.reputation) == (B, (None, "D6x10"), (0, 0))
    assert (game.xp(A1), game.xp(A_LEADER)) == (1 + 3, 1)


@pytest.mark.parametrize(
    ("how", "count", "winner"),
    [("take_out", 3, A), ("take_out", 4, None), ("flee", 4, None), ("escape", 8, A)],
)
def test_the_attacker_wins_by_destroying_it_with_fewer_than_half_the_crew_lost(how, count, winner):
    game = wrecked()
    getattr(game, how)(*game.on_field(A)[:count])
    assert (game.finish().winner, game.winnings, game.reputation) == (
        winner,
        ("D6x10", None),
        (3, -1),
    )


def test_two_is_fewer_than_half_of_five():
    game = sabotage()
    wound(game, A1, 4)
    game.take_out(A1, A2)
    assert game.finish().winner == A


def test_destroying_it_for_four_of_a_crew_of_eight_in_a_first_battle():
    game = wrecked(first_battle=True)
    game.take_out(A1, A2, A3, A4)
    assert (game.finish().winner, game.winnings, game.reputation) == (None, ("D6x10", None), (4, 0))


def test_each_wound_earns_1_xp_the_last_another_and_the_leader_1():
    game = sabotage()
    wound(game, A1, 3)
    wound(game, A2, 3)
    game.finish()
    assert (game.xp(A1), game.xp(A2), game.xp(A_LEADER)) == (1 + 3, 1 + 1 + 1, 1 + 1)


def test_a_forfeit_destroys_the_target_for_no_fighters_xp_and_wins_whatever_the_attacker_lost():
    game = sabotage()
    wound(game, A_CHAMPION, 1)
    game.take_out(A1, A2, A3)
    game.forfeit(B)
    assert (game.finish().winner, game.winnings, game.reputation) == (A, ("D6x10", None), (3, -2))
    assert (game.xp(A_CHAMPION), game.xp(A_LEADER)) == (1 + 1, 1 + 1)


def test_giving_an_earlier_wound_to_another_fighter_leaves_the_destroyer_their_xp():
    game = sabotage()
    wound(game, A1, 1)
    wound(game, A2, 3)
    game.do(CorrectDeeds(fighter=A1, deed=TARGET_WOUNDS, value=0))
    game.do(CorrectDeeds(fighter=A3, deed=TARGET_WOUNDS, value=1))
    game.finish()
    assert (game.xp(A1), game.xp(A2), game.xp(A3)) == (1, 1 + 3 + 1, 1 + 1)


def test_giving_the_last_wound_to_another_fighter_makes_them_the_destroyer():
    game = wrecked()
    game.do(CorrectDeeds(fighter=A_CHAMPION, deed=TARGET_WOUNDS, value=0))
    game.do(CorrectDeeds(fighter=A1, deed=TARGET_WOUNDS, value=4))
    game.finish()
    assert (game.xp(A_CHAMPION), game.xp(A1)) == (1, 1 + 4 + 1)


def test_overruling_the_save_restores_the_target_and_closes_the_way_out():
    game = sabotage(dice={"The target's save": [1]})
    game.do(HitTarget(fighter=A1, strength=6, damage=4))
    game.escape(A1)
    game.overrule("The target's save", 5)
    assert (game.finish().winner, game.state(A1), game.xp(A1)) == (B, State.STANDING, 1)
