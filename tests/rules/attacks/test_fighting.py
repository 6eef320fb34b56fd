import pytest

from rules.attacks.actions import CoupDeGrace
from rules.attacks.conditions import has_activated
from rules.engine.state import State
from tests.rules.attacks.duels import BLADE, GUN, MISS, TAM, VEX, attack, duel, rolled, was_hit
from tests.rules.driver import refused

PISTOL = "6 12 +2 - 3 - 1 4+ Sidearm"


@pytest.mark.parametrize(
    ("attacks", "weapon", "how", "dice"),
    [
        (1, BLADE, {}, [1]),
        (2, BLADE, {"charging": True}, [3]),
        (1, BLADE, {"second": BLADE}, [1, 1]),
        (3, BLADE, {"second": BLADE, "charging": True}, [3, 2]),
        (3, BLADE, {"second": PISTOL}, [3, 1]),
        (3, PISTOL, {"reach": "close"}, [2, 1]),
        (1, PISTOL, {"second": PISTOL}, [1, 1]),
    ],
)
def test_attack_dice_are_counted_and_shared_and_a_sidearm_takes_one(attacks, weapon, how, dice):
    game = duel({"attacks": attacks})
    attack(game, weapon, dice={"Hit": MISS}, **how)
    assert list(map(len, rolled(game, "Hit"))) == dice


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(
    ("weapon", "modifier", "needs"),
    [(BLADE, 0, 4), (BLADE, 1, 3), (BLADE, -2, 6), (BLADE, 5, 2), ("- E - +1 S - 1 -", 0, 3)],
)
def test_each_die_is_against_weapon_skill(weapon, modifier, needs, die):
    game = duel({"ballistic_skill": 2})
    attack(game, weapon, modifier=modifier, dice={"Hit": [die]})
    assert was_hit(game) == (die >= needs)


def test_a_sidearm_in_close_combat_has_a_firepower_die_and_no_accuracy():
    game = duel()
    attack(game, PISTOL, reach="close", dice={"Hit": [3], "Firepower": [1], "Ammo test": [1]})
    assert not was_hit(game)
    assert game.fighter(VEX).out_of_ammo


@pytest.mark.parametrize(("weapon", "needs"), [(None, "3+"), ("- E - - S+2 - 1 -", "2+")])
def test_unarmed_is_the_fighters_strength_and_damage_1(weapon, needs):
    game = duel({"strength": 4}, {"wounds": 3})
    attack(game, weapon)
    assert (game.rolls("Wound")[0].target, game.fighter(TAM).wounds_left) == (needs, 2)


def test_one_weapons_hits_meet_one_toughness_and_the_second_weapons_what_is_left():
    game = duel({"attacks": 2}, {"toughness": 4})
    attack(game, BLADE, second=BLADE, dice={"Wound": [5, 4, 1], "Injury": [1]})
    assert [(each.dice, each.target) for each in game.rolls("Wound")] == [
        ((5, 4), "5+"),
        ((1,), "4+"),
    ]


def test_a_blow_pins_nobody_and_a_reaction_is_no_activation():
    game = duel()
    attack(game, BLADE, by=TAM, at=(VEX,), reaction=True, dice={"Wound": [1]})
    assert not game.fighter(VEX).pinned
    assert not has_activated(game.battle, TAM)


def test_a_coup_de_grace_takes_out_a_seriously_injured_enemy_with_no_roll():
    game = duel()
    with refused("not Seriously Injured"):
        game.do(CoupDeGrace(fighter=TAM, by=VEX))
    game.injure(TAM)
    entry = game.do(CoupDeGrace(fighter=TAM, by=VEX))
    assert (game.state(TAM), game.fighter(TAM).taken_by) == (State.OUT, VEX)
    assert [each.purpose for each in entry.chances] == ["Lasting Injury"]
    assert has_activated(game.battle, VEX)


@pytest.mark.parametrize(
    ("weapon", "how", "why"),
    [
        (GUN, {"reach": "close"}, "Only a Melee weapon or a Sidearm"),
        (GUN, {"charging": True}, "belong to close combat"),
        (BLADE, {"cover": "full"}, "belong to shooting"),
        (BLADE, {"reach": "long"}, "no range"),
        (f"{BLADE}, Versatile", {"reach": "long", "second": BLADE}, "no range"),
        (f"{GUN} Template", {"modifier": 1}, "no hit roll"),
        (BLADE, {"at": (TAM, TAM + 1)}, "several targets"),
        (BLADE, {"at": (VEX,)}, "is the attacker"),
    ],
)
def test_what_makes_no_sense_is_refused_and_not_dropped(weapon, how, why):
    with refused(why):
        attack(duel(), weapon, **how)
