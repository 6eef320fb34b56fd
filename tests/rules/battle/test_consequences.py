"""A corrected fact carries its consequences with it."""

import pytest

from rules.battle.carrying import held_by
from rules.battle.casualties import FleshWound
from rules.battle.corrections import (
    CorrectBottling,
    CorrectBroken,
    CorrectContents,
    CorrectFleshWounds,
    CorrectInjury,
    CorrectStat,
    CorrectState,
)
from rules.battle.fleeing import Flee, FleeTogether
from rules.battle.known_stats import SetStats
from rules.battle.nerve import Break
from rules.battle.recovery import Recover
from rules.engine.decide import Agree
from rules.engine.events import CasketMoved
from rules.engine.state import State
from rules.game.ending import EndEarly, Tally
from rules.game.foresight import after_fleeing
from rules.game.rounds import ActionPhase
from rules.gangs import Status
from rules.parts.activation import Activate, SaveRoll
from rules.parts.leaving import Escape
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A4,
    ALL_B,
    B1,
    FAIL,
    PASS,
    PLAYER_A,
    PLAYER_B,
    UNKNOWN,
    A,
    B,
    beast,
    fighter,
    gang,
    gangers,
    looters,
    refused,
    riches,
)


def after_a_rally_test(dice):
    game = riches(dice={"Rally test": dice})
    game.do(Break(fighters=(A1,)))
    game.end_round()
    return game


@pytest.mark.parametrize(("dice", "broken", "xp"), [(PASS, True, 1), (FAIL, False, 1 + 1)])
def test_a_corrected_rally_test_takes_its_xp_with_it(dice, broken, xp):
    game = after_a_rally_test(dice)
    game.do(CorrectBroken(fighter=A1, value=broken))
    game.finish()
    assert game.xp(A1) == xp


def test_a_corrected_nerve_test_is_no_rally_and_says_so():
    game = after_a_rally_test(PASS)
    game.do(Break(fighters=(A1,)))
    asked = game.do(CorrectBroken(fighter=A1, value=False), by=PLAYER_A)
    game.do(Agree(entry=asked.number), by=PLAYER_B)
    game.finish()
    assert game.xp(A1) == 1 + 1
    assert "no XP" in asked.proposal.stands[0]


def test_a_casket_corrected_to_a_cache_pays_no_credits():
    game = looters(dice={"Contents": [2], "Credits found": [5]})
    game.open(1, A1)
    game.do(CorrectContents(casket=1, value="cache"))
    game.finish()
    assert game.credits == (0, 0)


def test_a_cache_corrected_to_credits_rolls_them_and_goes_back_to_its_holder():
    game = riches(dice={"Contents": [6], "Credits found": [5], "Loot": [2]})
    game.claim(B, 1)
    game.open(1, A1)
    assert game.battle.caskets[1].holder is None
    game.do(CorrectContents(casket=1, value="opened"))
    assert (game.finish().winner, game.credits) == (B, (5, 20))


def test_credits_from_a_casket_that_nobody_opened_need_a_gang():
    game = riches(dice={"Credits found": [3]})
    with refused("which gang"):
        game.do(CorrectContents(casket=1, value="opened"))
    game.do(CorrectContents(casket=1, value="opened", opener=B))
    game.finish()
    assert game.credits == (0, 3)


def test_standing_up_the_last_casualty_lets_the_battle_go_on():
    game = riches()
    game.take_out(*ALL_B)
    game.end_round()
    assert game.prompt == Tally()
    game.do(CorrectState(fighter=B1, value=State.STANDING))
    assert (game.battle.round, game.prompt) == (2, ActionPhase())


def test_a_battle_that_was_ended_by_agreement_stays_ended():
    game = riches()
    game.take_out(*ALL_B)
    game.do(EndEarly())
    game.do(CorrectState(fighter=B1, value=State.STANDING))
    assert game.prompt == Tally()


def test_those_who_fled_come_back_as_they_were_when_the_bottle_test_is_corrected_away():
    game = riches(gang(beast(owner=2)), dice={"Bottle test": [6], "Cool check": FAIL * 4})
    game.do(Flee(fighters=(A3,)))
    game.injure(A2)
    game.end_round()
    assert (game.on_field(A), game.prompt) == ((), Tally())
    game.do(CorrectBottling(seat=A, value="none"))
    states = [game.state(each) for each in (A1, A2, A3, A4)]
    assert states == [State.STANDING, State.INJURED, State.FLED, State.STANDING]
    assert game.battle.round == 2


@pytest.mark.parametrize(
    "request_",
    [
        CorrectFleshWounds(fighter=A4, value=5),
        CorrectStat(fighter=A4, stat="toughness", value=2),
        SetStats(fighter=A4, toughness=2),
    ],
)
def test_a_fighter_left_with_no_toughness_goes_out_of_action(request_):
    game = riches(gang(fighter(**UNKNOWN)))
    game.do(CorrectFleshWounds(fighter=A4, value=2))
    game.do(request_)
    assert (game.state(A4), game.fighter(A4).injuries) == (State.OUT, ("Out Cold",))


@pytest.mark.parametrize(
    ("request_", "toughness"),
    [
        (CorrectFleshWounds(fighter=A1, value=1), 2),
        (CorrectStat(fighter=A1, stat="toughness", value=4), 1),
        (CorrectState(fighter=A1, value=State.STANDING), 1),
    ],
)
def test_a_fighter_who_ran_out_of_toughness_comes_back_with_some(request_, toughness):
    game = riches()
    for _ in range(3):
        game.do(FleshWound(fighters=(A1,)))
    game.do(request_)
    model = game.fighter(A1)
    assert (model.state, model.toughness, model.injuries) == (State.STANDING, toughness, ())


def test_a_lasting_injury_in_play_takes_a_downed_fighter_out_of_action():
    game = riches()
    game.injure(A1)
    game.do(CorrectInjury(fighter=A1, value="Memorable Death"))
    assert game.state(A1) is State.OUT


def test_a_memorable_death_does_not_survive_standing_up():
    game = riches()
    game.injure(A1)
    game.do(EndEarly())
    game.do(CorrectInjury(fighter=A1, value="Memorable Death"))
    game.do(Recover(fighters=(A1,)))
    game.finish()
    assert game.result(A1).status is Status.READY


@pytest.mark.parametrize(
    ("start", "who", "state"),
    [
        (riches, A1, State.ESCAPED),
        (riches, B1, State.RESERVE),
        (looters, B1, State.ESCAPED),
        (looters, A1, State.WITHDRAWN),
    ],
)
def test_a_state_that_the_scenario_lacks_is_refused(start, who, state):
    with refused("is never"):
        start().do(CorrectState(fighter=who, value=state))


def test_a_beast_follows_its_corrected_owner_off_and_back():
    game = riches(gang(beast(owner=2)))
    game.do(CorrectState(fighter=A1, value=State.OUT))
    assert game.state(A4) is State.WITHDRAWN
    game.do(CorrectState(fighter=A1, value=State.STANDING))
    assert game.state(A4) is State.STANDING


def test_a_downed_fighter_who_escaped_rather_than_fled_may_still_succumb():
    game = looters(dice={"Succumbing": [1]})
    game.injure(A1)
    game.do(Flee(fighters=(A1,)))
    game.do(CorrectState(fighter=A1, value=State.ESCAPED))
    game.finish()
    assert game.fighter(A1).succumbed


def test_ending_early_resolves_an_open_horrors_hit_which_either_player_can_answer():
    game = riches(dice={"Horrors in the Dark": [1], "Damage 2": [3, 3]})
    game.do(Activate(fighters=(A1,)))
    game.do(EndEarly())
    assert isinstance(game.prompt, SaveRoll)
    game.answer(by=PLAYER_B)
    assert (game.state(A1), game.prompt) == (State.OUT, Tally())


def test_ending_early_claims_what_waits_at_the_escape_route_and_says_so_first():
    game = looters()
    game.claim(A, 1)
    game.do(Escape(fighters=(A1,)))
    asked = game.do(EndEarly(), by=PLAYER_A)
    assert CasketMoved(1, A, removed=True) in asked.proposal.events
    game.do(Agree(entry=asked.number), by=PLAYER_B)
    assert (held_by(game.battle, A), game.state(A1)) == (1, State.ESCAPED)


def test_a_defender_who_chose_to_bottle_forfeits_by_fleeing_with_nobody_on_the_table():
    game = looters(b=gang(*gangers(6)))
    game.bottle(B, "chosen")
    game.take_out(*game.on_field(B))
    assert after_fleeing(game.battle, B).forfeit == B
    game.do(FleeTogether(seat=B))
    assert game.finish().winner == A
