from dataclasses import replace

import pytest

from rules.battle.casualties import SeriouslyInjure
from rules.battle.corrections import CorrectPriority, CorrectStat
from rules.engine.decide import Actor, Agree, Refuse, Renew
from rules.engine.events import PriorityTaken, StatSet
from rules.engine.log import Log
from rules.game.ending import Abandon, EndEarly
from tests.rules.driver import (
    A1,
    ARBITRATOR,
    BOTH,
    PLAYER_A,
    PLAYER_B,
    SPECTATOR,
    A,
    B,
    refused,
    riches,
)

CORRECTION = CorrectPriority(seat=B)


def proposed(request=CORRECTION):
    """A battle in which A has made a proposal, and the Agree that would accept it."""
    game = riches()
    return game, Agree(entry=game.do(request, by=PLAYER_A).number)


def at_the_tally():
    game = riches()
    game.do(EndEarly())
    return game


@pytest.mark.parametrize("agreeing", [PLAYER_B, ARBITRATOR])
@pytest.mark.parametrize("request_", [CORRECTION, EndEarly(), Abandon()])
def test_a_proposal_changes_nothing_until_the_opponent_or_an_arbitrator_agrees(request_, agreeing):
    game, agree = proposed(request_)
    untouched = riches().battle
    assert game.battle == untouched
    assert game.do(agree, by=agreeing).agreed
    assert game.battle != untouched


def test_a_proposal_shows_what_it_would_do():
    game, _ = proposed()
    assert game.log.last.proposal.events == (PriorityTaken(B),)


@pytest.mark.parametrize("proposer", [PLAYER_A, Actor((A,), arbitrator=True)])
def test_nobody_agrees_with_themselves(proposer):
    game, agree = proposed()
    for request in (agree, CORRECTION):
        with refused("You proposed that"):
            game.do(request, by=proposer)


def test_a_spectator_cannot_agree():
    game, agree = proposed()
    with refused("Only the two players"):
        game.do(agree, by=SPECTATOR)


def test_the_tally_is_agreed_when_both_players_confirm_it():
    game = at_the_tally()
    game.answer(by=PLAYER_A)
    assert not game.battle.closed
    game.answer(by=PLAYER_B)
    assert game.battle.closed


def test_a_change_to_the_tally_has_to_be_confirmed_afresh():
    game = at_the_tally()
    game.answer(by=PLAYER_A)
    game.do(SeriouslyInjure(fighters=(A1,)), by=PLAYER_B)
    game.answer(by=PLAYER_B)
    assert not game.battle.closed


@pytest.mark.parametrize("next_", [SeriouslyInjure(fighters=(A1,)), EndEarly()])
def test_a_proposal_lapses_with_the_next_entry(next_):
    game, agree = proposed()
    game.do(next_, by=PLAYER_A)
    with refused("lapsed"):
        game.do(agree, by=PLAYER_B)


@pytest.mark.parametrize("refusing", [PLAYER_A, PLAYER_B])
def test_a_proposal_can_be_withdrawn_or_turned_down(refusing):
    game, agree = proposed()
    game.do(Refuse(entry=agree.entry), by=refusing)
    with refused("lapsed"):
        game.do(agree, by=PLAYER_B)


def test_a_double_tap_on_agree_agrees_once():
    game, agree = proposed()
    game.do(agree, by=PLAYER_B)
    with refused("lapsed"):
        game.do(agree, by=PLAYER_B)


@pytest.mark.parametrize("actor", [ARBITRATOR, BOTH], ids=["arbitrator", "practice"])
def test_whoever_acts_for_both_sides_needs_no_agreement(actor):
    game = riches()
    game.do(CORRECTION, by=actor)
    assert game.battle.priority == B


def test_an_arbitrator_who_is_playing_is_only_a_player():
    assert riches().do(CORRECTION, by=Actor((A,), arbitrator=True)).proposal


@pytest.mark.parametrize("request_", [EndEarly(), Abandon()])
def test_a_proposal_to_stop_that_is_overdue_is_carried_out_by_its_proposer(request_):
    game, agree = proposed(request_)
    assert game.do(agree, by=PLAYER_A, overdue=True).unanswered
    assert game.battle.over or game.battle.closed


def test_a_tally_left_unanswered_can_be_confirmed_alone():
    game = at_the_tally()
    game.answer(by=PLAYER_A)
    game.answer(by=PLAYER_A, overdue=True)
    assert game.battle.outcome


def test_time_alone_lets_nobody_abandon():
    game = at_the_tally()
    game.answer(by=PLAYER_A)
    assert game.do(Abandon(), by=PLAYER_B, overdue=True).proposal
    assert riches().do(Abandon(), by=PLAYER_B, overdue=True).proposal


def test_a_correction_is_never_carried_out_alone():
    game, agree = proposed()
    with refused("You proposed that"):
        game.do(agree, by=PLAYER_A, overdue=True)


def test_a_proposal_that_has_just_lapsed_can_be_made_again():
    game, agree = proposed()
    assert game.do(SeriouslyInjure(fighters=(A1,)), by=PLAYER_B).lapses
    again = game.do(Renew(entry=agree.entry), by=PLAYER_A)
    assert not game.do(Agree(entry=again.number), by=PLAYER_B).lapses
    assert game.battle.priority == B


def test_a_proposal_whose_meaning_an_upgrade_changed_cannot_be_agreed():
    game, agree = proposed(CorrectStat(fighter=A1, stat="wounds", value=5))
    *earlier, last = game.entries
    for_good = replace(last.proposal, events=(StatSet(A1, "wounds", 5),))
    game.log = Log.replay([*earlier, replace(last, proposal=for_good)])
    with refused("no longer fits"):
        game.do(agree, by=PLAYER_B)
