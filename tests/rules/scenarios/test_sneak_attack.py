from functools import partial

import pytest

from rules.battle.end_phase import EndPhase
from rules.game.rounds import ActionPhase
from rules.parts.deeds import DoDeed
from rules.parts.opening import ChooseHouseRules
from rules.parts.sentries import (
    RaiseAlarm,
)
from rules.scenarios.document import DEFILED
from tests.rules.driver import (
    A1,
    A_LEADER,
    ALL_A,
    ALL_B,
    B1,
    B_LEADER,
    A,
    B,
    crowd,
    refused,
    says,
    setting_up,
    start,
)

sneak_attack = partial(start, "sneak_attack")
DEFILE = DoDeed(fighters=(A1,), deed=DEFILED)


def with_house_rule(name, b=None):
    game = sneak_attack(b=b, house_rule=True, until=ChooseHouseRules)
    game.answer(name)
    return game


def test_the_winner_of_a_roll_off_lays_the_centre_tile_and_six_more_touch_it():
    game = sneak_attack(dice={"Roll-off for tiles": [2, 5]})
    assert game.rolls("Roll-off for tiles")[0].favours == B
    assert says(game.announced[0], "six more tiles", "touching")


def test_the_sentries_and_a_relic_near_an_edge_are_set_up_before_the_attacker():
    (first, sentries), (second, attackers) = setting_up("sneak_attack").briefings()
    assert (first, second) == (B, A)
    assert says(sentries, "anywhere", 'relic within 6" of an edge')
    assert says(attackers, 'within 4" of any edges', 'within 4" of a friend')


@pytest.mark.parametrize(
    ("place", "edge"),
    [("near the centre", "any edges"), ("near an edge", "edge opposite the relic")],
)
def test_by_house_rule_the_relic_is_near_the_centre_or_the_attacker_enters_opposite(place, edge):
    game = with_house_rule("central relic").until("relic place")
    assert (game.prompt.seat, '6" of the centre' in game.text) == (B, True)
    game.answer(place)
    assert (game.prompt.seat, edge in game.text) == (A, True)


def test_d3_defenders_arrive_at_the_start_of_each_end_phase_from_round_1_placed_by_their_owner():
    game = sneak_attack(b=crowd(), dice={"Reinforcements due": [2]})
    game.injure(A1)
    assert len(game.until(EndPhase).on_field(B)) == 5 + 2
    assert game.rolls("Reinforcements due")[0].sides == 3
    assert not game.rolls("Reinforcement")
    assert says(game.battle.rules_for(B).reinforcements.where, 'within 1" of an edge', '12"')


def test_by_house_rule_reinforcements_wait_for_the_round_of_the_alarm():
    game = with_house_rule("late reinforcements", crowd()).until(ActionPhase).reach_round(2)
    assert len(game.on_field(B)) == 5
    game.will_roll("Reinforcements due", 1)
    game.do(RaiseAlarm())
    assert (game.battle.round, len(game.on_field(B))) == (3, 6)


def test_one_house_rule_can_be_played_without_the_other():
    game = with_house_rule("central relic", crowd()).until(ActionPhase).reach_round(2)
    assert len(game.on_field(B)) > 5


def test_only_the_defender_has_a_relic():
    with refused("Only the attacker"):
        sneak_attack().do(DoDeed(fighters=(B1,), deed=DEFILED))


@pytest.mark.parametrize(
    ("defiled", "down", "winner"),
    [
        (True, (), A),
        (True, ALL_B, A),
        (True, ALL_A, None),
        (False, (), B),
        (False, ALL_A, B),
        (False, ALL_B, None),
    ],
)
def test_the_relic_decides_who_can_win_and_they_need_a_fighter_who_is_not_down(
    defiled, down, winner
):
    game = sneak_attack()
    if defiled:
        game.do(DEFILE)
    if down:
        game.injure(*down)
    assert game.finish().winner == winner


def test_a_defiled_relic_pays_the_attacker_more_and_moves_2_reputation():
    game = sneak_attack()
    game.do(DEFILE)
    game.finish()
    assert (game.winnings, game.reputation) == (("D6x10", "D3x10"), (2, -2))


def test_a_relic_that_is_kept_pays_the_defender_more_and_moves_no_reputation():
    game = sneak_attack()
    game.finish()
    assert (game.winnings, game.reputation) == (("D3x10", "D6x10"), (0, 0))


def test_the_leader_of_the_gang_left_on_the_battlefield_earns_1_xp():
    game = sneak_attack()
    game.take_out(*ALL_A, B_LEADER)
    game.end_round()
    game.finish()
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 2)


def test_if_the_defender_forfeits_the_attacking_leader_has_defiled_the_relic():
    game = sneak_attack(dice={"Defiled the relic": [2]})
    game.forfeit(B)
    assert (game.finish().winner, game.winnings, game.reputation) == (
        A,
        ("D6x10", "D3x10"),
        (2, -3),
    )
    assert game.xp(A_LEADER) == 1 + 2 + 1
