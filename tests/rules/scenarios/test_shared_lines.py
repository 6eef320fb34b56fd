"""The lines that recur on the ten scenarios' pages, checked against tables copied from them."""

import pytest

from rules.battle.corrections import (
    CorrectBottling,
)
from rules.battle.fleeing import FleeTogether
from rules.battle.nerve import Break
from rules.engine.dice import SeededDice
from rules.engine.events import CardsAllowed
from rules.engine.state import ATTACKER, SEATS, State
from rules.game.play import audit
from rules.gangs import Role, Status
from rules.parts.opening import ChooseRole
from rules.scenarios import rulebook
from tests.rules.driver import (
    A1,
    A3,
    A4,
    ALL_A,
    ALL_B,
    B1,
    B4,
    B_CHAMPION,
    B_LEADER,
    A,
    B,
    both_editions,
    crowd,
    fighter,
    gang,
    gangers,
    roster,
    setting_up,
    start,
)

NO_ROLES = ["stand_off", "border_dispute"]
CARDS = {  # picked and drawn, by the attacker and then by the defender
    "stand_off": [(2, 0), (2, 0)],
    "the_trap": [(2, 0), (2, 0)],
    "the_marauders": [(2, 0), (2, 0)],
    "sneak_attack": [(3, 0), (0, 2)],
    "smash_and_grab": [(2, 0), (0, 2)],
    "ambush": [(2, 0), (0, 2)],
    "border_dispute": [(0, 0), (0, 0)],
    "sabotage": [(3, 0), (0, 2)],
    "rescue_mission": [(3, 0), (0, 2)],
    "last_stand": [(2, 0), (0, 2)],
}
TEN = list(CARDS)
HOME_TURF = ["the_marauders", "sneak_attack", "sabotage", "rescue_mission", "last_stand"]
CAN_FORFEIT = {
    "sneak_attack": [B],
    "smash_and_grab": [A, B],
    "ambush": [B],
    "border_dispute": [A, B],
    "sabotage": [B],
    "rescue_mission": [B],
}
NOTHING_FOR_A_FIRST_BATTLE = ["ambush", "rescue_mission", "last_stand"]
CASKETS = {"the_trap": 0, "smash_and_grab": 5}
"""The rest have a standard battlefield."""

each_page = pytest.mark.parametrize("key", TEN)
all_twelve = pytest.mark.parametrize("key", rulebook.KEYS)
each_seat = pytest.mark.parametrize("seat", SEATS)


def even(key, **options):
    """Five a side, with nobody in reserve."""
    a = gang(fighter(cost=0)) if key == "rescue_mission" else gang()
    dice = {"Defending crew": [3]} if key in ("the_marauders", "smash_and_grab") else {}
    game = start(key, a, dice=dice, **options)
    assert (game.on_field(A), game.on_field(B)) == (ALL_A, ALL_B)
    return game


@pytest.mark.parametrize("key", [key for key in TEN if key not in NO_ROLES])
def test_the_gang_that_chose_the_scenario_attacks_or_else_a_random_gang_picks_its_role(key):
    assert start(key, decisions={ATTACKER: B}).battle.attacker == B
    game = setting_up(key, decisions={}, dice={"Roll-off for roles": [1, 2]})
    assert game.prompt == ChooseRole(B)
    game.answer("defend")
    assert game.battle.attacker == A


@pytest.mark.parametrize("key", NO_ROLES)
def test_an_even_fight_has_no_attacker(key):
    assert not start(key, decisions={}).rolls("Roll-off for roles")


@each_page
def test_a_standard_battlefield_has_two_caskets(key):
    assert len(start(key).battle.caskets) == CASKETS.get(key, 2)


@each_page
def test_each_gang_picks_and_draws_the_tactics_cards_of_its_page(key):
    assert [(each.chosen, each.drawn) for each in start(key).events(CardsAllowed)] == CARDS[key]


@each_page
@pytest.mark.parametrize(("gap", "cards"), [(99, 0), (100, 1), (250, 2)])
def test_the_underdog_draws_a_card_for_each_100_credits_between_the_starting_crews(key, gap, cards):
    free = gangers(3, cost=0)
    game = start(key, roster(fighter(Role.LEADER, cost=gap), *free), roster(*free))
    assert [each.underdog for each in game.events(CardsAllowed)] == [0, cards]


@each_page
@each_seat
def test_on_home_turf_a_bottle_test_is_the_lower_of_two_dice(key, seat):
    game = even(key)
    game.injure(game.on_field(seat)[-1])
    game.end_round()
    dice = [len(roll.dice) for roll in game.rolls("Bottle test")]
    at_home = seat == B and key in HOME_TURF
    assert dice == ([] if (key, seat) == ("the_marauders", B) else [2] if at_home else [1])


@each_page
@each_seat
def test_on_home_turf_a_rally_test_is_at_plus_one(key, seat):
    game = even(key)
    game.do(Break(fighters=(shaken := game.on_field(seat)[-1],)))
    game.will_roll("Rally test", 3, 3)
    game.end_round()
    assert game.fighter(shaken).broken != (seat == B and key in HOME_TURF)


@each_page
def test_on_home_turf_each_hanger_on_joins_on_a_4(key):
    staffed, at_home = gang(*[fighter(Role.HANGER_ON)] * 2), key in HOME_TURF
    game = start(key, staffed, staffed, dice={"Hanger-on": [4, 3] * at_home})
    joined = [
        each.id
        for each in game.battle.fighters.values()
        if each.role is Role.HANGER_ON and each.state is not State.HOME
    ]
    assert joined == [B4] * at_home


@each_page
def test_no_vehicle_takes_part_outside_the_ash_wastes(key):
    game = start(key, gang(fighter(Role.VEHICLE)), gang(fighter(Role.VEHICLE)))
    assert (game.state(A4), game.state(B4)) == (State.HOME, State.HOME)


@each_page
def test_taking_part_earns_1_xp(key):
    game = start(key, gang(fighter(status=Status.RECOVERY)))
    game.finish()
    assert (game.xp(A3), game.xp(A4)) == (1, 0)


@each_page
@pytest.mark.parametrize(
    ("victim", "injury", "xp"),
    [(B1, (2, 2), 1), (B_CHAMPION, (2, 2), 2), (B_LEADER, (2, 2), 2), (B1, (6, 6), 2)],
    ids=["an enemy", "a Champion", "a Leader", "a kill"],
)
def test_taking_an_enemy_out_earns_the_standard_xp(key, victim, injury, xp):
    game = even(key)
    game.will_roll("Lasting Injury", *injury)
    game.take_out(victim, by=A1)
    game.finish()
    assert game.xp(A1) == 1 + xp


@each_page
def test_rallying_earns_1_xp(key):
    game = even(key)
    game.do(Break(fighters=(A1,)))
    game.end_round()
    game.finish()
    assert game.xp(A1) == 2


@each_page
def test_a_first_battle_gives_both_gangs_1_reputation_where_the_page_lists_it(key):
    first, later = even(key, first_battle=True), even(key)
    first.finish(), later.finish()
    bonus = key not in NOTHING_FOR_A_FIRST_BATTLE
    assert first.reputation == tuple(each + bonus for each in later.reputation)


@each_page
@each_seat
@pytest.mark.parametrize("how", ["rolled", "chosen"])
def test_bottling_out_costs_1_reputation_except_in_last_stand(key, seat, how):
    bottled, held = even(key), even(key)
    bottled.do(CorrectBottling(seat=seat, value=how))
    bottled.finish(), held.finish()
    assert bottled.reputation[seat] == held.reputation[seat] - (key != "last_stand")


@each_page
@each_seat
def test_the_battle_ends_with_the_round_that_leaves_only_one_gang(key, seat):
    game = even(key)
    game.end_round()
    assert not game.battle.over
    game.flee(*game.on_field(seat))
    assert not game.battle.over
    game.end_round()
    assert (game.battle.over, game.battle.round) == (True, 2)


@each_page
@each_seat
def test_bottling_by_choice_and_fleeing_is_a_forfeit_only_where_the_page_says_so(key, seat):
    game = even(key)
    game.do(CorrectBottling(seat=seat, value="chosen"))
    game.do(FleeTogether(seat=seat))
    assert game.battle.over == (seat in CAN_FORFEIT.get(key, []))
    assert not game.battle.over or game.finish().winner != seat


@all_twelve
@both_editions
def test_a_quiet_round_costs_at_most_two_answers(key, edition):
    game = start(key, crowd(), crowd(), edition=edition)
    assert max(len(game.end_round()) for _ in range(6)) <= 2


@all_twelve
@both_editions
@pytest.mark.parametrize("salt", range(3))
def test_an_honest_log_passes_the_audit(key, edition, salt):
    decked = crowd(tactics=[f"Card {number}" for number in range(12)])
    game = start(key, decked, decked, edition=edition, seeded=SeededDice("seed", salt))
    while not game.battle.over:
        if (victims := game.on_field(B)[:4]) and game.on_field(A):
            game.take_out(*victims, by=game.on_field(A)[0])
        game.end_round()
    game.finish()
    assert not list(audit(game.entries, lambda _: game.dice))
