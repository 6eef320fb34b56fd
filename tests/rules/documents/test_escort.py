"""An escort, written with a pick and played to its rewards."""

from pathlib import Path

import pytest

from rules.parts.deeds import DoDeed
from tests.rules.driver import A1, B1, B2, PLAYER_B, A, B, start

ESCORT = Path(__file__).with_name("escort.toml").read_text(encoding="utf-8")


@pytest.fixture
def game():
    """B1 is the Informer, and only the attacker is a new gang."""
    game = start(ESCORT, until="newcomer")
    game.answer("yes")
    game.until("ward").answer(B1, by=PLAYER_B)
    return game.until("action")


def test_the_defender_wins_when_the_informer_escapes_and_only_the_informer_earns_the_xp(game):
    game.escape(B2)
    game.end_round()
    assert not game.battle.over

    game.escape(B1)
    game.end_round()
    assert game.battle.over
    outcome = game.finish()
    assert (outcome.winner, outcome.reason) == (B, "The Informer escaped")
    assert (game.credits, game.xp(B1), game.xp(B2)) == ((30, 100), 3, 1)


def test_the_attacker_wins_when_the_informer_falls(game):
    game.take_out(B1)
    game.do(DoDeed(fighters=(A1,), deed="hit"))
    game.will_roll("Reward", 2)
    game.end_round()
    assert game.finish().winner == A
    assert (game.credits, game.xp(A1), game.xp(B1)) == ((130, 0), 3, 1)
    assert [each.reason for each in game.battle.outcome.gangs[A].credits.awards] == [
        "won",
        "New gang",
    ]
