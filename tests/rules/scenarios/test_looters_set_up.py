import pytest

from rules.battle.crews import CustomCrew
from rules.engine.events import CardsAllowed
from rules.engine.state import State
from rules.engine.steps import Step
from rules.gangs import Role
from rules.parts.opening import ChooseRole
from tests.rules.driver import (
    A4,
    ALL_B,
    ASH_WASTES,
    B3,
    B4,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    beast,
    fighter,
    gang,
    gangers,
    looters,
    refused,
    roster,
)


def deck(game):
    return [model.id for model in game.battle.gang(B, State.RESERVE)]


def test_the_gang_that_chose_the_scenario_attacks_without_a_roll_off():
    game = looters()
    assert game.battle.attacker == A
    assert not game.rolls("Roll-off for roles")


@pytest.mark.parametrize(("role", "attacking"), [("attack", B), ("defend", A)])
def test_otherwise_the_winner_of_a_roll_off_picks_its_role(role, attacking):
    game = looters(decisions={}, dice={"Roll-off for roles": [2, 5]}, until=ChooseRole)
    with refused("to decide"):
        game.answer(role, by=PLAYER_A)
    game.answer(role, by=PLAYER_B)
    assert game.battle.attacker == attacking


def test_any_of_the_three_battlefields_will_do():
    game = looters(decisions={}, until="battlefield")
    assert game.options == ["Zone Mortalis", "Sector Mechanicus", "Ash Wastes"]


def test_the_attacker_picks_at_most_ten():
    game = looters(gang(*gangers(7)), until=CustomCrew)
    with refused("from 1 to 10"):
        game.answer(*range(11))
    game.answer(*range(2, 12))
    assert game.on_field(A) == tuple(range(2, 12))


@pytest.mark.parametrize(("d3", "size"), [(1, 5), (2, 6), (3, 7)])
def test_the_defender_draws_d3_plus_4_and_the_rest_form_the_deck(d3, size):
    game = looters(b=gang(*gangers(5)), dice={"Defending crew": [d3]})
    assert game.rolls("Defending crew")[0].sides == 3
    assert game.rolls("Crew")[0].drawn == game.on_field(B)
    assert (len(game.on_field(B)), len(deck(game))) == (size, 10 - size)


def test_nothing_is_rolled_for_the_defender_until_the_attacking_crew_is_fixed():
    game = looters(b=gang(fighter(Role.HANGER_ON)), until=CustomCrew)
    assert not game.rolls("Hanger-on") + game.rolls("Defending crew") + game.rolls("Crew")


@pytest.mark.parametrize("die", range(1, 7))
def test_a_defending_hanger_on_joins_on_a_4_or_is_out_of_the_battle(die):
    game = looters(b=gang(fighter(Role.HANGER_ON)), dice={"Hanger-on": [die]})
    assert game.state(B4) is (State.STANDING if die >= 4 else State.HOME)


def test_a_hanger_on_who_joins_fills_a_place():
    game = looters(b=gang(fighter(Role.HANGER_ON)), dice={"Hanger-on": [4]})
    assert len(game.on_field(B)) == 5
    assert deck(game) == [B3]


def test_hangers_on_who_join_all_play_even_beyond_the_places():
    game = looters(b=gang(*[fighter(Role.HANGER_ON)] * 6), dice={"Hanger-on": [6] * 6})
    assert len(game.on_field(B)) == 6
    assert deck(game) == list(ALL_B)


def test_the_attackers_hangers_on_stay_home():
    assert A4 not in looters(gang(fighter(Role.HANGER_ON)), until=CustomCrew).options


@pytest.mark.parametrize("battlefield", ["Zone Mortalis", "Sector Mechanicus", ASH_WASTES])
def test_the_attacker_picks_vehicles_only_in_the_ash_wastes(battlefield):
    game = looters(gang(fighter(Role.VEHICLE)), battlefield=battlefield, until=CustomCrew)
    assert (A4 in game.options) == (battlefield == ASH_WASTES)


@pytest.mark.parametrize(
    ("battlefield", "state"), [(ASH_WASTES, State.RESERVE), ("Zone Mortalis", State.HOME)]
)
def test_the_defenders_vehicles_are_only_ever_in_the_deck(battlefield, state):
    game = looters(b=roster(fighter(Role.VEHICLE), fighter()), battlefield=battlefield)
    assert game.battle.gang(B)[0].state is state


def test_a_beast_is_no_card_in_the_deck_and_arrives_with_its_owner():
    game = looters(b=gang(fighter(), beast(owner=5)))
    assert deck(game) == [B4]
    game.end_round()
    assert game.on_field(B) == (*ALL_B, B4, B4 + 1)


def test_the_attacker_chooses_two_cards_and_the_defender_draws_two():
    allowed = looters().events(CardsAllowed)
    assert [(each.seat, each.chosen, each.drawn) for each in allowed] == [(A, 2, 0), (B, 0, 2)]


def test_the_deck_does_not_count_towards_the_underdogs_cards():
    game = looters(b=gang(*gangers(3, cost=500)))
    assert [each.underdog for each in game.events(CardsAllowed)] == [0, 0]


def test_the_defender_deploys_before_the_attacker_picks_the_escape_route():
    game = looters(until="defence")
    assert (game.prompt.seat, len(game.battle.caskets)) == (B, 4)
    game.answer()
    with refused("to decide"):
        game.answer("east", by=PLAYER_B)
    game.answer("east", by=PLAYER_A)
    assert game.battle.decided("escape route") == "east"
    assert game.prompt.stem == "deploy"


def test_under_the_house_rule_the_edges_are_settled_before_anyone_deploys():
    game = looters(house_rule=True, until=Step)
    assert [step.key for step in game.end_round()] == ["crew.0", "escape route.0", "deployment 3"]
