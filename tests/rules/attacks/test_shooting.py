import pytest

from rules.attacks.actions import LandBlast
from rules.attacks.ammo import Reload
from rules.attacks.conditions import SetSwitch, has_activated
from rules.engine.combat import THE_TARGET
from rules.engine.decide import Undo
from rules.engine.dice import SeededDice
from rules.engine.overruling import Overrule
from rules.engine.state import ALARM, State
from rules.game.rounds import ActionPhase
from rules.gangs import Role
from rules.parts.counters import wounds_left
from tests.rules.attacks.duels import (
    AXE,
    BLADE,
    GUN,
    LU,
    TAM,
    VEX,
    attack,
    declare,
    duel,
    rolled,
    was_hit,
)
from tests.rules.driver import both_editions, refused, start

RIFLE = "8 24 +1 -1 3 - 1 4+"
UNHURT = {"Wound": [1]}


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(
    ("how", "needs"),
    [
        ({}, 3),
        ({"reach": "long"}, 5),
        ({"cover": "partial"}, 4),
        ({"cover": "full"}, 5),
        ({"engaged": True}, 4),
        ({"prone": True}, 3),
        ({"prone": True, "reach": "long"}, 6),
        ({"aimed": True}, 2),
        ({"modifier": 4}, 2),
    ],
)
def test_a_shot_needs_its_skill_with_each_modifier_and_a_1_misses(how, needs, die):
    game = duel()
    attack(game, RIFLE, dice={"Hit": [die]}, **how)
    assert was_hit(game) == (die >= needs)
    assert not rolled(game, "Improbable shot")


@pytest.mark.parametrize(("first", "second", "hits"), [(6, 4, True), (6, 3, False), (5, 6, False)])
def test_a_shot_that_needs_more_than_6_needs_a_6_and_then_the_bare_skill(first, second, hits):
    game = duel()
    attack(
        game, RIFLE, reach="long", cover="full", dice={"Hit": [first], "Improbable shot": [second]}
    )
    assert was_hit(game) == hits


@pytest.mark.parametrize(("how", "pinned"), [({}, True), ({"engaged": True}, False)])
def test_a_hit_pins_a_standing_target_who_is_not_engaged(how, pinned):
    game = duel()
    attack(game, dice=UNHURT, **how)
    assert bool(game.fighter(TAM).pinned) == pinned


def test_a_miss_pins_nobody_but_still_rolls_firepower():
    game = duel()
    attack(game, dice={"Hit": [1], "Firepower": [1], "Ammo test": [3]})
    assert not game.fighter(TAM).pinned
    assert game.fighter(VEX).out_of_ammo


@pytest.mark.parametrize("prone_by", ["a shot", "an injury"])
def test_the_referee_knows_who_is_prone(prone_by):
    game = duel()
    attack(game, dice=UNHURT) if prone_by == "a shot" else game.injure(TAM)
    attack(game, by=AXE, reach="long", dice={"Hit": [4]})
    assert game.rolls("Hit")[-1].outcome == "misses"


def test_a_shot_that_turns_on_an_earlier_rounds_pinning_is_not_decided_by_it():
    game = duel()
    attack(game, dice=UNHURT)
    game.end_round()
    attack(game, reach="long", dice={"Hit": [4]})
    assert game.state(TAM) is State.STANDING
    game.answer()
    assert game.state(TAM) is State.OUT


def test_a_pinned_fighter_with_an_empty_gun_can_shoot_and_is_then_neither():
    game = duel()
    attack(game, dice={"Firepower": [1], "Ammo test": [1], "Hit": [1]})
    game.do(SetSwitch(fighter=VEX, switch="pinned", on=True))
    attack(game, dice=UNHURT)
    assert (game.fighter(VEX).pinned, game.fighter(VEX).out_of_ammo) == (0, {})


def test_an_attacker_has_activated_until_the_round_ends():
    game = duel()
    attack(game, dice=UNHURT)
    assert [has_activated(game.battle, each) for each in (VEX, TAM)] == [True, False]
    game.end_round()
    assert not has_activated(game.battle, VEX)


@pytest.mark.parametrize("die", range(1, 7))
def test_only_the_ammo_symbol_asks_for_a_test_and_the_attack_still_counts(die):
    game = duel()
    attack(game, dice={"Firepower": [die], "Ammo test": [3]})
    assert bool(game.fighter(VEX).out_of_ammo) == (die == 1)
    assert rolled(game, "Wound") == [(6,)]


@pytest.mark.parametrize(("die", "loaded"), [(3, False), (4, True)])
def test_a_reload_passes_the_same_test(die, loaded):
    game = duel()
    attack(game, dice={"Firepower": [1], "Ammo test": [3]})
    game.will_roll("Ammo test to reload", die)
    game.do(Reload(fighter=VEX, magazine=0))
    assert bool(game.fighter(VEX).out_of_ammo) != loaded


@pytest.mark.parametrize(
    ("strength", "toughness", "needs"), [(6, 3, 2), (5, 3, 3), (3, 3, 4), (3, 5, 5), (3, 6, 6)]
)
@pytest.mark.parametrize("die", range(1, 7))
def test_the_wound_roll_follows_the_table(strength, toughness, needs, die):
    game = duel(tam={"toughness": toughness})
    attack(game, f"8 24 - - {strength} - 1 4+", dice={"Wound": [die]})
    assert bool(game.rolls("Save")) == (die >= needs)


@pytest.mark.parametrize(
    ("save", "ap", "needs"), [(5, "-", 5), (4, "-2", 6), (5, "-2", 7), (7, "+1", 6), (2, "+1", 2)]
)
@pytest.mark.parametrize("die", range(1, 7))
def test_ap_changes_the_save_and_a_1_fails(save, ap, needs, die):
    game = duel(tam={"save": save})
    attack(game, f"8 24 - - 3 {ap} 1 4+", dice={"Save": [die]})
    assert (game.state(TAM) is State.STANDING) == (die >= needs)


def test_wounds_are_counted_from_one_attack_to_the_next():
    game = duel(tam={"wounds": 3})
    attack(game, "8 24 - - 3 - 2 4+")
    assert (game.fighter(TAM).wounds_left, rolled(game, "Injury")) == (1, [])
    attack(game, "8 24 - - 3 - 2 4+", dice={"Injury": [1, 1]})
    assert (game.fighter(TAM).wounds_left, game.fighter(TAM).flesh_wounds) == (0, 2)


def test_a_casualty_recorded_by_hand_has_no_wounds_left():
    game = duel(tam={"wounds": 3})
    attack(game)
    game.injure(TAM)
    attack(game, dice={"Injury": [6]})
    assert game.state(TAM) is State.OUT


@both_editions
def test_a_second_serious_injury_is_a_flesh_wound_only_in_2023(edition):
    game = duel(edition=edition)
    attack(game, "8 24 - - 3 - 2 4+", dice={"Injury": [3, 4]})
    assert (game.state(TAM), game.fighter(TAM).flesh_wounds) == (State.INJURED, edition == "2023")


def test_each_out_of_action_die_is_a_lasting_injury_and_the_attacker_earns_xp_once():
    game = duel()
    attack(game, "8 24 - - 3 - 2 4+", dice={"Injury": [6, 6]})
    assert len(game.fighter(TAM).injuries) == 2
    game.finish()
    assert game.xp(VEX) - game.xp(AXE) == 1


def test_flesh_wounds_that_leave_no_toughness_are_the_attackers_doing_too():
    game = duel(tam={"toughness": 1})
    attack(game, dice={"Injury": [1]})
    assert (game.state(TAM), game.fighter(TAM).taken_by) == (State.OUT, VEX)


def test_a_friend_who_is_shot_earns_nobody_xp():
    game = duel()
    attack(game, at=(AXE,))
    assert (game.state(AXE), game.fighter(AXE).taken_by) == (State.OUT, None)


def test_an_attack_on_a_vehicle_is_left_to_the_table():
    game = duel(tam={"role": Role.VEHICLE}, battlefield="Ash Wastes").reach_round(2)
    with refused("on the table"):
        attack(game)


def test_undo_takes_all_of_an_attack_back_and_it_falls_the_same_way_again():
    game = duel(seeded=SeededDice("seed", 1))
    before, first = game.battle, attack(game, "8 24 +3 - 9 - 3 4+ Rapid Fire (2)")
    game.do(Undo())
    assert game.battle == before
    assert attack(game, "8 24 +3 - 9 - 3 4+ Rapid Fire (2)").events == first.events


@pytest.mark.parametrize("salt", range(5))
def test_changing_one_attacks_roll_moves_no_die_of_the_next(salt):
    game = duel(tam={"wounds": 9}, seeded=SeededDice("seed", salt))
    game.do(declare("- T - - 3 - 1 - Template", at=(LU,)))
    attack(game, modifier=6)
    game.overrule("Hit", 2 if game.rolls("Hit")[-1].dice != (2,) else 3)
    first_hit = game.rolls("Hit")[-1].key
    later = attack(game, "- T - - 3 - 1 - Template").events

    game.do(Overrule(roll=first_hit, dice=(1,)))

    again = game.log.last.moves[-1].events
    assert [e.dice for e in again if hasattr(e, "dice")] == [
        e.dice for e in later if hasattr(e, "dice")
    ]


def test_a_tap_that_is_made_twice_rolls_once():
    game = duel()
    shot = declare().model_copy(update={"had": 0})
    game.will_roll("Wound", 1)
    game.do(shot)
    with refused("rolled already"):
        game.do(shot)


def sabotage():
    return duel(start=lambda *gangs: start("sabotage", *gangs))


@pytest.mark.parametrize(("die", "left"), [(1, 4), (2, 2)])
def test_the_sabotage_target_is_shot_at_plus_2(die, left):
    game = sabotage()
    dice = {"Hit": [die], "The target's save": [4], "Noise of a shot": [1, 1]}
    attack(game, "8 24 - - 3 - 2 4+", at=(THE_TARGET,), dice=dice)
    assert wounds_left(game.battle) == left


def test_close_combat_always_hits_the_sabotage_target():
    game = sabotage()
    dice = {"Hit on the target": [6, 5], "The target's save": [4]}
    attack(game, BLADE, at=(THE_TARGET,), charging=True, dice=dice)
    assert (wounds_left(game.battle), rolled(game, "Hit")) == (3, [])


@pytest.mark.parametrize(
    ("weapon", "dice", "heard"),
    [(GUN, [3, 4], True), (GUN, [3, 3], False), (f"{GUN} Silent", [6, 6], False)],
)
def test_sentries_hear_a_shot_on_10_with_its_strength_unless_it_is_silent(weapon, dice, heard):
    game = sabotage()
    attack(game, weapon, dice={"Hit": [1], "Noise of a shot": dice})
    assert bool(game.battle.decided(ALARM)) == heard


@pytest.mark.parametrize(
    ("second", "heard"),
    [(f"{GUN} Sidearm", True), (f"{GUN} Sidearm, Silent", False), (BLADE, False)],
)
def test_sentries_hear_a_pistol_that_is_fired_in_close_combat(second, heard):
    game = sabotage()
    attack(game, BLADE, second=second, dice={"Hit": [1, 1], "Noise of a shot": [3, 4]})
    assert bool(game.battle.decided(ALARM)) == heard


def test_only_a_blast_that_missed_can_be_landed():
    game = duel()
    assert isinstance(game.prompt, ActionPhase)
    with refused("No Blast"):
        game.do(LandBlast(targets=(TAM,)))


def test_a_reload_that_is_tapped_twice_rolls_once():
    game = duel()
    attack(game, dice={"Firepower": [1], "Ammo test": [1]})
    game.will_roll("Ammo test to reload", 1)
    game.do(Reload(fighter=VEX, magazine=0, had=0))
    with refused("rolled already"):
        game.do(Reload(fighter=VEX, magazine=0, had=0))
