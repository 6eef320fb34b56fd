from functools import partial

import pytest

from rules.battle.caskets import ExhaustCache, OpenCasket
from rules.battle.corrections import (
    CorrectContents,
)
from rules.battle.crews import CustomCrew
from rules.engine.decide import Undo
from rules.engine.dice import SeededDice
from rules.engine.secrets import battle_for, public, reported
from rules.game.ending import EndEarly
from rules.game.play import due
from rules.game.rewards import forecast
from rules.game.rounds import ActionPhase
from rules.parts.hidden_contents import CONTENTS, HideContents, arrangements
from tests.rules.driver import (
    A1,
    A_LEADER,
    B1,
    B_LEADER,
    FAIL,
    PASS,
    PLAYER_A,
    PLAYER_B,
    A,
    B,
    both_editions,
    crowd,
    refused,
    says,
    setting_up,
    start,
)

smash_and_grab = partial(start, "smash_and_grab")
AMMO_FIRST = ("cache", "cache", "cache", "empty", "trapped")
AMMO_LAST = ("trapped", "empty", "cache", "cache", "cache")
EMPTY, TRAP = 4, 5


def raid(*opened, contents=AMMO_FIRST, **options):
    game = smash_and_grab(until=HideContents, **options)
    game.answer(arrangements(game.battle).index(contents), by=PLAYER_B)
    game.until(ActionPhase)
    for casket in opened:
        game.open(casket, A1)
    return game


@pytest.mark.parametrize("die", [1, 6])
def test_the_attacker_picks_ten_and_the_defender_draws_d6_plus_3(die):
    game = smash_and_grab(crowd(), crowd(), until=CustomCrew, dice={"Defending crew": [die]})
    assert [(step.seat, step.size) for step in due(game.battle)] == [(A, 10)]
    assert len(game.until(ActionPhase).reach_round(2).on_field(B)) == die + 3
    assert game.rolls("Defending crew")[0].sides == 6


def test_on_six_tiles_deployment_is_standard_and_the_caskets_go_in_the_defenders_zone():
    (_, tiles), (_, deployment), (seat, caskets) = setting_up("smash_and_grab").briefings()
    assert ("six tiles" in tiles, "B first" in deployment, seat) == (True, True, B)
    assert says(caskets, "your zone", '4" or more from any edge')


def test_by_house_rule_the_caskets_go_by_the_middle_line():
    *_, (seat, caskets) = setting_up("smash_and_grab", house_rule=True).briefings()
    assert seat == B
    assert says(caskets, 'within 2"', "midway")


def test_the_defender_alone_chooses_where_three_ammo_one_empty_and_one_trap_are():
    game = smash_and_grab(until=HideContents)
    ways = arrangements(game.battle)
    assert (len(ways), {tuple(sorted(way)) for way in ways}) == (20, {AMMO_FIRST})
    with refused("to decide"):
        game.answer(0, by=PLAYER_A)


def test_the_defender_cannot_open_a_casket():
    with refused("Only the attacker"):
        raid().open(1, B1)


@pytest.mark.parametrize("method", ["bypass", "smash"])
def test_an_opened_casket_holds_what_the_defender_put_there_with_no_roll(method):
    game = raid(contents=AMMO_LAST)
    for casket in game.battle.caskets:
        game.do(OpenCasket(fighter=A1, casket=casket, method=method))
    assert tuple(each.contents for each in game.battle.caskets.values()) == AMMO_LAST
    assert not game.rolls("Contents")


def test_the_trap_is_removed_once_it_is_opened():
    game = raid(1, EMPTY, TRAP)
    assert [each.number for each in game.battle.caskets.values() if each.removed] == [TRAP]


@pytest.mark.parametrize(
    ("opened", "winner", "winnings", "reputation", "leader_xp"),
    [
        ((), B, (None, "6D6x10"), (0, 0), 1),
        ((1,), B, ("D6x10", "4D6x10"), (1, -1), 1),
        ((1, EMPTY, TRAP), B, ("D6x10", "4D6x10"), (0, -1), 1),
        ((1, 2), A, ("2D6x10", "2D6x10"), (2, -2), 2),
        ((1, 2, 3), A, ("3D6x10", None), (3, -3), 2),
    ],
)
def test_ammo_opened_against_ammo_closed_decides_victory_and_every_reward(
    opened, winner, winnings, reputation, leader_xp
):
    game = raid(*opened)
    assert (game.finish().winner, game.winnings, game.reputation) == (winner, winnings, reputation)
    assert (game.xp(A_LEADER), game.xp(B_LEADER)) == (leader_xp, 1)


def test_two_ammo_caskets_and_the_trap_in_a_first_battle():
    game = raid(1, 2, TRAP, first_battle=True)
    assert (game.finish().winner, game.winnings, game.reputation) == (A, ("2D6x10",) * 2, (2, -1))


@both_editions
def test_ammo_that_is_used_up_was_still_opened(edition):
    game = raid(1, 2, edition=edition)
    game.do(ExhaustCache(casket=1))
    assert (game.finish().winner, game.reputation) == (A, (2, -2))


def test_if_the_defender_forfeits_the_attacker_has_all_the_ammo_and_springs_no_trap():
    game = raid()
    game.forfeit(B)
    assert (game.finish().winner, game.winnings, game.reputation) == (A, ("3D6x10", None), (3, -4))


def test_if_the_attacker_forfeits_the_defender_wins_and_is_paid_for_what_is_closed():
    game = raid(1, 2)
    game.forfeit(A)
    assert (game.finish().winner, game.winnings, game.reputation) == (B, ("2D6x10",) * 2, (1, -2))


def test_no_correction_makes_a_fourth_ammo_casket_or_one_with_credits():
    game = raid(1, 2, 3)
    with refused("no credits"):
        game.do(CorrectContents(casket=EMPTY, value="opened", opener=A))
    game.do(CorrectContents(casket=EMPTY, value="cache"))
    game.finish()
    assert game.winnings == ("3D6x10", None)


def test_closing_the_trap_by_a_correction_puts_it_back_and_costs_nothing():
    game = raid(TRAP)
    game.do(CorrectContents(casket=TRAP, value="closed"))
    game.finish()
    assert (game.battle.caskets[TRAP].removed, game.reputation) == (False, (0, 0))


def fail_to_open(game):
    game.will_roll("Bypass", *FAIL)
    game.open(1, A1)


def propose_to_overrule_the_failure(game):
    fail_to_open(game)
    assert game.overrule("Bypass", *PASS, by=PLAYER_A).proposal


def propose_to_stop(game):
    assert game.do(EndEarly(), by=PLAYER_A).proposal


def propose_a_correction(game):
    assert game.do(CorrectContents(casket=1, value="cache"), by=PLAYER_A).proposal


def propose_the_tally_after_a_forfeit(game):
    game.forfeit(B)
    assert game.answer(by=PLAYER_A).proposal


def overrule_a_roll_from_before_they_were_hidden(game):
    game.overrule("Defending crew", 2)


@pytest.mark.parametrize(
    "play",
    [
        fail_to_open,
        propose_to_overrule_the_failure,
        propose_to_stop,
        propose_a_correction,
        propose_the_tally_after_a_forfeit,
        overrule_a_roll_from_before_they_were_hidden,
    ],
)
def test_no_view_preview_forecast_or_report_depends_on_what_a_closed_casket_holds(play):
    def seen(contents):
        game = raid(contents=contents)
        play(game)
        assert game.battle.sides[B].hidden == contents
        views = [battle_for(game.battle, reader) for reader in ((), (A,))]
        report = [reported(entry, closed=False) for entry in game.entries]
        return views, forecast(game.battle), report

    assert seen(AMMO_FIRST) == seen(AMMO_LAST)


def test_contents_left_to_the_referee_are_drawn_in_secret():
    games = [smash_and_grab(seeded=SeededDice("seed", salt)) for salt in range(5)]
    assert len({game.battle.sides[B].hidden for game in games}) > 1
    assert {public(game.rolls("Hidden contents"))[0].drawn for game in games} == {()}


def test_the_defender_sees_the_contents_and_everyone_does_at_the_close():
    game = raid()
    assert battle_for(game.battle, (B,)).sides[B].hidden == AMMO_FIRST
    game.finish()
    assert battle_for(game.battle, ()).decided(CONTENTS) == ",".join(AMMO_FIRST)


def test_the_attacker_cannot_undo_a_look_inside_without_agreement():
    game = raid()
    game.do(OpenCasket(fighter=A1, casket=1), by=PLAYER_A)
    assert game.do(Undo(), by=PLAYER_A).proposal
