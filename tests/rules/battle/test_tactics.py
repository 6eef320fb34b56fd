import pytest

from rules.battle.tactics import CustomCards, PlayCard, PlayOwnCard, unplayed
from rules.engine.decide import Undo
from rules.engine.dice import SeededDice
from rules.engine.events import CardsAllowed
from rules.engine.steps import Step
from rules.gangs import Role
from tests.rules.driver import (
    PLAYER_A,
    A,
    B,
    beast,
    both_scenarios,
    fighter,
    gang,
    looters,
    refused,
    riches,
)


def with_deck(size, *more):
    return gang(*more, tactics=[f"Card {number}" for number in range(size)])


@both_scenarios
@pytest.mark.parametrize(("gap", "extra"), [(0, 0), (99, 0), (100, 1), (250, 2)])
def test_the_cheaper_starting_crew_draws_a_card_for_each_full_100_credits(start, gap, extra):
    game = start(gang(fighter(cost=gap)))
    assert [each.underdog for each in game.events(CardsAllowed)] == [0, extra]


def test_hired_guns_and_beasts_count_in_the_cost_but_fighters_at_home_do_not():
    extras = fighter(Role.HIRED_GUN, cost=60), beast(cost=40), fighter(Role.HANGER_ON, cost=900)
    assert riches(gang(*extras)).events(CardsAllowed)[B].underdog == 1


@both_scenarios
def test_with_no_deck_nobody_is_asked_for_cards(start):
    prompts = start(until=Step).end_round()
    assert not any(isinstance(step, CustomCards) for step in prompts)


def test_custom_cards_are_picked_and_random_ones_drawn():
    game = looters(with_deck(10), with_deck(10), until=CustomCards)
    with refused("from 1 to 2"):
        game.answer(7, 8, 9)
    game.answer(7, 9)
    assert game.battle.sides[A].hand == (7, 9)
    assert game.battle.sides[B].hand == game.rolls("Tactics cards")[0].drawn
    assert len(game.battle.sides[B].hand) == 2


def test_cards_left_unpicked_are_drawn():
    game = riches(with_deck(10), until=CustomCards)
    game.answer(9)
    assert len(set(game.battle.sides[A].hand) - {9}) == 2


def test_the_underdog_never_draws_a_card_that_it_picked():
    game = riches(with_deck(10), gang(fighter(cost=200)), until=CustomCards)
    game.answer(0, 1, 2)
    assert len(set(game.battle.sides[A].hand)) == 5


@both_scenarios
def test_a_short_deck_gives_what_it_has(start):
    game = start(with_deck(1), with_deck(1))
    assert [side.hand for side in game.battle.sides] == [(0,), (0,)]


def test_picking_again_after_an_undo_does_not_redraw_the_random_cards():
    gangs = with_deck(100), gang(fighter(cost=300))
    game = riches(*gangs, seeded=SeededDice("seed", 1), until=CustomCards)
    game.answer(0, 1, 2)
    game.do(Undo())
    game.answer(0, 1)
    first, *_, second = game.rolls("Tactics cards")
    assert first.drawn == second.drawn


def test_only_a_gang_with_no_deck_plays_cards_of_its_own():
    game = looters(gang(), with_deck(1))
    game.do(PlayOwnCard(seat=A, card=0), by=PLAYER_A)
    assert game.battle.sides[A].played == (0,)
    with refused("crossed with another"):
        game.do(PlayOwnCard(seat=A, card=0))
    with refused("lists a deck"):
        game.do(PlayOwnCard(seat=B, card=0))


def test_a_card_is_played_from_the_hand_and_only_once():
    game = looters(with_deck(10), until=CustomCards)
    game.answer(7, 9)
    game.do(PlayCard(seat=A, card=7), by=PLAYER_A)
    assert unplayed(game.battle.sides[A]) == [9]
    for card in (7, 8):
        with refused("not in your hand"):
            game.do(PlayCard(seat=A, card=card), by=PLAYER_A)
