import pytest

from rules.battle.bottling import BottleTest
from rules.battle.casualties import SeriouslyInjure, TakeOut
from rules.battle.corrections import CorrectBroken
from rules.battle.crews import CustomCrew
from rules.battle.tactics import PlayCard
from rules.engine.decide import Agree, Undo
from rules.engine.dice import SeededDice
from rules.engine.events import Chance
from rules.engine.log import Log
from rules.engine.outcome import total
from rules.engine.state import State
from rules.game.rewards import forecast
from rules.gangs import Status
from rules.parts.leaving import Leave
from tests.rules.driver import (
    A1,
    A2,
    A_LEADER,
    ARBITRATOR,
    B1,
    B_CHAMPION,
    BOTH,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    both_scenarios,
    gang,
    gangers,
    looters,
    refused,
    riches,
)

INJURY = SeriouslyInjure(fighters=(A1,))


def chances(entry):
    return [each for each in entry.events if isinstance(each, Chance)]


def test_a_player_undoes_alone_their_own_action_that_rolled_nothing():
    game = riches()
    game.do(INJURY, by=PLAYER_A)
    game.do(Undo(), by=PLAYER_A)
    assert game.state(A1) is State.STANDING


@pytest.mark.parametrize(
    ("action", "actor"),
    [
        pytest.param(INJURY, PLAYER_B, id="the opponent's"),
        pytest.param(INJURY, ARBITRATOR, id="an arbitrator's"),
        pytest.param(TakeOut(fighters=(A1,)), PLAYER_A, id="it rolled"),
        pytest.param(PlayCard(seat=A, card=0), PLAYER_A, id="it revealed"),
        pytest.param(CorrectBroken(fighter=A1, value=True), BOTH, id="it was agreed"),
    ],
)
def test_any_other_undo_needs_agreement(action, actor):
    game = riches(gang(tactics=["Ambush"]))
    before, done = game.battle, game.do(action, by=actor)
    asked = game.do(Undo(), by=PLAYER_A)
    assert (asked.proposal.undoes, game.battle == before) == (done.number, False)
    game.do(Agree(entry=asked.number), by=PLAYER_B)
    assert game.battle == before


def test_a_secret_crew_can_be_taken_back_alone_until_it_is_revealed():
    game = riches(until=CustomCrew)
    game.answer(by=PLAYER_A)
    assert game.do(Undo(), by=PLAYER_A).undoes
    game.answer(by=PLAYER_A)
    game.answer(by=PLAYER_B)
    assert game.do(Undo(), by=PLAYER_B).proposal


def test_a_double_tap_on_undo_undoes_once():
    game = riches()
    game.injure(A2)
    undo = Undo(entry=game.do(INJURY, by=PLAYER_A).number)
    game.do(undo, by=PLAYER_A)
    with refused("no longer the last action"):
        game.do(undo, by=PLAYER_A)
    assert game.state(A2) is State.INJURED


def test_undoing_a_champions_death_gives_back_the_fighter_the_xp_the_point_and_the_bottle_count():
    game = riches(dice={"Lasting Injury": [6, 6]})

    def standing():
        a, b = forecast(game.battle)[0].gangs
        at_risk = BottleTest.due(game.battle, B) is not None
        return b.fighters[1].status, a.fighters[A1].xp.after, total(a.points), at_risk

    game.take_out(B_CHAMPION, by=A1)
    assert standing() == (Status.DEAD, 1 + 3, 1, True)
    game.do(Undo())
    assert standing() == (Status.READY, 1, 0, False)
    assert game.state(B_CHAMPION) is State.STANDING


@both_scenarios
def test_undo_goes_back_any_number_of_steps_but_not_past_the_opening(start):
    game = start(b=gang(*gangers(6)))
    for _ in range(6):
        game.end_round()
    while game.log.undoable:
        game.do(Undo())
        assert game.battle == Log.replay(game.entries).battle
    assert game.battle == Log.replay(game.entries[:1]).battle
    with refused("nothing to undo"):
        game.do(Undo())


def test_an_undone_injury_falls_the_same_way_after_other_casualties_and_rounds():
    game = riches(seeded=SeededDice("seed", 1))
    first = game.take_out(B1)
    game.do(Undo())
    game.take_out(A1)
    game.end_round()
    assert chances(game.take_out(B1, by=A_LEADER)) == chances(first)


def test_undone_reinforcements_are_drawn_again_whatever_came_between():
    game = looters(b=gang(*gangers(40)), seeded=SeededDice("seed", 1), until=Leave)
    first = game.answer()
    game.do(Undo())
    game.take_out(game.on_field(B)[0])
    assert chances(game.answer())[:2] == chances(first)[:2]
