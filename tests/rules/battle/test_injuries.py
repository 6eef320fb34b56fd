from itertools import product

import pytest

from rules.battle.casualties import AnotherInjury, TakeOut
from rules.gangs import Role, Status
from rules.parts.activation import Activate
from tests.rules.driver import A1, A4, B1, fighter, gang, refused, riches

READY, CONVALESCENCE, RECOVERY = Status.READY, Status.CONVALESCENCE, Status.RECOVERY
NUMBERS = {"cool": 7, "toughness": 3, "strength": 3, "intelligence": 7, "wounds": 1}

TABLES = {
    "2018": [
        (11, 11, "Lesson Learned", RECOVERY, {}),
        (12, 26, "Out Cold", READY, {}),
        (31, 45, "Grievous Injury", RECOVERY, {}),
        (46, 46, "Humiliated", RECOVERY, {"cool": 8}),
        (51, 51, "Head Injury", RECOVERY, {"intelligence": 8}),
        (52, 52, "Eye Injury", RECOVERY, {}),
        (53, 53, "Hand Injury", RECOVERY, {}),
        (54, 54, "Hobbled", RECOVERY, {}),
        (55, 55, "Spinal Injury", RECOVERY, {"strength": 2}),
        (56, 56, "Enfeebled", RECOVERY, {"toughness": 2}),
        (61, 65, "Critical Injury", Status.CRITICAL, {}),
        (66, 66, "Memorable Death", Status.DEAD, {}),
    ],
    "2023": [
        (11, 11, "Lesson Learned", CONVALESCENCE, {}),
        (12, 12, "Impressive Scars", READY, {"cool": 6}),
        (13, 13, "Horrid Scars", READY, {}),
        (14, 14, "Bitter Enmity", READY, {}),
        (15, 26, "Out Cold", READY, {}),
        (31, 36, "Convalescence", CONVALESCENCE, {}),
        (41, 41, "Old Battle Wound", READY, {}),
        (42, 42, "Partially Deafened", READY, {}),
        (43, 43, "Humiliated", CONVALESCENCE, {"cool": 8}),
        (44, 44, "Eye Injury", RECOVERY, {}),
        (45, 45, "Hand Injury", RECOVERY, {}),
        (46, 46, "Hobbled", RECOVERY, {}),
        (51, 51, "Spinal Injury", RECOVERY, {"strength": 2}),
        (52, 52, "Enfeebled", RECOVERY, {"toughness": 2}),
        (53, 53, "Head Injury", RECOVERY, {"intelligence": 8}),
        (55, 56, "Captured", CONVALESCENCE, {}),  # since they then escape
        (61, 65, "Critical Injury", Status.CRITICAL, {}),
        (66, 66, "Memorable Death", Status.DEAD, {}),
    ],
}
"""Lowest and highest D66, the injury, and the status and numbers that it leaves."""
D66S = [10 * tens + units for tens, units in product(range(1, 7), repeat=2)]


def suffer(*d66s, edition="2018", dice=None, **victim):
    """What the battle leaves of a fighter who goes Out of Action and rolls these."""
    faces = [die for d66 in d66s for die in divmod(d66, 10)]
    game = riches(
        gang(fighter(**victim)), edition=edition, dice={"Lasting Injury": faces, **(dice or {})}
    )
    game.take_out(A4)
    game.finish()
    return game.result(A4)


@pytest.mark.parametrize(
    ("edition", "low", "high", "name", "status", "changes"),
    [(edition, *row) for edition, table in TABLES.items() for row in table],
)
def test_every_d66_gives_its_lasting_injury(edition, low, high, name, status, changes):
    for d66 in (each for each in D66S if low <= each <= high):
        result = suffer(d66, edition=edition, **NUMBERS)
        assert (result.injuries, result.status, result.stats) == (
            (name,),
            status,
            NUMBERS | changes,
        )


@pytest.mark.parametrize("edition", TABLES)
def test_a_lesson_learned_is_worth_d3_xp(edition):
    assert suffer(11, edition=edition, dice={"Lesson Learned": [2]}).xp.after == 1 + 2


def test_multiple_injuries_are_d3_more_rolls_passing_over_15_to_26_and_54_to_66():
    passed_over = [each for each in D66S if 15 <= each <= 26 or each >= 54]
    result = suffer(54, 14, *passed_over, 53, edition="2023", dice={"Multiple Injuries": [2]})
    assert (result.injuries, result.status) == (("Bitter Enmity", "Head Injury"), RECOVERY)


def test_impressive_scars_improve_cool_once_only():
    assert suffer(12, edition="2023", injuries=["Impressive Scars"]).stats["cool"] == 7
    assert suffer(54, 12, 12, edition="2023", dice={"Multiple Injuries": [2]}).stats["cool"] == 6


@pytest.mark.parametrize(("edition", "humiliated", "worst"), [("2018", 46, 12), ("2023", 43, 10)])
def test_cool_gets_no_worse_than_the_editions_limit(edition, humiliated, worst):
    for cool in (worst - 1, worst):
        assert suffer(humiliated, edition=edition, cool=cool).stats["cool"] == worst


def test_no_number_falls_below_1():
    assert suffer(56, toughness=1).stats["toughness"] == 1


def test_a_hired_gun_rolls_no_lasting_injury():
    assert suffer(role=Role.HIRED_GUN).injuries == ()


@pytest.mark.parametrize(("one_injury", "rolls"), [(False, 2), (True, 1)])
def test_each_injury_die_that_shows_out_of_action_rolls_unless_the_house_rolls_once(
    one_injury, rolls
):
    game = riches(one_injury=one_injury, dice={"Horrors in the Dark": [1], "Damage 2": [6, 6]})
    game.do(Activate(fighters=(A1,)))
    game.answer()
    game.do(TakeOut(fighters=(B1,), injuries=2))
    assert [len(game.fighter(each).injuries) for each in (A1, B1)] == [rolls, rolls]


def test_all_of_a_casualtys_injuries_apply_and_a_kill_counts_once():
    game = riches(dice={"Lasting Injury": [5, 6, 6, 6, 6, 6]})
    game.do(TakeOut(fighters=(B1,), by=A1, injuries=2))
    game.do(AnotherInjury(fighter=B1, had=2))
    with refused("already"):
        game.do(AnotherInjury(fighter=B1, had=2))
    game.finish()
    result = game.result(B1)
    assert (result.status, result.stats["toughness"], game.xp(A1)) == (Status.DEAD, 2, 1 + 1 + 1)
