import pytest
from pydantic import ValidationError

from rules.game.ending import EndEarly, Tally
from rules.parts.verdicts import NOBODY, NameWinner, SettleRewards, SettleWinner
from tests.rules.driver import (
    A1,
    ALL_A,
    A,
    B,
    refused,
)
from tests.rules.parts.documents import trial


def stopped(*fallen):
    game = trial("[ending]\nplayers_decide = true")
    if fallen:
        game.take_out(*fallen)
    game.do(EndEarly())
    return game


@pytest.mark.parametrize(("fallen", "winner"), [(ALL_A, B), ((A1,), None)])
def test_the_usual_winner_is_the_last_gang_on_the_battlefield(fallen, winner):
    assert stopped(*fallen).finish().winner == winner


@pytest.mark.parametrize(("named", "winner"), [(A, A), (NOBODY, None)])
def test_the_players_name_the_winner_before_the_tally(named, winner):
    game = stopped(*ALL_A)
    assert game.prompt == NameWinner()
    game.answer(named)
    assert game.finish().winner == winner


def test_the_winner_can_be_changed_until_the_tally_is_agreed():
    game = stopped().until(Tally)
    game.do(SettleWinner(winner=B))
    assert game.finish().winner == B


def test_rewards_are_numbers_or_dice_that_are_rolled_at_the_close():
    game = stopped()
    game.do(SettleRewards(seat=A, credits="99"))
    game.do(SettleRewards(seat=A, credits="2d6x10", reputation="-1"))
    game.do(SettleRewards(seat=B, credits="25", reputation="D3"))
    game.will_roll("Agreed reward", 3, 4, 2)
    game.finish()
    assert (game.credits, game.reputation, game.xp(A1)) == ((70, 25), (-1, 2), 1)


def test_a_reward_that_is_no_amount_is_refused():
    with pytest.raises(ValidationError):
        SettleRewards(seat=A, credits="lots")


def test_a_result_is_entered_only_at_the_end_and_only_where_the_players_decide():
    with refused("final tally"):
        trial("[ending]\nplayers_decide = true").do(SettleWinner(winner=A))
    with refused("no result for the players"):
        trial().do(SettleRewards(seat=A, credits="10"))
