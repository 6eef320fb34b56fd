"""Whatever the players do, the battle holds together. `python -m tests.soak battles` plays more."""

from random import Random

import pytest

from tests.rules import invariants
from tests.rules.invariants import KINDS_OF_BATTLE
from tests.rules.random_play import random_game

BATTLES_OF_EACH_KIND = 10
REQUESTS = 120

every_kind_of_battle = pytest.mark.parametrize(("scenario", "edition"), KINDS_OF_BATTLE)


@pytest.mark.parametrize("seed", range(BATTLES_OF_EACH_KIND * len(KINDS_OF_BATTLE)))
def test_there_is_always_a_way_forward_and_the_log_tells_it_all(seed):
    assert invariants.checked_battle(seed).battle.closed


def actions(scenario, edition):
    """Each action of three battles that can be undone, as it is taken."""
    for number in range(3):
        rng = Random(f"{scenario} {edition} {number}")
        game = random_game(rng, scenario, edition, large=invariants.LARGE)
        for request, before in invariants.play(game, rng, REQUESTS):
            if invariants.can_be_redone(game, request):
                yield game, request, before


@every_kind_of_battle
def test_undo_restores_the_battle_and_redoing_gives_the_same_dice(scenario, edition):
    for game, request, before in actions(scenario, edition):
        invariants.assert_undo_and_redo_change_nothing(game, request, before)


@every_kind_of_battle
def test_other_actions_between_undo_and_redo_change_no_die(scenario, edition):
    rng, pairs = Random(0), []
    for game, request, _ in actions(scenario, edition):
        pairs += invariants.rolled_again_later(game, request, rng)

    assert len(pairs) >= 3
    for first, second in pairs:
        invariants.assert_fell_alike(first, second)
