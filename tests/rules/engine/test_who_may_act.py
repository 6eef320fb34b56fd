import pytest

from rules.battle.bottling import MeanToBottle
from rules.battle.carrying import ClaimCaskets
from rules.battle.casualties import TakeOut
from rules.battle.corrections import CorrectPriority
from rules.battle.crews import CustomCrew
from rules.battle.end_phase import EndPhase
from rules.battle.fleeing import FleeTogether
from rules.battle.nerve import Break, CountFriends
from rules.battle.recovery import Assist
from rules.engine.agenda import Stale, prompt_id
from rules.engine.decide import Actor, Undo
from rules.engine.state import State
from rules.game.play import Answer, due
from rules.parts.leaving import Escape
from tests.rules.driver import (
    A1,
    A2,
    ALL_B,
    ARBITRATOR,
    BOTH,
    PLAYER_A,
    PLAYER_B,
    SPECTATOR,
    A,
    B,
    looters,
    refused,
    riches,
)

PLAYING_ARBITRATOR = Actor((B,), arbitrator=True)


@pytest.mark.parametrize(("actor", "seat"), [(PLAYER_A, A), (PLAYER_B, B), (ARBITRATOR, None)])
def test_either_player_records_the_table_and_ends_the_action_phase_under_their_own_name(
    actor, seat
):
    game = riches()
    assert game.do(TakeOut(fighters=(A1,)), by=actor).seat == seat
    game.answer(by=actor)
    assert (game.state(A1), game.prompt) == (State.OUT, EndPhase(A))


@pytest.mark.parametrize("request_", [TakeOut(fighters=(A1,)), Undo(), CorrectPriority(seat=B)])
def test_spectators_only_look(request_):
    with refused("Only the two players"):
        riches().do(request_, by=SPECTATOR)


@pytest.mark.parametrize("owner", [PLAYER_A, ARBITRATOR, BOTH])
@pytest.mark.parametrize(
    "choice",
    [
        ClaimCaskets(seat=A),
        Escape(fighters=(A1,)),
        MeanToBottle(seat=A),
        Assist(fighters=(A1,)),
        CountFriends(counts=((A2, 1),)),
    ],
)
def test_a_gangs_own_choices_are_its_owners_or_an_arbitrators(choice, owner):
    game = looters()
    game.injure(A1)
    game.do(Break(fighters=(A2,)))
    for opponent in (PLAYER_B, PLAYING_ARBITRATOR):
        with refused("to decide"):
            game.do(choice, by=opponent)
    assert game.do(choice, by=owner).events


def test_a_gangs_end_phase_and_flight_are_its_owners():
    game = riches()
    game.bottle(A, "rolled")
    with refused("to decide"):
        game.do(FleeTogether(seat=A), by=PLAYER_B)
    with refused("to decide"):
        game.until(EndPhase).answer(by=PLAYER_B)


def test_a_prompt_that_is_no_longer_open_is_refused_even_if_its_like_is():
    game = riches()
    old = prompt_id(game.battle, game.prompt)
    game.end_round()
    with pytest.raises(Stale):
        game.do(Answer(prompt=old))
    with pytest.raises(Stale):
        game.do(TakeOut(fighters=(A1,)), prompt=old)


def test_one_players_answer_leaves_the_others_prompt_open():
    game = riches(until=CustomCrew)
    first, second = (prompt_id(game.battle, step) for step in due(game.battle))
    game.do(Answer(prompt=first), by=PLAYER_A, prompt=first)
    game.do(Answer(prompt=second), by=PLAYER_B, prompt=second)
    assert game.on_field(B) == ALL_B


@pytest.mark.parametrize(
    ("fighters", "reason"),
    [
        ((), "one or more"),
        ((A2, A2), "only once"),
        ((A2, 57), "not in this battle"),
        ((A2, A1), "not on the battlefield"),
    ],
)
def test_one_bad_pick_refuses_the_whole_action(fighters, reason):
    game = riches()
    game.take_out(A1)
    with refused(reason):
        game.take_out(*fighters)
    assert game.state(A2) is State.STANDING


@pytest.mark.parametrize("request_", [Undo(), CorrectPriority(seat=B), TakeOut(fighters=(A1,))])
def test_a_closed_battle_is_closed_for_good(request_):
    game = riches()
    game.finish()
    with refused("closed for good"):
        game.do(request_, by=ARBITRATOR)
