import pytest

from rules.attacks.actions import CoupDeGrace
from rules.battle.bottling import BottleTest, MeanToBottle
from rules.battle.corrections import (
    CorrectBottling,
)
from rules.battle.crews import CustomCrew
from rules.battle.end_phase import ON_TABLE, EndPhase, FailBottleTest
from rules.engine.state import State
from rules.game.play import due
from rules.game.rounds import ActionPhase
from rules.gangs import Role
from rules.parts.corrections import CorrectDeeds
from rules.parts.deeds import DoDeed
from tests.rules.driver import (
    A1,
    A2,
    A_CHAMPION,
    A_LEADER,
    ALL_B,
    B1,
    B2,
    B_CHAMPION,
    B_LEADER,
    PLAYER_A,
    A,
    B,
    crowd,
    fighter,
    refused,
    roster,
    says,
    setting_up,
    start,
)

BUSHWACK, SCRAG, MAYHEM = 1, 2, 3
COUP = DoDeed(fighters=(A1,), deed="coups")


def marauders(objective=MAYHEM, a=None, b=None, **options):
    """Five defenders start. In a Scrag, the quarry is B1."""
    dice = {"Special objective": [objective], "Defending crew": [3]}
    if objective != SCRAG:
        return start("the_marauders", a, b, dice=dice, **options)
    game = start("the_marauders", a, b, dice=dice, until="quarry", **options)
    game.answer(B1, by=PLAYER_A)
    return game.until(ActionPhase)


def bottle(game, how="rolled"):
    game.do(CorrectBottling(seat=A, value=how))


def score(game):
    game.finish()
    return game.points[A]


def test_six_tiles_are_laid_and_deployment_is_standard():
    (_, tiles), (_, deployment), _ = setting_up("the_marauders").briefings()
    assert "six tiles" in tiles
    assert says(deployment, "B first", "a full tile away")


@pytest.mark.parametrize("die", [1, 2, 3])
def test_the_attacker_picks_six_and_the_defender_draws_d3_plus_2_with_the_rest_in_reserve(die):
    game = start(
        "the_marauders", crowd(), crowd(), until=CustomCrew, dice={"Defending crew": [die]}
    )
    assert [(step.seat, step.size) for step in due(game.battle)] == [(A, 6)]
    assert len(game.until(ActionPhase).on_field(B)) == die + 2
    assert len(game.battle.gang(B, State.RESERVE)) == 20 - die - 2
    assert game.rolls("Defending crew")[0].sides == 3


def test_the_defender_passes_every_bottle_test():
    game = marauders()
    game.take_out(*ALL_B[1:])
    assert len(game.end_round()) == 1
    assert not game.battle.sides[B].bottled


def test_the_defender_cannot_fail_a_bottle_test_on_the_table_either():
    game = marauders()
    game.injure(B1)
    game.until(EndPhase).answer(ON_TABLE)
    with refused("only by choice"):
        game.do(FailBottleTest(seat=B))
    game.do(FailBottleTest(seat=B, by_choice=True))


def test_the_defender_may_bottle_by_choice_once_it_has_a_casualty():
    game = marauders()
    game.do(MeanToBottle(seat=B))
    game.end_round()
    assert not game.battle.sides[B].bottled
    game.take_out(B1)
    game.end_round()
    assert game.battle.sides[B].bottling == "chosen"


def test_d3_defenders_arrive_at_the_start_of_each_end_phase_and_their_owner_places_them():
    game = marauders(b=crowd())
    game.will_roll("Reinforcements due", 2)
    game.injure(A1)
    assert len(game.until(EndPhase).on_field(B)) == 5 + 2
    assert game.rolls("Reinforcements due")[0].sides == 3
    assert not game.rolls("Reinforcement")
    assert says(game.battle.rules_for(B).reinforcements.where, 'within 1" of an edge', '12"')


def test_each_enemy_who_falls_or_flees_scores_1_whatever_their_rank():
    game = marauders()
    game.take_out(A_LEADER, B_LEADER)
    game.flee(A_CHAMPION)
    game.finish()
    assert game.points == (1, 2)


def test_the_last_gang_on_the_battlefield_scores_d3():
    game = marauders()
    game.will_roll("Last gang standing", 2)
    game.take_out(*ALL_B)
    game.end_round()
    assert score(game) == 5 + 2
    assert game.rolls("Last gang standing")[0].sides == 3


def test_a_d3_gives_the_attacker_its_special_objective():
    rolls = [marauders(die).rolls("Special objective")[0] for die in (1, 2, 3)]
    assert [roll.outcome for roll in rolls] == ["Bushwack", "Scrag", "Mayhem"]
    assert {(roll.seat, roll.sides) for roll in rolls} == {(A, 3)}


@pytest.mark.parametrize(("victim", "points"), [(B_LEADER, 3), (B_CHAMPION, 2), (B1, 1)])
def test_bushwack_adds_1_for_a_champion_and_2_for_the_leader_to_the_attacker_only(victim, points):
    game = marauders(BUSHWACK)
    game.take_out(victim, A_LEADER)
    game.finish()
    assert game.points == (points, 1)


def test_bushwacking_the_leader_and_a_champion_and_another_after_bottling_scores_6():
    game = marauders(
        BUSHWACK, b=roster(fighter(Role.LEADER), *[fighter(Role.CHAMPION)] * 2, fighter())
    )
    game.take_out(B_LEADER, B_CHAMPION)
    game.bottle(A, "rolled")
    game.take_out(B1)
    assert score(game) == 3 + 2 + 1


@pytest.mark.parametrize("again", [False, True], ids=["for good", "until it bottles in earnest"])
def test_a_bottling_that_is_corrected_away_costs_no_points(again):
    game = marauders(SCRAG)
    bottle(game)
    game.take_out(B1)
    game.do(COUP)
    bottle(game, "none")
    if again:
        bottle(game)
    assert score(game) == 3


def test_overruling_a_failed_bottle_test_restores_the_special_objective():
    game = marauders(BUSHWACK)
    game.take_out(A1)
    game.will_roll("Bottle test", 6)
    game.end_round()
    game.take_out(B_LEADER)
    game.overrule("Bottle test", 1)
    assert score(game) == 3


def test_the_attacker_names_its_quarry_from_the_deployed_crew():
    game = start("the_marauders", b=crowd(), until="quarry", dice={"Special objective": [SCRAG]})
    assert (game.prompt.seat, game.options) == (A, list(game.on_field(B)))


@pytest.mark.parametrize(("victim", "points"), [(B1, 2), (B2, 1)])
def test_scrag_adds_1_for_the_quarry(victim, points):
    game = marauders(SCRAG)
    game.take_out(victim)
    assert score(game) == points


def test_scrag_adds_another_for_one_coup_de_grace_against_the_quarry():
    game = marauders(SCRAG)
    game.take_out(B1)
    game.do(COUP)
    with refused("as often as they can"):
        game.do(DoDeed(fighters=(A2,), deed="coups"))
    assert score(game) == 3


@pytest.mark.parametrize(("victim", "points"), [(B1, 3), (B1 + 1, 1)])
def test_a_coup_de_grace_that_the_referee_records_scores_by_itself(victim, points):
    game = marauders(SCRAG)
    game.injure(victim)
    game.do(CoupDeGrace(fighter=victim, by=A1))
    assert score(game) == points


def test_a_quarry_who_flees_counts_but_suffers_no_coup_de_grace():
    game = marauders(SCRAG)
    game.flee(B1)
    for coup in COUP, CorrectDeeds(fighter=A1, deed="coups", value=1):
        with refused("not Out of Action"):
            game.do(coup)
    assert score(game) == 2


def test_a_quarry_who_is_stood_back_up_takes_the_coup_de_grace_with_them():
    game = marauders(SCRAG)
    game.take_out(B1)
    game.do(COUP)
    game.correct(B1, State.STANDING)
    game.take_out(B1)
    assert score(game) == 2


def test_scrag_scores_nothing_after_the_attacker_bottles():
    game = marauders(SCRAG)
    bottle(game)
    game.take_out(B1)
    game.do(COUP)
    assert score(game) == 1


def test_in_mayhem_an_attacker_leaves_at_once_for_1_point_and_gives_the_defender_none():
    game = marauders()
    assert says(game.battle.rules_for(A).escape.where, "Seriously Injured", '1" of their edge')
    game.escape(A1)
    assert BottleTest.due(game.battle, A).casualties == 1
    game.finish()
    assert game.points == (1, 0)


def test_mayhem_scores_nothing_after_the_attacker_bottles():
    game = marauders()
    game.escape(A1)
    bottle(game)
    game.escape(A2)
    assert score(game) == 1


@pytest.mark.parametrize("objective", [BUSHWACK, SCRAG])
def test_only_mayhem_lets_an_attacker_leave_or_scores_for_it(objective):
    game = marauders(objective)
    with refused("no way out"):
        game.escape(A1)
    game.correct(A1, State.ESCAPED)
    assert score(game) == 0


def test_the_winner_gains_d6x10_credits_2_reputation_and_1_xp_for_its_leader():
    game = marauders()
    game.take_out(A1)
    assert (game.finish().winner, game.winnings, game.reputation) == (B, ("D3x5", "D6x10"), (0, 2))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 2)


def test_a_draw_pays_both_gangs_d3x10_and_neither_leader():
    game = marauders()
    assert (game.finish().winner, game.winnings, game.reputation) == (None, ("D3x10",) * 2, (0, 0))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 1)
