import pytest

from rules.battle.bottling import MeanToBottle
from rules.battle.carrying import ClaimCaskets, MoveCasket
from rules.battle.casualties import Credit, TakeOut
from rules.battle.corrections import CorrectHolder, CorrectInjury, CorrectState
from rules.battle.fleeing import FleeTogether
from rules.battle.known_stats import SetStats
from rules.battle.nerve import Break, CountFriends
from rules.battle.recovery import Assist, Recover
from rules.engine.actions import Action, request_named
from rules.engine.state import State
from rules.gangs import Role
from rules.parts.leaving import Escape
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A4,
    ASH_WASTES,
    B1,
    B2,
    B3,
    B4,
    A,
    B,
    beast,
    fighter,
    gang,
    looters,
    refused,
)

VEHICLE = A4 + 1


@pytest.fixture
def game():
    """Looters with B bottled, B3 Out of Action, B4 at home, and A3 and B2 down and Broken."""
    a = gang(beast(), fighter(Role.VEHICLE))
    game = looters(
        a, gang(fighter(Role.HANGER_ON)), battlefield=ASH_WASTES, dice={"Hanger-on": [1]}
    )
    game.bottle(B, "rolled")
    game.injure(A3, B2)
    game.do(Break(fighters=(A3, B2)))
    return game


@pytest.mark.parametrize(
    "action",
    [
        TakeOut(fighters=(A1,)),
        Credit(fighter=B3, by=A1),
        Break(fighters=(A1,)),
        Assist(fighters=(A3,)),
        Recover(fighters=(A3,)),
        Escape(fighters=(A1,)),
        ClaimCaskets(seat=A, caskets=(1,)),
        MeanToBottle(seat=A),
        FleeTogether(seat=B),
        CorrectState(fighter=A2, value=State.FLED),
        CorrectHolder(casket=1, value=A),
    ],
    ids=repr,
)
def test_what_both_players_record_happens_once(game, action):
    game.do(action)
    assert not action.is_legal(game.battle)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (MeanToBottle(seat=2), "not in this battle"),
        (MeanToBottle(seat=B), "already bottled"),
        (MoveCasket(casket=1), "counts for nobody"),
        (Credit(fighter=B1, by=A1), "not Out of Action"),
        (Recover(fighters=(A1,)), "not Seriously Injured"),
        (Assist(fighters=(A3, B2)), "your own fighters"),
        (CountFriends(counts=((A3, 1), (B2, 1))), "your own Broken fighters"),
        (Escape(fighters=(A4,)), "leaves with its owner"),
        (SetStats(fighter=A1), "at least one"),
        (CorrectState(fighter=VEHICLE, value=State.INJURED), "never seriously injured"),
        (CorrectInjury(fighter=B4, value="Hobbled"), "has not taken part"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(game, action, reason):
    with refused(reason):
        game.do(action)


def test_a_stored_name_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="already stored as TakeOut"):

        class Impostor(Action, stored_as="TakeOut"): ...

    assert request_named("TakeOut") is TakeOut
