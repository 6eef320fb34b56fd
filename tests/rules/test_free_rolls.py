from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from rules.free_rolls import MAX_DICE, Face, Throw, roll
from rules.refusal import Refusal

untimed = hypothesis_settings(deadline=None)


def throw(text, *scores):
    """Roll with scripted dice, all of which must be used."""
    left = list(scores)

    def die(sides):
        assert left[0] <= sides
        return left.pop(0)

    thrown = roll(text, die)
    assert not left
    return thrown


def highest(sides):
    return sides


@pytest.mark.parametrize(
    ("text", "scores", "notation", "result"),
    [
        ("2D6", [3, 4], "2D6", "7"),
        (" d3  + 4 ", [2], "D3+4", "6"),
        ("D6x10", [5], "D6×10", "50"),
        ("1d6 * 10", [5], "D6×10", "50"),
        ("2d6×10+5", [1, 2], "2D6×10+5", "35"),
        ("D66", [4, 2], "D66", "42"),
        ("2d6kl1", [5, 2], "2D6kl1", "2"),
        ("2d6kh", [5, 2], "2D6kh1", "5"),
        ("4d6 kh3", [1, 6, 3, 3], "4D6kh3", "12"),
        ("1 - d6 − d3", [4, 2], "1-D6-D3", "-5"),
    ],
)
def test_sums(text, scores, notation, result):
    thrown = throw(text, *scores)
    assert (thrown.notation, thrown.result) == (notation, result)


def test_parts_read_from_left_to_right():
    assert throw("2d6kl1 + d3x10 - 4", 5, 2, 3) == Throw(
        "2D6kl1+D3×10-4", (Face("5", kept=False), Face("2"), "+", Face("3"), "× 10", "- 4"), "28"
    )


def test_only_one_of_two_equal_dice_is_kept():
    assert throw("2d6kh1", 4, 4).parts == (Face("4"), Face("4", kept=False))


def test_every_face_of_the_injury_die():
    thrown = throw("6 Injury dice", 1, 2, 3, 4, 5, 6)
    labels = ["Flesh Wound"] * 2 + ["Serious Injury"] * 3 + ["Out of Action"]
    assert thrown.parts == tuple(map(Face, labels))
    assert thrown.result == "Out of Action, 3 × Serious Injury, 2 × Flesh Wound"


def test_every_face_of_the_firepower_die():
    thrown = throw("6 firepower", 1, 2, 3, 4, 5, 6)
    assert thrown.parts == tuple(map(Face, ["1 Ammo", "1", "1", "2", "2", "3"]))
    assert thrown.result == "10 hits, and an Ammo test is due"


def test_each_ammo_symbol_calls_for_a_test():
    assert throw("firepower die", 2).result == "1 hit"
    assert throw("2 firepower", 1, 1).result == "2 hits, and 2 Ammo tests are due"


def test_the_scatter_die_has_two_hits_and_four_arrows_each_with_a_direction():
    results = [throw("scatter", face, 12).result for face in range(1, 7)]
    assert results == ["Hit at 12 o'clock"] * 2 + ["Arrow at 12 o'clock"] * 4


def test_a_hundred_dice_are_allowed():
    assert roll("60d6 + 40d3", highest).result == "480"


@pytest.mark.parametrize(
    "text",
    [
        *("", "d", "7", "2d6+", "-d6", "d6 d6", "d6 6", "d6xd6", "d٦", "injury + 1", "{text}"),
        *("0d6", "d0", "d1", "2d6kl3", "2d6kh0", "0 injury"),
        *("101d6", "60d6+41d6", "101 injury", "d" + "9" * 50, "d6" + "+1" * 100),
    ],
)
def test_anything_else_is_refused_with_examples_and_rolls_nothing(text):
    with pytest.raises(Refusal, match="Try 2D6"):
        throw(text)


def test_what_the_user_wrote_stays_out_of_the_sentence():
    with pytest.raises(Refusal) as refused:
        throw("**@everyone**")
    assert "everyone" not in refused.value.sentence
    assert refused.value.details == {"text": "**@everyone**"}


WORDS = [*"0123669dD+-x*× ", "d6", "2d6", "d66", "kl", "kh", "injury", "firepower", "scatter"]
near_misses = st.lists(st.sampled_from(WORDS), max_size=8).map("".join)
sums = st.from_regex(
    r"[1-9]?d[2-9](k[lh]1?)?(x[0-9])?( ?[-+] ?([1-9]?d66?|[0-9]{1,3})(x10)?){0,4}", fullmatch=True
)


@untimed
@given(st.text() | near_misses)
def test_any_text_gives_a_roll_or_a_refusal(text):
    with suppress(Refusal):
        faces = [part for part in roll(text, highest).parts if isinstance(part, Face)]
        assert 1 <= len(faces) <= MAX_DICE


@untimed
@given(sums)
def test_the_normalised_notation_means_the_same(text):
    thrown = roll(text, highest)
    assert roll(thrown.notation, highest) == thrown
