import pytest

from rules.battle.casualties import Credit, FleshWound
from rules.battle.corrections import CorrectState
from rules.battle.nerve import Break
from rules.engine.state import State
from rules.game.rounds import ActionPhase
from rules.parts.activation import ACTIVATED, Activate, SaveRoll, TakeDamage, WoundRoll
from tests.rules.driver import A1, A2, A4, B1, fighter, gang, refused, riches

FACE = Activate(fighters=(A4,))


def attacked(*, wound=6, **numbers):
    """A battle in which A4, with these numbers, has rolled a 1."""
    dice = {"Horrors in the Dark": [1], "Strength 6 hit": [wound]}
    game = riches(gang(fighter(**numbers)), dice=dice)
    game.do(FACE)
    return game


@pytest.mark.parametrize(
    ("die", "result"),
    list(enumerate(["attacked", *["no actions"] * 2, *["one action"] * 2, "acts normally"], 1)),
)
def test_each_roll_gives_its_result_and_only_a_1_is_a_hit(die, result):
    game = riches(dice={"Horrors in the Dark": [die]})
    game.do(Activate(fighters=(A1,)))
    assert game.rolls("Horrors in the Dark")[0].outcome == result
    assert game.battle.mark(ACTIVATED, A1) == die
    assert bool(game.rolls("Strength 6 hit")) == (die == 1)


def test_a_fighter_rolls_once_a_round():
    game = riches(gang(fighter()))
    game.do(FACE)
    with refused("already rolled"):
        game.do(FACE)
    game.end_round()
    game.do(FACE)


def test_nobody_rolls_in_the_end_phase():
    game = riches(gang(fighter()))
    game.do(Break(fighters=(A1,)))
    game.answer()
    with refused("this is the End phase"):
        game.do(FACE)


def test_several_fighters_roll_at_once_and_each_hit_is_resolved():
    game = riches(dice={"Horrors in the Dark": [1, 4, 1]})
    game.do(Activate(fighters=(A1, A2, B1)))
    game.until(ActionPhase)
    assert [game.state(each) for each in (A1, A2, B1)] == [State.OUT, State.STANDING, State.OUT]


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(
    ("toughness", "target"), [(1, 2), (3, 2), (4, 3), (5, 3), (6, 4), (7, 5), (11, 5), (12, 6)]
)
def test_the_hit_wounds_at_strength_6_and_only_then_is_the_save_asked(toughness, target, die):
    game = attacked(wound=die, toughness=toughness)
    assert isinstance(game.prompt, SaveRoll if die >= target else ActionPhase)


def test_flesh_wounds_make_a_fighter_easier_to_wound():
    game = riches(
        gang(fighter(toughness=4)), dice={"Horrors in the Dark": [1], "Strength 6 hit": [2]}
    )
    game.do(FleshWound(fighters=(A4,)))
    game.do(FACE)
    assert isinstance(game.prompt, SaveRoll)


def test_an_assumed_toughness_is_asked_before_the_wound_roll_and_then_known():
    game = attacked(wound=2, toughness=None)
    assert isinstance(game.prompt, WoundRoll)
    game.answer(4)
    assert isinstance(game.prompt, ActionPhase)
    assert game.fighter(A4).known["toughness"] == 4


@pytest.mark.parametrize(("die", "state"), [(4, State.OUT), (5, State.STANDING)])
def test_the_save_is_worse_by_1(die, state):
    game = attacked()
    game.will_roll("Armour save", die)
    game.answer(4)
    assert game.state(A4) is state


@pytest.mark.parametrize(("wounds_left", "injury_dice"), [(1, 2), (2, 1), (3, 0)])
def test_2_damage_rolls_an_injury_die_at_0_wounds_and_for_each_point_more(wounds_left, injury_dice):
    game = attacked(wounds=3).until(TakeDamage)
    game.will_roll("Damage 2", *[1] * injury_dice)
    game.answer(wounds_left)
    assert (game.state(A4), game.fighter(A4).flesh_wounds) == (State.STANDING, injury_dice)


def test_a_fighter_with_one_wound_is_not_asked_how_many_are_left():
    game = attacked()
    game.answer()
    assert isinstance(game.prompt, ActionPhase)


@pytest.mark.parametrize("dice", [(1, 3), (5, 5), (6, 2), (6, 4)])
def test_anything_worse_than_a_flesh_wound_is_out_of_action_with_one_lasting_injury(dice):
    game = attacked()
    game.will_roll("Damage 2", *dice)
    game.answer()
    assert game.state(A4) is State.OUT
    assert len(game.rolls("Lasting Injury")) == 1


@pytest.mark.parametrize("toughness", [1, 2])
def test_the_flesh_wounds_can_bring_toughness_to_0(toughness):
    game = attacked(toughness=toughness)
    game.will_roll("Damage 2", 1, 2)
    game.answer()
    assert game.state(A4) is State.OUT
    assert len(game.rolls("Lasting Injury")) == 1


def test_the_dark_earns_the_enemy_a_point_but_no_xp():
    game = attacked().until(ActionPhase)
    with refused("nobody earns XP"):
        game.do(Credit(fighter=A4, by=B1))
    game.finish()
    assert game.points == (0, 1)


def test_a_fighter_already_down_is_dragged_away_on_a_1_with_no_more_dice():
    game = riches(gang(fighter()), dice={"Horrors in the Dark": [1]})
    game.injure(A4)
    game.do(FACE)
    assert game.state(A4) is State.OUT
    game.do(CorrectState(fighter=A4, value=State.INJURED))
    assert not game.rolls("Strength 6 hit")


def test_under_the_house_rule_the_injured_and_the_broken_still_roll():
    game = riches(house_rule=True)
    game.injure(A1)
    game.do(Break(fighters=(A2,)))
    game.do(Activate(fighters=(A1, A2)))
    assert len(game.rolls("Horrors in the Dark")) == 2
