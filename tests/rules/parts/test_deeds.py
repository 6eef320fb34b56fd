import pytest

from rules.engine.state import State
from rules.parts.corrections import CorrectDeeds
from rules.parts.deeds import DoDeed
from tests.rules.driver import (
    A1,
    A2,
    B1,
    A,
    refused,
)
from tests.rules.parts.documents import trial


def with_deed(keys="", **options):
    return trial(f'[deeds.charges]\nlabel = "Plant"\n{keys}', **options)


def plant(game, *fighters, **fields):
    game.do(DoDeed(fighters=fighters, deed="charges", **fields))


def test_a_deed_is_counted_for_its_gang_and_earns_its_xp_each_time():
    game = with_deed("xp = 2")
    plant(game, A1, B1)
    plant(game, A1)
    game.finish()
    assert (game.battle.doers("charges", A), game.xp(A1), game.xp(B1)) == ([A1, A1], 5, 3)


@pytest.mark.parametrize(("die", "done"), [(3, []), (4, [A1])])
def test_a_deed_can_need_a_roll(die, done):
    game = with_deed("needs = 4", dice={"Plant": [die]})
    plant(game, A1)
    assert game.battle.doers("charges", A) == done


def test_overruling_its_roll_takes_the_deed_back():
    game = with_deed("needs = 4")
    plant(game, A1)
    game.overrule("Plant", 1)
    assert not game.battle.feats


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ('by = "defender"', "Only the defender"),
        ('when = "round > 1"', "as things stand"),
        ("most = 1", "as often as they can"),
    ],
)
def test_a_document_says_who_can_do_a_deed_when_and_how_often(keys, reason):
    with refused(reason):
        plant(with_deed(keys), A1, A2)


def test_a_fighter_who_is_down_does_no_deed():
    game = with_deed()
    game.injure(A1)
    with refused("is down"):
        plant(game, A1)


def test_a_double_tap_counts_once():
    game = with_deed()
    plant(game, A1, had=0)
    with refused("already on record"):
        plant(game, A1, had=0)


def test_a_deed_stands_once_its_time_has_passed():
    game = with_deed('when = "round = 1"')
    plant(game, A1)
    assert game.reach_round(2).battle.doers("charges", A) == [A1]


def test_a_correction_sets_a_fighters_count_within_the_gangs_limit():
    game = with_deed("most = 3")
    plant(game, A1)
    game.do(CorrectDeeds(fighter=A2, deed="charges", value=2))
    with refused("at most 3"):
        game.do(CorrectDeeds(fighter=A1, deed="charges", value=2))


def test_a_fighter_who_is_stood_down_has_done_no_deed():
    game = with_deed()
    plant(game, A1, A2)
    game.correct(A1, State.HOME)
    assert game.battle.doers("charges", A) == [A2]
