from itertools import pairwise

import pytest

from rules.battle.corrections import (
    CorrectBottling,
)
from rules.battle.end_phase import EndPhase
from rules.battle.fleeing import FleeTogether
from tests.rules.driver import (
    B_LEADER,
    A,
    B,
    crowd,
    gang,
    says,
)
from tests.rules.parts.documents import trial


def defended(reinforcements, b=None, **options):
    """Two defenders start."""
    body = f'[defender]\ncrew = "random 2"\nreinforcements = {{ {reinforcements} }}'
    return trial(body, b=b or crowd(), **options)


def arrivals(game, rounds):
    counts = [len(game.reach_round(number + 1).on_field(B)) for number in range(rounds + 1)]
    return [after - before for before, after in pairwise(counts)]


@pytest.mark.parametrize(("keys", "present"), [("", 2), (', arrive = "start"', 3)])
def test_they_arrive_at_the_end_of_the_end_phase_unless_the_scenario_says_otherwise(keys, present):
    game = defended(f"count = 1{keys}")
    game.injure(B_LEADER)
    assert len(game.until(EndPhase).on_field(B)) == present
    assert len(game.reach_round(2).on_field(B)) == 3


@pytest.mark.parametrize("die", range(1, 7))
def test_the_enemy_places_one_on_a_1_or_2(die):
    game = defended("count = 1", dice={"Reinforcement": [die]}).reach_round(2)
    assert game.rolls("Reinforcement")[0].favours == (A if die <= 2 else B)
    assert says(game.battle.rules_for(B).reinforcements.where, "edge", 'over 6"')


@pytest.mark.parametrize(
    ("keys", "counts"),
    [
        ("count = 2", [2, 2, 2]),
        ('count = "round"', [1, 2, 3]),
        ("count = 1, from_round = 2", [0, 1, 1]),
        ('count = 1, when = "round != 2"', [1, 0, 1]),
    ],
)
def test_a_document_says_how_many_arrive_and_when(keys, counts):
    assert arrivals(defended(keys), 3) == counts


def test_nothing_is_rolled_for_an_empty_deck():
    game = defended('count = "D6"', gang())
    assert (arrivals(game, 2), len(game.rolls("Reinforcements due"))) == ([3, 0], 1)


def test_arrivals_at_the_end_of_the_end_phase_keep_a_wiped_out_gang_in_the_battle():
    game = defended("count = 1")
    game.take_out(*game.on_field(B))
    assert len(game.reach_round(2).on_field(B)) == 1


def test_they_keep_coming_after_the_gang_bottles_until_it_flees_as_a_whole():
    game = defended("count = 1")
    game.do(CorrectBottling(seat=B, value="rolled"))
    assert arrivals(game, 1) == [1]
    game.do(FleeTogether(seat=B))
    game.end_round()
    assert (game.battle.over, game.on_field(B)) == (True, ())


@pytest.mark.parametrize(("edition", "threshold"), [("2018", 2), ("2023", 20)])
def test_the_deck_raises_the_bottle_threshold_only_in_2023(edition, threshold):
    assert defended("count = 1", edition=edition).battle.sides[B].threshold == threshold
