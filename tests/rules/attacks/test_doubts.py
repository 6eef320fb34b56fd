"""A result that may be wrong waits, and no number is guessed."""

import pytest

from rules.attacks.lone_hits import RollInjury, Strike
from rules.attacks.numbers import Given
from rules.campaign.carrying_over import after_battle
from rules.engine.state import State
from rules.game.ending import EndEarly
from rules.game.rounds import ActionPhase
from rules.parts.activation import Activate
from rules.parts.harm import SettleResult
from tests.rules.attacks.duels import AXE, BLADE, CARD, GUN, LU, TAM, VEX, attack, declare, duel
from tests.rules.driver import B, fighter, looters, refused, riches, roster

GRIT = {"skills": ["True Grit"]}


@pytest.mark.parametrize(
    ("vex", "tam", "weapon", "dice", "waits"),
    [
        ({}, {}, GUN, {}, False),
        ({}, {}, f"{GUN} Concussion", {}, True),
        ({}, {}, f"{GUN} Concussion", {"Hit": [1]}, False),
        ({}, {}, "8 24 - - 3 - D3 4+", {}, True),
        ({}, {}, "8 24 - - * - 1 4+", {}, True),
        ({}, {"gear": ["Flak armour"]}, f"{GUN} Blast", {}, True),
        ({}, {"gear": ["Flak armour"]}, f"{GUN} Blast", {"Wound": [1]}, False),
        ({}, GRIT, GUN, {}, True),
        ({}, GRIT, GUN, {"Wound": [1]}, False),
        (GRIT, {}, GUN, {}, False),
        ({}, {"skills": ["Sprint"]}, GUN, {}, False),
        ({}, {"skills": ["A skill of the club's own"]}, GUN, {"Wound": [1]}, True),
        ({}, {"gear": ["Cameleoline cloak"]}, GUN, {}, True),
        ({"skills": ["Counter-attack"]}, {}, BLADE, {}, True),
        ({}, {"gear": ["Conversion field"]}, GUN, {}, True),
        ({}, {"skills": ["Nerves of Steel"]}, GUN, {"Wound": [1]}, True),
        ({}, {"skills": ["Nerves of Steel"]}, GUN, {}, False),
        ({}, {"skills": ["Step Aside"]}, GUN, {}, False),
        ({}, {"skills": ["Step Aside"]}, BLADE, {}, True),
        ({"skills": ["Marksman"]}, {}, GUN, {}, True),
        ({"skills": ["Marksman"]}, {}, BLADE, {}, False),
    ],
)
def test_a_result_waits_only_if_something_unapplied_could_change_it(vex, tam, weapon, dice, waits):
    game = duel(vex, tam)
    before = game.fighter(TAM)
    attack(game, weapon, dice=dice)
    assert isinstance(game.prompt, SettleResult if waits else ActionPhase)
    if waits:
        assert game.fighter(TAM) == before


@pytest.mark.parametrize(
    ("change", "state", "flesh_wounds", "pinned"),
    [
        (None, State.OUT, 0, False),
        ("missed", State.STANDING, 0, False),
        ("unhurt", State.STANDING, 0, True),
        ("flesh", State.STANDING, 1, True),
        ("down", State.INJURED, 0, False),
    ],
)
def test_the_players_apply_it_or_change_it(change, state, flesh_wounds, pinned):
    game = duel(tam=GRIT)
    attack(game)
    game.answer(*[f"{change} {TAM}"] * bool(change))
    tam = game.fighter(TAM)
    assert (tam.state, tam.flesh_wounds, bool(tam.pinned)) == (state, flesh_wounds, pinned)
    assert tam.taken_by == (VEX if state is State.OUT else None)


def test_a_roll_can_be_changed_while_its_result_waits():
    game = duel(tam=GRIT)
    attack(game)
    game.overrule("Injury", 3)
    game.answer()
    assert game.state(TAM) is State.INJURED


def test_no_other_attack_goes_before_it_and_nor_does_the_tally():
    game = duel(tam=GRIT)
    attack(game)
    with refused("not settled"):
        attack(game, by=AXE, at=(LU,))
    game.do(EndEarly())
    assert isinstance(game.prompt, SettleResult)


def test_horrors_use_the_known_save_and_wounds_and_wait_like_any_hit():
    game = duel(tam=GRIT | {"wounds": 3, "save": 5}, start=riches)
    attack(game, dice={"Save": [1]})
    for purpose, faces in {"Horrors in the Dark": [1], "Armour save": [5], "Damage 2": [3]}.items():
        game.will_roll(purpose, *faces)
    game.do(Activate(fighters=(TAM,)))
    assert isinstance(game.prompt, SettleResult)
    game.answer()
    assert game.state(TAM) is State.OUT


@pytest.mark.parametrize("action", [Strike(fighter=TAM, strength=3), RollInjury(fighter=TAM)])
@pytest.mark.parametrize("by", [None, VEX])
def test_a_hit_or_an_injury_die_can_stand_alone(action, by):
    game = duel()
    game.do(action.model_copy(update={"by": by}))
    assert (game.state(TAM), game.fighter(TAM).taken_by) == (State.OUT, by)


def test_a_missing_number_is_needed_before_any_die_and_the_gang_keeps_it():
    game = duel({"ballistic_skill": None}, {"save": None})
    shot = declare()
    assert shot.missing(game.battle) == [(VEX, "ballistic_skill"), (TAM, "save")]
    with refused("not known"):
        game.do(shot)

    given = Given(VEX, "ballistic_skill", 3), Given(TAM, "save", 5)
    game.do(shot.model_copy(update={"given": given}))

    assert shot.missing(game.battle) == []
    outcome = game.finish()
    assert after_battle(game.gangs[B], game.battle, outcome.gangs[B], {}, "A").fighters[0].save == 5


def test_one_answer_serves_all_in_the_same_armour_and_no_armour_is_not_asked():
    def wearing(*gear):
        return fighter(**CARD | {"save": None}, gear=gear)

    gang = roster(
        wearing("Mesh armour"),
        wearing("mesh armor", "Respirator"),
        wearing("Flak armour"),
        wearing(),
    )
    game = looters(roster(fighter(**CARD)), gang)
    game.do(declare().model_copy(update={"given": (Given(TAM, "save", 5),)}))

    lacking = [bool(declare(at=(each,)).missing(game.battle)) for each in range(101, 104)]
    assert lacking == [False, True, False]


def test_an_injury_worsens_the_skill_that_the_battle_knows_once():
    game = duel()
    attack(game, dice={"Lasting Injury": [5, 2]})
    outcome = game.finish()
    gang = after_battle(game.gangs[B], game.battle, outcome.gangs[B], {}, "A")
    assert gang.fighters[0].ballistic_skill == 5


def test_an_injury_die_does_not_fix_the_wounds_at_an_assumed_number():
    game = duel(tam={"wounds": None})
    assert RollInjury(fighter=TAM).missing(game.battle) == [(TAM, "wounds")]
