"""Results that the players change, and corrections to what an attack has left."""

import pytest

from rules.attacks.actions import LandBlast
from rules.attacks.conditions import SetWounds
from rules.battle.corrections import CorrectFleshWounds, CorrectStat
from rules.engine.combat import THE_TARGET
from rules.engine.overruling import Overrule
from rules.engine.state import State
from rules.game.rounds import ActionPhase
from rules.parts.counters import wounds_left
from rules.parts.harm import SettleResult
from tests.rules.attacks.duels import AXE, GUN, KIT, LU, TAM, VEX, attack, duel
from tests.rules.driver import refused, start

GRIT = {"skills": ["True Grit"]}
DODGE = {"skills": ["Dodge"]}
BLAST = f'{GUN} Blast (3")'


def test_the_injury_die_of_a_blocked_push_waits_for_true_grit_too():
    game = duel(tam=GRIT | {"wounds": 2})
    attack(game, f"{GUN} Knockback")
    game.answer(f"blocked {TAM}")
    assert isinstance(game.prompt, SettleResult)
    assert f"blocked {TAM}" not in game.options
    game.answer(f"down {TAM}")
    assert (game.state(TAM), game.fighter(TAM).wounds_left) == (State.INJURED, 0)


def test_each_push_under_a_blast_is_blocked_or_not_by_itself():
    game = duel(tam={"wounds": 3})
    attack(game, f"{BLAST}, Knockback", at=(TAM, LU), dice={"Injury": [1]})
    game.answer(f"blocked {TAM}")
    assert isinstance(game.prompt, ActionPhase)
    assert (game.fighter(TAM).wounds_left, game.fighter(LU).flesh_wounds) == (1, 1)
    assert [game.battle.mark("pushed", each) for each in (TAM, LU)] == [0, 1]


@pytest.mark.parametrize(("die", "burns"), [(3, False), (4, True)])
def test_blaze_is_rolled_for_a_fighter_who_is_not_out_of_action_after_all(die, burns):
    game = duel(tam=GRIT)
    attack(game, f"{GUN} Blaze")
    game.will_roll("Blaze", die)
    game.answer(f"down {TAM}")
    assert (game.state(TAM), game.fighter(TAM).ablaze) == (State.INJURED, burns)


@pytest.mark.parametrize(
    ("change", "wounds", "burns"), [("unhurt", 2, True), ("unlit", 1, False), ("missed", 2, False)]
)
def test_a_fire_and_a_wound_are_taken_back_separately(change, wounds, burns):
    game = duel(tam=DODGE | {"wounds": 2})
    attack(game, f"{GUN} Blaze")
    game.answer(f"{change} {TAM}")
    assert (game.fighter(TAM).wounds_left, game.fighter(TAM).ablaze) == (wounds, burns)


def test_a_result_gives_back_no_wound_that_was_lost_while_it_waited():
    game = duel(tam=DODGE | {"wounds": 3})
    attack(game)
    with refused("not settled"):
        game.do(SetWounds(fighter=TAM, left=1))
    game.injure(TAM)
    game.answer()
    assert game.fighter(TAM).wounds_left == 0


def test_an_overheated_firer_is_still_credited_with_a_result_that_waited():
    game = duel(tam=GRIT)
    attack(game, f"{GUN} Unstable", dice={"Firepower": [1], "Unstable": [1]})
    game.answer()
    assert (game.state(VEX), game.fighter(TAM).taken_by) == (State.OUT, VEX)


def test_an_overheated_firers_blast_can_still_scatter_onto_the_target():
    game = duel(start=lambda *gangs: start("sabotage", *gangs))
    dice = {"Hit": [1], "Firepower": [1], "Unstable": [1], "Noise of a shot": [1, 1]}
    attack(game, f"{BLAST}, Unstable", dice=dice)
    game.will_roll("The target's save", 1)
    game.do(LandBlast(targets=(THE_TARGET,)))
    assert wounds_left(game.battle) == 3


def test_a_blast_that_scatters_pins_all_but_those_who_were_said_to_be_engaged():
    game = duel()
    attack(game, BLAST, engaged=True, dice={"Hit": [1]})
    game.will_roll("Wound", 1, 1)
    game.do(LandBlast(targets=(TAM, KIT)))
    assert [bool(game.fighter(each).pinned) for each in (TAM, KIT)] == [False, True]


@pytest.mark.parametrize(("die", "waits"), [(5, True), (6, False)])
def test_a_target_who_may_still_be_prone_does_not_cost_the_improbable_shot(die, waits):
    game = duel({"ballistic_skill": 6}, {"wounds": 3})
    attack(game, dice={"Wound": [1]})
    game.reach_round(2)
    attack(game, reach="long", dice={"Hit": [6], "Improbable shot": [die]})
    assert isinstance(game.prompt, SettleResult if waits else ActionPhase)


def test_a_target_who_is_said_not_to_be_prone_is_no_longer_pinned():
    game = duel()
    attack(game, dice={"Wound": [1]})
    attack(game, prone=False, dice={"Hit": [1]})
    assert not game.fighter(TAM).pinned


def wounded(damage, injury=1):
    """Tam had 3 Wounds."""
    game = duel(tam={"wounds": 3})
    attack(game, f"8 24 - - 3 - {damage} 4+ Blaze", dice={"Injury": [injury]})
    return game


@pytest.mark.parametrize(
    ("damage", "injury", "state", "left"),
    [
        (1, 1, State.INJURED, 0),
        (3, 3, State.STANDING, 1),
        (3, 6, State.STANDING, 1),
        (3, 6, State.INJURED, 0),
    ],
)
def test_the_wounds_left_follow_a_corrected_state(damage, injury, state, left):
    game = wounded(damage, injury)
    game.correct(TAM, state)
    assert game.fighter(TAM).wounds_left == left


@pytest.mark.parametrize(
    ("damage", "correction", "left"),
    [
        (1, CorrectFleshWounds(fighter=TAM, value=1), 0),
        (3, CorrectFleshWounds(fighter=TAM, value=0), 1),
        (1, CorrectStat(fighter=TAM, stat="wounds", value=2), 1),
        (1, CorrectStat(fighter=TAM, stat="wounds", value=4), 3),
        (1, CorrectStat(fighter=TAM, stat="cool", value=4), 2),
        (3, CorrectStat(fighter=TAM, stat="toughness", value=4), 0),
    ],
)
def test_the_wounds_left_follow_a_corrected_number(damage, correction, left):
    game = wounded(damage)
    game.do(correction)
    assert game.fighter(TAM).wounds_left == left


def test_a_fighter_who_was_never_there_is_not_wounded_or_on_fire():
    game = wounded(1)
    game.correct(TAM, State.HOME)
    game.correct(TAM, State.STANDING)
    tam = game.fighter(TAM)
    assert (tam.wounds_left, tam.ablaze, tam.pinned) == (3, False, 0)


def test_changing_one_attack_leaves_a_later_result_applied():
    game = duel(tam=DODGE | {"wounds": 3})
    for attacker in (VEX, AXE):
        attack(game, by=attacker)
        game.answer()

    game.do(Overrule(roll=game.rolls("Hit")[0].key, dice=(1,)))

    assert isinstance(game.prompt, ActionPhase)
    assert game.fighter(TAM).wounds_left == 2
