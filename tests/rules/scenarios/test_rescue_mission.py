from functools import partial

import pytest

from rules.battle.bottling import BottleTest
from rules.battle.corrections import (
    CorrectFleshWounds,
    CorrectState,
)
from rules.battle.end_phase import EndPhase
from rules.campaign.carrying_over import after_battle
from rules.engine.decide import Undo
from rules.engine.state import State
from rules.game.rounds import ActionPhase
from rules.gangs import Role, Status
from rules.parts.captives import ChooseCaptive, FreeCaptive, Struggle
from rules.parts.leaving import Leave
from tests.rules.driver import (
    A1,
    A2,
    A4,
    A_LEADER,
    ALL_A,
    ASH_WASTES,
    B1,
    B4,
    BATTLEFIELD,
    A,
    B,
    both_editions,
    fighter,
    gang,
    refused,
    says,
    setting_up,
    start,
)

FIRST, SECOND = A4, A4 + 1
"""The Captives."""
HOLDERS = "Holders"
CAPTURED_IN_2023, GRIEVOUS_IN_2018 = (5, 5), (3, 1)
CRITICAL_INJURY, MEMORABLE_DEATH = (6, 1), (6, 6)


def prisoner(captor=HOLDERS):
    return fighter(status=Status.CAPTURED, captor=captor)


def rescue(*prisoners, **options):
    a = gang(*prisoners or (prisoner(), prisoner()))
    return start("rescue_mission", a, gang(name=HOLDERS), **options)


def free(game, *captives, by=A1):
    for captive in captives:
        game.do(FreeCaptive(fighters=(by,), captive=captive))


def struggle(game, *dice):
    game.will_roll("Breaking free", *dice)
    game.until(Leave).do(Struggle(fighter=FIRST))


def struggle_to_the_last(game):
    game.do(CorrectFleshWounds(fighter=FIRST, value=2))
    struggle(game, 1, 1)
    assert game.state(FIRST) is State.OUT


def stored(game, fighter):
    """How the fighter stands in the saved gang after the battle."""
    after = after_battle(game.gangs[A], game.battle, game.finish().gangs[A], {}, HOLDERS)
    return after.fighters[fighter].status, after.fighters[fighter].captor


HOME, HELD = (Status.READY, None), (Status.CAPTURED, HOLDERS)


def test_the_captives_are_the_fighters_whom_this_defender_holds():
    game = rescue(prisoner(), prisoner("Another gang"))
    assert (game.state(FIRST), game.state(SECOND)) == (State.CAPTIVE, State.UNAVAILABLE)
    assert game.on_field(A) == ALL_A


def test_with_none_held_the_attacker_picks_one_who_is_then_not_in_the_crew():
    game = start("rescue_mission", until=ChooseCaptive)
    assert (game.prompt.seat, game.prompt.most_picks(game.battle)) == (A, 1)
    game.answer(A_LEADER)
    assert game.until(ActionPhase).on_field(A) == ALL_A[1:]


def test_in_the_ash_wastes_vehicles_join_the_attackers_crew_and_the_defenders_deck():
    mounted = gang(fighter(Role.VEHICLE))
    game = start("rescue_mission", mounted, mounted, until=BATTLEFIELD)
    assert game.options == ["Zone Mortalis", "Sector Mechanicus", ASH_WASTES]
    game.answer(ASH_WASTES)
    game.until(ActionPhase)
    assert (game.state(A4), game.state(B4)) == (State.STANDING, State.RESERVE)


def test_the_defender_sets_up_the_captives_and_sentries_and_then_the_attacker_deploys():
    _, (first, sentries), (second, attackers) = setting_up("rescue_mission").briefings()
    assert (first, second) == (B, A)
    assert says(sentries, "Captives", "anywhere")
    assert 'within 2" of any edges' in attackers


def test_a_captive_can_neither_act_nor_be_attacked():
    game = rescue()
    for record in game.take_out, game.injure, game.escape, partial(game.open, 1):
        with refused("cannot act or be attacked until freed"):
            record(FIRST)
    with refused("not been freed"):
        game.take_out(B1, by=FIRST)


def test_captives_count_for_neither_the_bottle_threshold_nor_keeping_the_battle_going():
    game = rescue()
    assert game.battle.sides[A].threshold == 5
    game.take_out(*ALL_A)
    game.end_round()
    assert game.battle.over


@pytest.mark.parametrize(("die", "state"), [(2, State.CAPTIVE), (3, State.STANDING)])
def test_an_attacker_frees_a_captive_on_a_3(die, state):
    game = rescue(dice={"Free a Captive": [die]})
    free(game, FIRST)
    assert game.state(FIRST) is state


def test_neither_a_defender_nor_a_former_captive_frees_one():
    game = rescue()
    free(game, FIRST)
    with refused("was a Captive"):
        free(game, SECOND, by=FIRST)
    with refused("Only the attacker"):
        free(game, SECOND, by=B1)


@pytest.mark.parametrize(
    ("dice", "state", "flesh_wounds"),
    [
        ((1, 2), State.CAPTIVE, 1),
        ((2, 2), State.CAPTIVE, 0),
        ((4, 5), State.CAPTIVE, 0),
        ((5, 5), State.STANDING, 0),
    ],
)
def test_a_captive_who_struggles_is_hurt_up_to_6_and_free_from_13(dice, state, flesh_wounds):
    game = rescue()
    struggle(game, *dice)
    assert (game.state(FIRST), game.fighter(FIRST).flesh_wounds) == (state, flesh_wounds)


def test_a_captive_struggles_once_in_each_end_phase():
    game = rescue()
    with refused("in the End phase"):
        game.do(Struggle(fighter=FIRST))
    struggle(game, 3, 3)
    with refused("already tried"):
        game.do(Struggle(fighter=FIRST))
    struggle(game.reach_round(2), 3, 3)


def test_a_captive_who_breaks_free_cannot_leave_that_round_and_earns_nobody_xp():
    game = rescue()
    struggle(game, 6, 6)
    with refused("too late"):
        game.escape(FIRST)
    game.finish()
    assert (game.xp(FIRST), game.reputation) == (1, (2, -1))


def test_attackers_by_an_edge_take_flight_even_if_down_and_count_for_bottle_tests():
    game = rescue()
    assert game.battle.rules_for(A).escape.where == 'within 1" of an edge'
    game.injure(A1)
    game.escape(A1)
    game.until(EndPhase)
    assert (game.state(A1), BottleTest.due(game.battle, A).casualties) == (State.ESCAPED, 1)


@pytest.mark.parametrize(
    ("freed", "away", "winner", "reputation"),
    [(0, 0, B, (0, 0)), (2, 0, B, (4, -2)), (1, 1, None, (2, -1)), (2, 2, A, (4, -2))],
)
def test_captives_who_take_flight_decide_victory_and_those_freed_decide_reputation(
    freed, away, winner, reputation
):
    game = rescue()
    free(game, *(FIRST, SECOND)[:freed])
    game.escape(A2, *(FIRST, SECOND)[:away])
    assert (game.finish().winner, game.reputation, game.credits) == (winner, reputation, (0, 0))
    assert game.xp(A_LEADER) == 1 + (winner == A)


def test_each_freeing_earns_d3_xp_and_a_captive_who_takes_flight_1():
    game = rescue(dice={"Freed a Captive": [3, 2]})
    free(game, FIRST, SECOND)
    game.escape(FIRST, A2)
    game.finish()
    assert [game.xp(each) for each in (A1, A2, FIRST, SECOND)] == [1 + 5, 1, 2, 1]
    assert game.rolls("Freed a Captive")[0].sides == 3


@both_editions
def test_of_two_who_are_freed_the_one_who_takes_flight_comes_home(edition):
    game = rescue(edition=edition, first_battle=True)
    free(game, FIRST, SECOND)
    game.escape(FIRST)
    assert stored(game, FIRST) == HOME
    assert (game.battle.outcome.winner, game.reputation) == (None, (4, -2))


@both_editions
@pytest.mark.parametrize("fate", ["held", "freed", "flee", "take_out"])
def test_a_captive_who_does_not_take_flight_stays_captive(edition, fate):
    game = rescue(edition=edition)
    if fate != "held":
        free(game, FIRST)
    if fate in ("flee", "take_out"):
        getattr(game, fate)(FIRST)
    assert stored(game, FIRST) == HELD


@pytest.mark.parametrize(
    ("edition", "injury", "fate"),
    [
        ("2018", GRIEVOUS_IN_2018, HELD),
        ("2023", CAPTURED_IN_2023, HELD),
        ("2018", CRITICAL_INJURY, (Status.CRITICAL, None)),
        ("2018", MEMORABLE_DEATH, (Status.DEAD, None)),
    ],
)
def test_no_injury_short_of_the_worst_releases_a_captive(edition, injury, fate):
    game = rescue(edition=edition, dice={"Lasting Injury": injury})
    struggle_to_the_last(game)
    assert stored(game, FIRST) == fate


@both_editions
def test_a_captive_who_was_only_picked_simply_returns(edition):
    game = start("rescue_mission", edition=edition)
    (captive,) = game.battle.gang(A, State.CAPTIVE)
    assert stored(game, captive.id) == HOME


@both_editions
def test_a_prisoner_of_another_gang_stays_with_that_gang(edition):
    game = rescue(prisoner(), prisoner("Another gang"), edition=edition)
    game.forfeit(B)
    assert stored(game, SECOND) == (Status.CAPTURED, "Another gang")


@both_editions
def test_if_the_defender_forfeits_every_captive_is_freed_and_comes_home(edition):
    game = rescue(edition=edition)
    game.forfeit(B)
    assert stored(game, FIRST) == HOME
    assert (game.battle.outcome.winner, game.reputation, game.xp(A_LEADER)) == (A, (4, -3), 2)


@pytest.mark.parametrize(
    "put_back",
    [
        lambda game: game.correct(FIRST, State.CAPTIVE),
        lambda game: game.overrule("Free a Captive", 1),
        lambda game: [game.do(Undo()) for _ in range(2)],
    ],
    ids=["corrected", "overruled", "undone"],
)
def test_a_captive_who_is_put_back_earns_nobody_anything(put_back):
    game = rescue()
    free(game, FIRST)
    game.escape(FIRST)
    put_back(game)
    assert stored(game, FIRST) == HELD
    assert (game.xp(A1), game.reputation) == (1, (0, 0))


def test_putting_one_captive_back_leaves_the_xp_for_the_other():
    game = rescue(dice={"Freed a Captive": [2]})
    free(game, FIRST, SECOND)
    game.correct(FIRST, State.CAPTIVE)
    game.finish()
    assert game.xp(A1) == 1 + 2


@pytest.mark.parametrize(
    "correction",
    [CorrectFleshWounds(fighter=FIRST, value=2), CorrectState(fighter=FIRST, value=State.CAPTIVE)],
)
def test_a_captive_whose_last_flesh_wound_is_corrected_away_is_still_held(correction):
    game = rescue()
    struggle_to_the_last(game)
    game.do(correction)
    captive = game.fighter(FIRST)
    assert (captive.state, captive.toughness, captive.injuries) == (State.CAPTIVE, 1, ())


def test_a_captive_corrected_to_no_toughness_is_out_of_action():
    game = rescue()
    game.do(CorrectFleshWounds(fighter=FIRST, value=3))
    assert game.state(FIRST) is State.OUT
