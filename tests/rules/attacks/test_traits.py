"""Each trait that the referee applies."""

import pytest

from rules.attacks.actions import LandBlast
from rules.attacks.ammo import Reload
from rules.attacks.lone_hits import BLAZE, Strike
from rules.attacks.shooting import NameTargets
from rules.engine.events import AmmoSet
from rules.engine.state import State
from rules.game.rounds import ActionPhase
from rules.parts.harm import SettleResult
from tests.rules.attacks.duels import BLADE, GUN, KIT, LU, TAM, VEX, attack, duel, rolled, was_hit
from tests.rules.driver import refused

RUNS_OUT = {"Hit": [1], "Firepower": [1], "Ammo test": [1]}
TOUGH = {"wounds": 9}


def lost(game):
    return 9 - game.fighter(TAM).wounds_left


@pytest.mark.parametrize(
    ("faces", "hits"),
    [((1,), 1), ((2,), 1), ((3,), 1), ((4,), 2), ((5,), 2), ((6,), 3), ((4, 6), 5)],
)
def test_rapid_fire_scores_the_sum_of_up_to_its_dice(faces, hits):
    game = duel(tam=TOUGH)
    attack(game, f"{GUN} Rapid Fire (2)", firepower=len(faces), dice={"Firepower": faces})
    assert lost(game) == hits


def test_rapid_fire_rolls_no_more_dice_than_its_rating():
    with refused("at most 2"):
        attack(duel(), f"{GUN} Rapid Fire (2)", firepower=3)


def test_rapid_fire_jams_for_the_battle_on_two_failed_ammo_tests():
    game = duel()
    attack(game, f"{GUN} Rapid Fire (2)", dice={"Firepower": [1, 1], "Ammo test": [3, 3]})
    with refused("cannot be reloaded"):
        game.do(Reload(fighter=VEX, magazine=0))


@pytest.mark.parametrize(("cover", "saves_on"), [("open", 7), ("partial", 6), ("full", 5)])
def test_a_template_hits_several_with_no_roll_and_cover_helps_the_save(cover, saves_on):
    game = duel()
    attack(game, "- T - - 3 - 1 4+ Template", at=(TAM, LU), cover=cover, dice={"Save": [5, 6]})
    assert not game.rolls("Hit")
    assert [game.state(each) is State.STANDING for each in (TAM, LU)] == [
        saves_on <= 5,
        saves_on <= 6,
    ]


def test_a_blast_hits_several_with_one_roll_that_cover_does_not_change():
    game = duel()
    attack(game, f'{GUN} Blast (3")', at=(TAM, LU), cover="full", dice={"Hit": [4], "Save": [4, 5]})
    assert [game.state(each) for each in (TAM, LU)] == [State.OUT, State.STANDING]


def test_a_blast_that_misses_scatters_before_its_targets_are_named():
    game = duel()
    attack(game, f'{GUN} Blast (3")', dice={"Hit": [3]})
    assert all(map(game.rolls, ("Scatter", "Direction", "Distance")))
    assert isinstance(game.prompt, NameTargets)
    game.do(LandBlast(targets=(KIT,)))
    assert [game.state(each) for each in (TAM, KIT)] == [State.STANDING, State.OUT]
    assert isinstance(game.prompt, ActionPhase)


@pytest.mark.parametrize(("die", "empty"), [(3, True), (4, False)])
def test_a_grenade_has_no_firepower_die_always_tests_and_never_reloads(die, empty):
    game = duel()
    attack(game, f"{GUN} Grenade", dice={"Ammo test": [die]})
    assert not game.rolls("Firepower")
    with refused("cannot be reloaded" if empty else "not out of ammo"):
        game.do(Reload(fighter=VEX, magazine=0))


def test_plentiful_reloads_with_no_roll():
    game = duel()
    attack(game, f"{GUN} Plentiful", dice=RUNS_OUT)
    assert not game.do(Reload(fighter=VEX, magazine=0)).chances
    assert not game.fighter(VEX).out_of_ammo


@pytest.mark.parametrize("trait", ["Scarce", "Limited"])
def test_scarce_and_limited_never_reload(trait):
    game = duel()
    attack(game, f"{GUN} {trait}", dice=RUNS_OUT)
    with refused("cannot be reloaded"):
        game.do(Reload(fighter=VEX, magazine=0))
    assert AmmoSet(VEX, 0, None, presumed=True) in attack(game, f"{GUN} {trait}").events


@pytest.mark.parametrize(
    ("firepower", "die", "survives"), [(1, 3, False), (1, 4, True), (2, 1, True)]
)
def test_unstable_takes_the_firer_out_on_1_to_3_and_the_attack_counts(firepower, die, survives):
    game = duel()
    attack(game, f"{GUN} Unstable", dice={"Firepower": [firepower], "Unstable": [die]})
    assert (game.state(VEX) is State.STANDING, game.fighter(VEX).taken_by) == (survives, None)
    assert game.fighter(TAM).taken_by == VEX


def test_scattershot_makes_d6_wound_rolls_a_hit():
    game = duel(tam=TOUGH)
    attack(game, f"{GUN} Scattershot", dice={"Scattershot": [4]})
    assert lost(game) == 4


@pytest.mark.parametrize(("die", "wounds"), [(5, 0), (6, 1)])
def test_shock_wounds_with_no_roll_on_a_natural_6(die, wounds):
    game = duel(tam=TOUGH)
    attack(game, f"{BLADE}, Shock", modifier=1, dice={"Hit": [die], "Wound": [1]})
    assert lost(game) == wounds


@pytest.mark.parametrize(("die", "wounds"), [(5, 0), (6, 2)])
def test_power_allows_no_save_and_adds_damage_on_a_natural_6(die, wounds):
    game = duel(tam=TOUGH | {"save": 2})
    attack(game, f"{BLADE}, Power", modifier=1, dice={"Hit": [die]})
    assert lost(game) == wounds


@pytest.mark.parametrize(("die", "wounds"), [(5, 1), (6, 2)])
def test_rending_adds_damage_on_a_6_to_wound(die, wounds):
    game = duel(tam=TOUGH)
    attack(game, f"{BLADE}, Rending", dice={"Wound": [die]})
    assert lost(game) == wounds


@pytest.mark.parametrize(("die", "wounds"), [(5, 0), (6, 1)])
def test_shred_doubles_the_ap_on_a_6_to_wound(die, wounds):
    game = duel(tam=TOUGH | {"save": 3})
    attack(game, "- E - - S -1 1 - Shred", dice={"Wound": [die], "Save": [4]})
    assert lost(game) == wounds


@pytest.mark.parametrize(("toughness", "die", "hurts"), [(4, 3, False), (4, 4, True), (8, 6, True)])
def test_toxin_rolls_against_toughness_for_one_injury_die_and_no_wound(toughness, die, hurts):
    game = duel(tam=TOUGH | {"toughness": toughness})
    attack(game, "- E - - S - 3 - Toxin", dice={"Wound": [die], "Injury": [1]})
    assert (game.fighter(TAM).flesh_wounds, lost(game)) == (hurts, 0)


def test_toxin_can_be_saved():
    game = duel(tam={"save": 6})
    attack(game, "- E - - - - - - Toxin")
    assert not game.rolls("Injury")


def test_gas_is_like_toxin_with_no_save_and_no_pinning():
    game = duel(tam=TOUGH | {"save": 2})
    attack(game, "- T - - - - - 5+ Gas, Template", dice={"Wound": [3], "Injury": [1]})
    assert (game.fighter(TAM).flesh_wounds, lost(game), game.fighter(TAM).pinned) == (1, 0, 0)


def test_sever_makes_every_injury_die_out_of_action():
    game = duel()
    attack(game, "- E - - S - 2 - Sever", dice={"Injury": [1, 1]})
    assert (game.state(TAM), len(game.fighter(TAM).injuries)) == (State.OUT, 2)


@pytest.mark.parametrize(("reach", "state"), [("short", State.OUT), ("long", State.STANDING)])
def test_melta_does_the_same_at_short_range(reach, state):
    game = duel()
    attack(game, f"{GUN} Melta", reach=reach, dice={"Injury": [1]})
    assert game.state(TAM) is state


@pytest.mark.parametrize(("toughness", "die", "turns"), [(4, 3, False), (4, 4, True), (8, 6, True)])
def test_pulverise_turns_one_flesh_wound_into_a_serious_injury(toughness, die, turns):
    game = duel(tam={"toughness": toughness})
    attack(game, "- E - - S - 2 - Pulverise", dice={"Injury": [1, 1], "Pulverise": [die]})
    assert (game.state(TAM) is State.INJURED, game.fighter(TAM).flesh_wounds) == (turns, 2 - turns)


@pytest.mark.parametrize(("die", "flesh_wounds"), [(3, 0), (4, 1)])
def test_rad_phage_gives_a_fighter_who_was_hit_a_flesh_wound_on_4(die, flesh_wounds):
    game = duel(tam=TOUGH)
    attack(game, f"{GUN} Rad-phage", dice={"Wound": [1], "Rad-phage": [die]})
    assert (game.fighter(TAM).flesh_wounds, lost(game)) == (flesh_wounds, 0)


@pytest.mark.parametrize(("die", "wound", "burns"), [(3, 1, False), (4, 1, True), (6, 6, False)])
def test_blaze_sets_fire_on_4_to_a_fighter_who_is_not_out_of_action(die, wound, burns):
    game = duel()
    attack(game, f"{GUN} Blaze", dice={"Wound": [wound], "Blaze": [die]})
    assert game.fighter(TAM).ablaze == burns


@pytest.mark.parametrize(("wound", "save", "wounds"), [(3, [], 0), (4, [5], 1), (4, [6], 0)])
def test_a_fire_is_a_hit_of_strength_3_ap_1_and_damage_1(wound, save, wounds):
    game = duel(tam=TOUGH | {"save": 5})
    game.will_roll("Wound", wound)
    game.will_roll("Save", *save)
    game.do(Strike(fighter=TAM, **BLAZE))
    assert lost(game) == wounds


@pytest.mark.parametrize(("picks", "wounds"), [((), 1), ((f"blocked {TAM}",), 2)])
def test_knockback_asks_whether_the_push_is_blocked_which_adds_damage(picks, wounds):
    game = duel(tam=TOUGH | {"strength": 5})
    attack(game, f"{GUN} Knockback", dice={"Hit": [5]})
    assert isinstance(game.prompt, SettleResult)
    game.answer(*picks)
    assert lost(game) == wounds


def test_knockback_pushes_nobody_stronger_than_the_hit_roll():
    game = duel(tam=TOUGH | {"strength": 5})
    attack(game, f"{GUN} Knockback", dice={"Hit": [4]})
    assert (lost(game), game.battle.mark("pushed", TAM)) == (1, 0)


@pytest.mark.parametrize(
    "weapon",
    [
        BLADE,
        f"{GUN} Sidearm",
        "E 2 - - S - 1 - Melee, Versatile",
        f"{GUN} Unwieldy",
        f"{GUN} Silent",
    ],
)
def test_the_other_five_traits_roll_nothing_more(weapon):
    game = duel(tam=TOUGH)
    entry = attack(game, weapon)
    assert {each.purpose for each in entry.chances if each.dice} <= {"Hit", "Firepower", "Wound"}
    assert lost(game) == 1


def test_versatile_has_its_long_accuracy_at_a_distance():
    whip, game = "E 3 -1 - S - 1 - Melee, Versatile", duel()
    attack(game, whip, dice={"Hit": [4]})
    assert not was_hit(game)
    attack(game, whip, reach="long", dice={"Hit": [4]})
    assert rolled(game, "Wound")
