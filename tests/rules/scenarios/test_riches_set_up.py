from collections import Counter
from itertools import product

import pytest

from rules.battle.crews import CustomCrew
from rules.engine.events import CardsAllowed, Rolled
from rules.game.play import due
from rules.gangs import Role
from rules.parts.starting_crews import CREW_ROLL, ONE_EACH
from rules.parts.tiles import CENTRE, RING, ChooseZone, PlaceCasket, casket_tiles, touch, zones
from tests.rules.driver import (
    A1,
    A2,
    ALL_A,
    B1,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    fighter,
    gang,
    refused,
    riches,
)

CREW_SIZES = {2: 5, 3: 5, 4: 6, 5: 6, 6: 7, 7: 7, 8: 7, 9: 8, 10: 8, 11: 9, 12: 9}


def crew_sizes(*dice, **options):
    game = riches(dice={"Crew size": dice}, until=CustomCrew, **options)
    return [step.size for step in due(game.battle)]


def test_one_2d6_sets_both_crews_by_the_table():
    odds = Counter()
    for dice in product(range(1, 7), repeat=2):
        sizes = crew_sizes(*dice)
        assert sizes == [CREW_SIZES[sum(dice)]] * 2
        odds[sizes[0]] += 1
    assert odds == {5: 3, 6: 7, 7: 16, 8: 7, 9: 3}


def test_the_players_may_roll_for_a_crew_each():
    assert crew_sizes(1, 1, 6, 6, decisions={CREW_ROLL: ONE_EACH}) == [5, 9]


def test_both_crews_are_picked_at_once_and_fielded_together():
    game = riches(until=CustomCrew)
    game.answer(B1, by=PLAYER_B, step=due(game.battle)[B])
    assert game.on_field(B) == ()
    game.answer(A1, A2, by=PLAYER_A)
    assert (game.on_field(A), game.on_field(B)) == ((A1, A2), (B1,))


@pytest.mark.parametrize("role", [Role.HANGER_ON, Role.VEHICLE])
def test_hangers_on_and_vehicles_stay_out_of_the_tunnels(role):
    assert riches(gang(fighter(role)), until=CustomCrew).options == list(ALL_A)


def test_each_gang_chooses_three_cards():
    assert [(each.chosen, each.drawn) for each in riches().events(CardsAllowed)] == [(3, 0), (3, 0)]


def test_tiles_caskets_and_deployment_have_a_roll_off_each():
    purposes = [each.purpose for each in riches().events(Rolled) if each.opposed and not each.round]
    assert purposes == ["Roll-off for tiles", "Roll-off for caskets", "Roll-off for deployment"]


def test_the_first_casket_is_in_the_centre_and_the_players_alternate_from_the_winner():
    game, placers = riches(dice={"Roll-off for caskets": [1, 6]}, until=PlaceCasket), []
    for tile in RING[:4]:
        placers.append(game.prompt.seat)
        game.answer(tile)
    assert placers == [A, B, A, B]
    assert casket_tiles(game.battle) == (CENTRE, *RING[:4])


@pytest.mark.parametrize("taken", [CENTRE, "east"])
def test_a_tile_holds_one_casket(taken):
    game = riches(until=PlaceCasket)
    game.answer("east")
    with refused("not one of the choices"):
        game.answer(taken)


def test_the_usual_answer_places_one_casket_on_a_tile_of_its_own():
    game = riches(until=PlaceCasket)
    game.answer("west")
    game.answer()
    assert game.prompt.key == f"casket.{B}.4"
    game.until(ChooseZone)
    assert len(set(casket_tiles(game.battle))) == 5


def test_the_last_roll_offs_winner_picks_one_empty_tile_and_the_other_gang_gets_the_other():
    game = riches(dice={"Roll-off for deployment": [1, 6]}, until=ChooseZone)
    first, second = game.options
    assert {first, second} == set(RING) - set(casket_tiles(game.battle))
    game.answer(first, by=PLAYER_B)
    assert zones(game.battle) == (second, first)


def test_each_outer_tile_touches_two_others():
    assert [sum(touch(tile, each) for each in RING) for tile in RING] == [2] * 6
    assert touch("west", "north-west")
    assert not touch("west", "east")
