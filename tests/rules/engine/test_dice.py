import hashlib
from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest

from rules.battle.purposes import LASTING_INJURY
from rules.engine.dice import SeededDice, seed_hash
from rules.engine.resolver import Resolver
from tests.rules.driver import A1, riches

DICE = SeededDice("a fixed seed", 2018)
KEYS = [f"Cool check/{round_}//{fighter}//0" for round_ in range(60) for fighter in range(100)]
CHI_SQUARE_LIMIT = {2: 13.82, 5: 20.52, 9: 27.88, 23: 49.73, 35: 66.62}
"""By degrees of freedom: what fair dice exceed once in a thousand."""


def assert_uniform(results, possible):
    counts, possible = Counter(results), set(possible)
    expected = counts.total() / len(possible)
    assert set(counts) == possible
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_square < CHI_SQUARE_LIMIT[len(possible) - 1]


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (1, 3), (2, 6), (1, 10)])
def test_every_face_and_every_pair_of_faces_is_as_likely_as_another(count, sides):
    faces = product(range(1, sides + 1), repeat=count)
    assert_uniform((DICE.roll(key, count, sides) for key in KEYS), faces)


def test_the_same_roll_is_fair_across_battles():
    rolls = (SeededDice("a fixed seed", salt).roll(KEYS[0], 1, 6)[0] for salt in range(6000))
    assert_uniform(rolls, range(1, 7))


def test_every_order_of_a_deck_is_as_likely_as_another():
    assert_uniform((tuple(DICE.shuffle(key, range(4))) for key in KEYS), permutations(range(4)))


def test_a_d3_is_a_d6_halved_and_rounded_up():
    pairs = set(zip(DICE.roll("key", 100, 6), DICE.roll("key", 100, 3), strict=True))
    assert pairs == {(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)}


def test_dice_follow_from_the_seed_the_salt_and_the_key():
    def roll(seed, salt, key):
        return SeededDice(seed, salt).roll(key, 20, 6)

    assert roll("a", 1, "x") == roll("a", 1, "x")
    assert len({roll("a", 1, "x"), roll("b", 1, "x"), roll("a", 2, "x"), roll("a", 1, "y")}) == 4


def test_taking_a_card_out_does_not_reshuffle_the_rest():
    order = DICE.shuffle("deck", range(20))
    assert DICE.shuffle("deck", range(1, 20)) == [card for card in order if card != 0]


def test_the_hash_is_plain_sha_256_so_that_any_tool_can_check_it():
    assert seed_hash("seed") == hashlib.sha256(b"seed").hexdigest()


def test_rewording_a_roll_changes_none_of_its_dice():
    turn = Resolver(riches().battle, DICE)
    reworded = replace(LASTING_INJURY, label="Injury table")
    assert turn.roll(reworded, A1) == turn.roll(LASTING_INJURY, A1)
