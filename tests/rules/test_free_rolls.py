from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from rules.free_rolls import Face, Throw, roll_all, roll_amount
from rules.free_rolls.reading import MAX_DICE
from rules.refusal import Refusal

untimed = hypothesis_settings(deadline=None, derandomize=True)


def scripted(roll, text, *scores):
    """Roll with scripted dice, all of which must be used."""
    left = list(scores)

    def die(sides):
        assert left[0] <= sides
        return left.pop(0)

    thrown = roll(text, die)
    assert not left
    return thrown


def throw(text, *scores):
    (thrown,), reason = scripted(roll_all, text, *scores)
    assert not reason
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
        ("2 d6 klx10", [5, 2], "2D6kl1×10", "20"),
        ("(d3+1)x10", [2], "(D3+1)×10", "30"),
        ("10 - ( d6 - (d3+1)*2 )", [5, 1], "10-(D6-(D3+1)×2)", "9"),
        ("(((((d6)))))", [4], "(((((D6)))))", "4"),
    ],
)
def test_sums(text, scores, notation, result):
    thrown = throw(text, *scores)
    assert (thrown.notation, thrown.result) == (notation, result)
    assert scripted(roll_amount, text, *scores) == thrown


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
    assert roll_amount("60d6 + 40d3", highest).result == "480"


@pytest.mark.parametrize("text", ["injury x2", "2x injury", "2injury", "Injury dice × 2"])
def test_special_dice_are_counted_before_or_after_their_name(text):
    assert throw(text, 1, 6) == Throw(
        "2 injury dice", (Face("Flesh Wound"), Face("Out of Action")), "Out of Action, Flesh Wound"
    )


@pytest.mark.parametrize(
    ("text", "scores", "notation", "result"),
    [
        ("6d6 4+", [1, 2, 3, 4, 5, 6], "6D6 each 4+", "3 of 6 pass"),
        ("3d6>=4", [3, 4, 1], "3D6 each 4+", "1 of 3 passes"),
        ("3d6 > 4", [4, 4, 4], "3D6 each 5+", "0 of 3 pass"),
        ("3d6 6+", [6, 6, 5], "3D6 each 6+", "2 of 3 pass"),
        ("3d6<=4", [4, 5, 1], "3D6 each ≤4", "2 of 3 pass"),
        ("3d6<4", [4, 5, 3], "3D6 each ≤3", "1 of 3 passes"),
        ("4d6kl3 4+", [6, 5, 4, 1], "4D6kl3 each 4+", "2 of 3 pass"),
        ("2d6 each 5+", [3, 5], "2D6 each 5+", "1 of 2 passes"),
        ("3d6-1 4+ EACH", [4, 5, 6], "3D6-1 each 4+", "2 of 3 pass"),
        ("2d6 7+", [3, 4], "2D6 total 7+", "Pass"),
        ("2d6 7+", [3, 3], "2D6 total 7+", "Fail"),
        ("2d6+1 7+", [3, 3], "2D6+1 total 7+", "Pass"),
        ("2d6 total 5+", [2, 3], "2D6 total 5+", "Pass"),
        ("3d6 ≥ 10", [3, 3, 3], "3D6 total 10+", "Fail"),
        ("2d6≤6", [3, 4], "2D6 total ≤6", "Fail"),
        ("3d6kh2 8+", [3, 4, 2], "3D6kh2 total 8+", "Fail"),
        ("d6-1 4+", [4], "D6-1 total 4+", "Fail"),
        ("d6+d3 4+", [2, 2], "D6+D3 total 4+", "Pass"),
    ],
)
def test_a_target_is_for_each_die_or_the_total_and_the_answer_says_which(
    text, scores, notation, result
):
    thrown = throw(text, *scores)
    assert (thrown.notation, thrown.result) == (notation, result)
    assert [part.label for part in thrown.parts if isinstance(part, Face)] == [*map(str, scores)]
    assert throw(notation, *scores) == thrown


@pytest.mark.parametrize(
    ("text", "scores", "results"),
    [
        ("2d6, d3", [3, 4, 2], ["7", "2"]),
        ("d6+firepower", [5, 6], ["5", "3 hits"]),
        ("d6+1 + 2 firepower", [5, 2, 4], ["6", "3 hits"]),
        ("firepower + d6 4+", [2, 3], ["1 hit", "Fail"]),
        ("d6 4+ + firepower x2,injury", [4, 2, 2, 6], ["Pass", "2 hits", "Out of Action"]),
        (",".join(["d6"] * 10), [1] * 10, ["1"] * 10),
    ],
)
def test_several_rolls_are_kept_apart(text, scores, results):
    throws, _ = scripted(roll_all, text, *scores)
    assert [each.result for each in throws] == results


@pytest.mark.parametrize(
    ("dice", "typed", "reason"),
    [
        ("2d6", "nerve test for Vex", "nerve test for Vex"),
        ("2d6 7+", "for Vex, round 3", "Vex, round 3"),
        ("d66", "Lasting Injury", "Lasting Injury"),
        ("2d6", "Khan's nerve", "Khan's nerve"),
        ("d6+1", "xeno damage", "xeno damage"),
        ("d6", "D'Arcy vs Unit-7", "D'Arcy vs Unit-7"),
        ("injury", "diehard Ganger #2", "diehard Ganger #2"),
        ("d6, d3", "Ёж", "Ёж"),
        ("2d6", "# 3 shots at 4+", "3 shots at 4+"),
    ],
)
def test_words_after_the_dice_are_the_reason_and_change_no_roll(dice, typed, reason):
    assert roll_all(f"{dice} {typed}", highest) == (roll_all(dice, highest)[0], reason)


REFUSED = {
    "Say what to roll": ["", " "],
    "as dice or a number": [
        "d",
        "-d6",
        "d٦",
        "{text}",
        "2d6 + x",
        "d6+firepowr",
        "d1234567+",
        "()",
    ],
    "must follow": ["2d6+", "2d6,", "2d6 + 7+", "6d6 4++"],
    "no dice": ["7", "injury + 1", "d6x1,000", "2 injuries", "2x d6"],
    "Nothing joins": ["2d6 3", "d6 2d6", "2d6 7+ 8+", "6d6 4 +", "injury 2", "2d6kl 1"],
    "after the dice": ["d6xd6", "d6!", "2d6nerve", "d6)", "2d6=7", "2d6 7+ -1", "d6/2", "2d6>="],
    "looks like part of the roll": [
        *("d6 d6", "2d6 x", "4d6 k3", "4d6 dl1", "d20 adv", "d6 firepower", "3d6 each", "d6x2 x3"),
        *("2d6 nerve 7+", "2d6 nerve +1", "2d6 nerve -1", "2d6 vs 7", "2d6 plus 1", "d6 and d3"),
        *("d6 to hit, injury", "2d6 nerve >= 7"),
    ],
    "each die or for the total": ["2d6 5+", "2d6>=6", "2d6+1 6+", "3d6+1 4+", "8d6 7+"],
    "dice of one kind": ["d6+d3 each 4+", "3d6x2 each 4+"],
    "take no target": ["d6+firepower 4+", "injury>=3"],
    "Put a comma": ["2d6 7+ + d6", "2d6>=7+d6"],
    "too low": ["d6<0"],
    "part of a sum": ["d6-firepower", "(injury)x2"],
    "how many dice once": ["2 injury x2"],
    "bracket must close": ["(d6", "(2d6 7+)", "(d6, d3)"],
    "at least 2 sides": ["d0", "d1"],
    "Keep at least one": ["2d6kl3", "2d6kh0"],
    "from 1 to 100 dice": [
        *("0d6", "0 injury", "injury x0", "101d6", "101 injury"),
        *("60d6+41d6", "60d6+(41d6)", "60d6 4+, injury x41"),
    ],
    "at most 10 rolls": [",".join(["d6"] * 11)],
    "at most 5 deep": ["((((((d6))))))", "(" * 300],
    "too long": ["d6" + "+1" * 50, "d6 " + "a" * 298],
}


@pytest.mark.parametrize(
    ("text", "cause"), [(text, cause) for cause, texts in REFUSED.items() for text in texts]
)
def test_anything_else_is_refused_with_the_cause_and_rolls_nothing(text, cause):
    with pytest.raises(Refusal, match=cause):
        scripted(roll_all, text)


@pytest.mark.parametrize(
    "text",
    ["6d6 4+", "3d6>=4", "d6, d3", "d6+firepower", "injury", "d6 loot", "d6 # loot", "7", "101d6"],
)
def test_an_amount_is_one_sum_of_dice_and_nothing_more(text):
    with pytest.raises(Refusal, match="Try 2D6, D3"):
        scripted(roll_amount, text)


def test_what_the_user_wrote_stays_out_of_the_sentence():
    with pytest.raises(Refusal) as refused:
        throw("**@everyone**")
    assert "everyone" not in refused.value.sentence
    assert refused.value.details == {"text": "**@everyone**"}


WORDS = [
    *"0123669dD+-x*× (),<>#",
    *("d6", "2d6", "d66", "kl", "kh", "injury", "firepower", "scatter", " 4+", " each", " Vex"),
]
near_misses = st.lists(st.sampled_from(WORDS), max_size=8).map("".join)
sums = st.from_regex(
    r"[1-9]?d[2-9](k[lh]1?)?(x[0-9])?( ?[-+] ?([1-9]?d66?|[0-9]{1,3})(x10)?){0,4}", fullmatch=True
)


@untimed
@given(st.text() | near_misses)
def test_any_text_gives_a_roll_or_a_refusal(text):
    with suppress(Refusal):
        throws, _ = roll_all(text, highest)
        faces = [part for each in throws for part in each.parts if isinstance(part, Face)]
        assert 1 <= len(faces) <= MAX_DICE


@untimed
@given(sums)
def test_the_normalised_notation_means_the_same(text):
    thrown = roll_amount(text, highest)
    assert roll_amount(thrown.notation, highest) == thrown
