import pytest

from rules.battle.corrections import (
    CorrectBottling,
)
from rules.battle.crews import CustomCrew
from rules.game.play import due
from rules.game.rounds import ActionPhase
from rules.gangs import Role, Status
from tests.rules.driver import (
    A1,
    A2,
    A3,
    A_CHAMPION,
    A_LEADER,
    B1,
    B2,
    B_CHAMPION,
    B_LEADER,
    BATTLEFIELD,
    A,
    B,
    crowd,
    fighter,
    gangers,
    roster,
    says,
    start,
)

FOUR_TILES, SIX_TILES, OPEN_TABLE = (
    "Zone Mortalis, 4 tiles",
    "Zone Mortalis, 6 tiles",
    "Sector Mechanicus",
)


def stand_off(battlefield=SIX_TILES, a=None, b=None, until=ActionPhase, **options):
    game = start("stand_off", a, b, until=BATTLEFIELD, **options)
    game.answer(battlefield)
    return game.until(until)


@pytest.mark.parametrize(
    ("battlefield", "size"), [(OPEN_TABLE, 10), (FOUR_TILES, 6), (SIX_TILES, 10)]
)
def test_the_battlefield_sets_the_size_of_both_custom_crews(battlefield, size):
    game = stand_off(battlefield, crowd(), crowd(), until=CustomCrew)
    assert [(step.seat, step.size) for step in due(game.battle)] == [(A, size), (B, size)]


def test_deployment_is_standard():
    assert says(stand_off(until="deploy").text, "A first", '12" or more from the middle line')


@pytest.mark.parametrize("how", ["take_out", "flee"])
@pytest.mark.parametrize(("victim", "points"), [(B_LEADER, 3), (B_CHAMPION, 2), (B1, 1)])
def test_an_enemy_who_falls_or_flees_scores_by_rank(how, victim, points):
    game = stand_off()
    getattr(game, how)(victim)
    assert (game.finish().winner, game.points) == (A, (points, 0))


def test_a_seriously_injured_enemy_scores_nothing():
    game = stand_off()
    game.injure(B_LEADER)
    game.finish()
    assert game.points == (0, 0)


def test_the_last_gang_standing_scores_nothing_for_it_and_can_lose():
    game = stand_off(a=roster(*gangers(2)))
    game.take_out(B_LEADER, *game.on_field(A))
    game.end_round()
    assert (game.finish().winner, game.points) == (A, (3, 2))


@pytest.mark.parametrize(
    ("battlefield", "prize"), [(FOUR_TILES, "2D6x10"), (SIX_TILES, "2D6x10"), (OPEN_TABLE, "D6x10")]
)
def test_the_winner_gains_the_battlefields_credits_2_reputation_and_1_xp_for_its_leader(
    battlefield, prize
):
    game = stand_off(battlefield)
    game.take_out(A1)
    assert (game.finish().winner, game.winnings, game.reputation) == (B, ("D3x5", prize), (0, 2))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 2)


@pytest.mark.parametrize(
    ("battlefield", "share"), [(FOUR_TILES, "D6x10"), (SIX_TILES, "D6x10"), (OPEN_TABLE, "D6x5")]
)
def test_equal_points_are_a_draw_that_pays_both_gangs_and_neither_leader(battlefield, share):
    game = stand_off(battlefield)
    game.take_out(A_CHAMPION, B1, B2)
    assert (game.finish().winner, game.winnings, game.reputation) == (None, (share, share), (0, 0))
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (1, 1)


def test_the_winning_leader_earns_xp_without_taking_part():
    game = stand_off(a=roster(fighter(Role.LEADER, status=Status.RECOVERY), fighter()))
    game.take_out(B1)
    game.finish()
    assert game.xp(A_LEADER) == 1


def test_a_leader_and_a_ganger_lose_to_a_champion_and_three_gangers_who_flee():
    game = stand_off(first_battle=True)
    game.take_out(B_LEADER, B1, A_CHAMPION)
    game.do(CorrectBottling(seat=A, value="rolled"))
    game.flee(A1, A2, A3)
    assert (game.finish().winner, game.points) == (B, (4, 5))
    assert (game.winnings, game.reputation) == (("D3x5", "2D6x10"), (0, 3))
    assert game.xp(B_LEADER) == game.xp(B1) + 1
