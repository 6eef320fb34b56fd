import pytest

from rules.battle.nerve import Break
from rules.engine.state import State
from rules.parts.scope import Scope
from rules.scenarios.conditions import Term, When
from tests.rules.driver import (
    A1,
    B1,
    B2,
    B_CHAMPION,
    B_LEADER,
    A,
    B,
)
from tests.rules.parts.documents import trial


@pytest.fixture
def mauled():
    """Of five defenders, the Leader is out, the Champion fled, one is down and one is Broken."""
    game = trial()
    game.take_out(B_LEADER)
    game.flee(B_CHAMPION)
    game.injure(B1)
    game.do(Break(fighters=(B2,)))
    return game


@pytest.mark.parametrize(
    ("counter", "value"),
    {
        "crew": 5,
        "present": 3,
        "standing": 2,
        "steady": 1,
        "out": 1,
        "fled": 1,
        "lost": 2,
        "leaders_lost": 1,
        "champions_lost": 1,
        "others_lost": 0,
    }.items(),
)
def test_fighters_are_counted_by_what_has_become_of_them(mauled, counter, value):
    for seat, owner in (A, "defender"), (A, "enemy"), (B, "gang"):
        assert Scope(mauled.battle, seat).count(Term.read(f"{owner}.{counter}")) == value


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("defender.out", True),
        ("not defender.out", False),
        ("not attacker.out", True),
        ("defender.lost >= 2", True),
        ("defender.lost > 2", False),
        ("defender.lost < half defender.crew", True),
        ("defender.present <= half defender.crew", False),
        ("attacker.out or round = 1", True),
        (["round = 1", "attacker.out"], False),
    ],
)
def test_conditions_compare_counters_and_numbers(mauled, condition, holds):
    assert Scope(mauled.battle).holds(When.read(condition)) == holds


def test_the_first_victory_that_holds_decides_and_none_is_a_draw():
    body = """
    [[victory]]
    winner = "attacker"
    when = "defender.out >= 2"
    [[victory]]
    winner = "defender"
    when = "defender.out"
    """
    winners = []
    for fallen in (A1,), (B1,), (B1, B2):
        game = trial(body)
        game.take_out(*fallen)
        winners.append(game.finish().winner)
    assert winners == [None, B, A]


def test_a_battle_can_end_with_the_round_in_which_a_condition_comes_to_hold():
    game = trial('[ending]\nwhen = "enemy.out >= 1"').reach_round(2)
    game.take_out(A1)
    assert not game.battle.over
    game.end_round()
    assert game.battle.over
    game.correct(A1, State.STANDING)
    assert (game.battle.over, game.battle.round) == (False, 3)
