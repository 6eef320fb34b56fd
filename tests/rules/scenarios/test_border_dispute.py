from functools import partial

import pytest

from rules.battle.end_phase import EndPhase
from rules.battle.fleeing import FleeTogether
from rules.engine.state import SEATS, State
from rules.parts.deeds import DoDeed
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
    gang,
    says,
    setting_up,
    start,
)

border_dispute = partial(start, "border_dispute")


def defile(game, *fighters):
    game.do(DoDeed(fighters=fighters, deed=DEFILED))


def test_each_gang_draws_d3_plus_3_and_the_rest_are_reinforcements():
    game = border_dispute(crowd(), crowd(), dice={"Random crew": [1, 3]})
    assert [len(game.on_field(seat)) for seat in SEATS] == [4, 6]
    assert [len(game.battle.gang(seat, State.RESERVE)) for seat in SEATS] == [16, 14]
    assert {roll.sides for roll in game.rolls("Random crew")} == {3}


def test_each_gang_draws_a_card_at_the_start_of_every_round_after_the_first():
    decked = gang(tactics=["One", "Two"])
    game = border_dispute(decked, decked)
    hands = [[len(side.hand) for side in game.reach_round(n).battle.sides] for n in (1, 2, 3, 4)]
    assert hands == [[0, 0], [1, 1], [2, 2], [2, 2]]


def test_the_winner_of_a_roll_off_picks_a_half_and_deploys_first():
    ((seat, text),) = setting_up("border_dispute", dice={"Roll-off for turf": [1, 4]}).briefings()
    assert seat is None
    assert says(
        text, "B pick a half", '1" of the centre', "Take turns", '12" or more', '5" or more'
    )


def test_a_random_fighter_of_each_crew_stands_at_the_border():
    game = border_dispute(crowd(), crowd())
    draws = game.rolls("Sent to the border")
    assert [(each.pool, len(each.drawn)) for each in draws] == [
        (game.on_field(seat), 1) for seat in SEATS
    ]


def test_d3_of_each_gang_arrive_at_the_start_of_the_end_phase_from_the_gang_with_priority():
    dice = {"Priority": [1, 6], "Reinforcements due": [1, 2]}
    game = border_dispute(crowd(), crowd(), dice=dice)
    game.injure(B1)
    game.until(EndPhase)
    assert [(each.seat, len(each.drawn)) for each in game.rolls("Reinforcements")] == [
        (B, 1),
        (A, 2),
    ]
    assert {roll.sides for roll in game.rolls("Reinforcements due")} == {3}
    assert "taking turns" in game.battle.rules_for(A).reinforcements.where


@pytest.mark.parametrize(
    ("defilers", "down", "winner"),
    [
        ((), ALL_B, A),
        ((A1,), ALL_B, A),
        ((B1,), (), B),
        ((B1,), ALL_B, None),
        ((), (), None),
        ((), ALL_A + ALL_B, None),
    ],
)
def test_the_gang_with_a_fighter_who_is_not_down_and_its_relic_undefiled_wins(
    defilers, down, winner
):
    game = border_dispute()
    if defilers:
        defile(game, *defilers)
    if down:
        game.injure(*down)
    assert game.finish().winner == winner


def test_with_neither_relic_defiled_both_gain_d6x10_and_no_reputation():
    game = border_dispute()
    game.finish()
    assert (game.winnings, game.reputation) == (("D6x10", "D6x10"), (0, 0))


def test_a_gang_that_alone_loses_its_relic_gains_d3x10_and_2_reputation_changes_hands():
    game = border_dispute()
    defile(game, B1)
    game.finish()
    assert (game.winnings, game.reputation) == (("D3x10", "D6x10"), (-2, 2))


def test_with_both_relics_defiled_it_is_a_draw_whoever_is_left():
    game = border_dispute(first_battle=True)
    defile(game, A1, B1)
    game.bottle(B, "rolled")
    game.do(FleeTogether(seat=B))
    game.end_round()
    assert (game.finish().winner, game.winnings) == (None, ("D3x10", "D3x10"))
    assert game.reputation == (1, 1 - 1)


def test_the_leader_of_the_gang_left_on_the_battlefield_earns_1_xp():
    game = border_dispute()
    game.take_out(*ALL_B, A_LEADER)
    game.end_round()
    game.finish()
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (2, 1)


def test_after_a_forfeit_the_winning_leader_has_defiled_the_losers_relic():
    game = border_dispute(dice={"Defiled the relic": [3]})
    game.forfeit(A)
    assert (game.finish().winner, game.winnings, game.reputation) == (
        B,
        ("D3x10", "D6x10"),
        (-3, 2),
    )
    assert game.xp(B_LEADER) == 1 + 3 + 1


def test_a_forfeit_wins_even_if_it_leaves_both_relics_defiled():
    game = border_dispute()
    defile(game, A1)
    game.forfeit(A)
    assert (game.finish().winner, game.winnings, game.reputation) == (B, ("D3x10",) * 2, (-1, 0))
