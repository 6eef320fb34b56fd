import pytest

from rules.battle.crews import CustomCrew
from rules.battle.tactics import CustomCards, PlayCard
from rules.engine.events import CardsTaken, CrewPicked, Drawn
from rules.engine.secrets import battle_for, public
from tests.rules.driver import (
    A1,
    A2,
    A3,
    ALL_B,
    ARBITRATOR,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    gang,
    looters,
    refused,
    riches,
)

DECK = [f"Card {number}" for number in range(10)]


def after_picking(kind, picks):
    """A has picked in secret, and B has yet to."""
    game = riches(gang(tactics=DECK), gang(tactics=DECK), until=kind)
    game.answer(*picks, by=PLAYER_A)
    return game


@pytest.mark.parametrize("reader", [(), (B,)], ids=["the public", "the opponent"])
@pytest.mark.parametrize(
    ("kind", "one", "two"), [(CustomCrew, (A1,), (A2, A3)), (CustomCards, (1, 2, 3), (4, 5, 6))]
)
def test_different_secret_picks_look_the_same_to_everyone_else(kind, one, two, reader):
    first, second = after_picking(kind, one), after_picking(kind, two)
    assert battle_for(first.battle, reader) == battle_for(second.battle, reader)
    assert public(first.log.last.events) == public(second.log.last.events)


def test_a_player_sees_their_own_secrets():
    assert battle_for(after_picking(CustomCrew, (A1,)).battle, (A,)).sides[A].picked == (A1,)
    assert battle_for(after_picking(CustomCards, (1, 2, 3)).battle, (A,)).sides[A].hand == (1, 2, 3)


def test_a_draw_of_cards_is_secret_but_a_draw_of_fighters_is_not():
    game = looters(b=gang(tactics=DECK))
    shown = {each.purpose: each.drawn for each in public(game.events(Drawn))}
    assert shown == {"Crew": ALL_B, "Tactics cards": ()}
    assert public(game.events(CardsTaken | CrewPicked)) == (CrewPicked(A, ()), CardsTaken(B, ()))


@pytest.mark.parametrize("snoop", [PLAYER_B, ARBITRATOR])
@pytest.mark.parametrize("card", [1, 9], ids=["held", "not held"])
def test_a_refusal_tells_nobody_what_is_in_a_hand(snoop, card):
    with refused("Only its own player"):
        after_picking(CustomCards, (1, 2, 3)).do(PlayCard(seat=A, card=card), by=snoop)


def test_a_hand_stays_secret_after_the_battle_closes():
    game = riches(gang(tactics=DECK))
    game.finish()
    assert len(game.battle.sides[A].hand) == 3
    assert battle_for(game.battle, (B,)).sides[A].hand == ()
