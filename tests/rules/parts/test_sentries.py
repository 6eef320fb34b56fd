from functools import partial

import pytest

from rules.battle.crews import CustomCrew
from rules.battle.end_phase import EndPhase
from rules.battle.tactics import PlayCard, PlayOwnCard
from rules.engine.decide import Undo
from rules.engine.state import ATTACKER, State
from rules.game.play import due
from rules.game.rounds import ActionPhase
from rules.parts.corrections import CorrectAlarm
from rules.parts.sentries import (
    SIGHT,
    ActivateSentry,
    MoveSentry,
    RaiseAlarm,
    Shoot,
    Spot,
    alert,
    is_quiet,
    on_watch,
)
from tests.rules.driver import (
    ALL_B,
    B1,
    B4,
    B_LEADER,
    A,
    B,
    beast,
    crowd,
    fighter,
    gang,
    refused,
    says,
    setting_up,
    start,
)

sabotage = partial(start, "sabotage")
each_page = pytest.mark.parametrize("key", ["sneak_attack", "sabotage", "rescue_mission"])
after_the_alarm = pytest.mark.parametrize("key", ["sabotage", "rescue_mission"])


def spot(game, sentry=B1):
    game.do(Spot(fighter=sentry, seen=("open", False)))


def activate(game):
    game.do(ActivateSentry())
    game.answer()


@each_page
def test_the_attacker_picks_any_number_and_the_defender_five_sentries_with_the_rest_in_reserve(key):
    game = start(key, crowd(), crowd(), until=CustomCrew)
    attack, defence = due(game.battle)
    assert (attack.size >= 20, defence.size) == (True, 5)
    game.until(ActionPhase)
    assert (len(on_watch(game.battle)), len(game.battle.gang(B, State.RESERVE))) == (5, 15)


@each_page
def test_the_defender_is_told_to_draw_lots_for_a_sentrys_equipment(key):
    told = [seat for seat, text in setting_up(key).briefings() if says(text, "equipment", "random")]
    assert told == [B]


@pytest.mark.parametrize(
    ("key", "waits"), [("sneak_attack", True), ("rescue_mission", True), ("sabotage", False)]
)
def test_the_defenders_cards_wait_for_the_alarm_where_the_page_says_so(key, waits):
    game = start(key, b=gang(tactics=["One"]))
    assert PlayOwnCard(seat=A, card=0).is_legal(game.battle)
    assert PlayCard(seat=B, card=0).is_legal(game.battle) != waits
    game.do(RaiseAlarm())
    game.do(PlayCard(seat=B, card=0))


@after_the_alarm
def test_d6_defenders_arrive_at_the_end_of_each_end_phase_from_the_round_of_the_alarm(key):
    game = start(key, b=crowd(), dice={"Reinforcements due": [4, 2]}).reach_round(3)
    game.injure(B1)
    game.do(RaiseAlarm())
    assert len(game.until(EndPhase).on_field(B)) == 5
    assert [len(game.reach_round(number).on_field(B)) for number in (4, 5)] == [9, 11]
    assert (game.rolls("Reinforcements due")[0].sides, len(game.rolls("Reinforcement"))) == (6, 6)


@after_the_alarm
@pytest.mark.parametrize("house_rule", [False, True])
def test_by_house_rule_infiltrators_move_before_round_1_instead(key, house_rule):
    *_, (_, last) = setting_up(key, house_rule=house_rule).briefings()
    assert says(last, "Infiltrate", "one or two Move") == house_rule


def test_each_sentry_activates_once_a_round_in_a_random_order():
    game = sabotage()
    for _ in ALL_B:
        activate(game)
    assert [len(draw.pool) for draw in game.rolls("Sentry")] == [5, 4, 3, 2, 1]
    with refused("No sentry is Ready"):
        activate(game)
    activate(game.reach_round(2))


@pytest.mark.parametrize(("dice", "mover"), [([5, 2], A), ([2, 5], B), ([3, 3, 1, 2], B)])
def test_a_roll_off_says_who_moves_the_sentry_and_then_2d6_how_far_it_sees(dice, mover):
    game = sabotage(dice={"Roll-off for a sentry": dice, "Sentry's sight": [3, 4]})
    game.do(ActivateSentry())
    assert (game.prompt, game.rolls("Sentry's sight")) == (MoveSentry(mover, B_LEADER), [])
    game.answer()
    assert game.battle.mark(SIGHT, B_LEADER) == 7


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("prone", [False, True])
@pytest.mark.parametrize(("cover", "needs"), [("open", 2), ("partial", 4), ("full", 6)])
def test_spotting_goes_by_cover_at_minus_1_for_a_prone_attacker(cover, needs, prone, die):
    game = sabotage(dice={"Spotting": [die]})
    game.do(Spot(fighter=B1, seen=(cover, prone)))
    assert bool(alert(game.battle)) == (die - prone >= needs)
    assert is_quiet(game.battle)


@pytest.mark.parametrize("round_", [1, 2])
def test_a_sentry_who_spotted_someone_raises_the_alarm_when_a_sentry_next_activates(round_):
    game = sabotage()
    spot(game)
    game.reach_round(round_).do(ActivateSentry())
    assert not is_quiet(game.battle)


@pytest.mark.parametrize("how", ["injure", "take_out"])
def test_a_sentry_who_is_put_down_first_raises_no_alarm(how):
    game = sabotage()
    spot(game)
    getattr(game, how)(B1)
    activate(game)
    assert is_quiet(game.battle)


@pytest.mark.parametrize(
    ("dice", "weapon", "heard"),
    [
        ((3, 3), (3, False), False),
        ((3, 4), (3, False), True),
        ((2, 2), (3, True), False),
        ((2, 3), (3, True), True),
    ],
)
def test_a_shot_raises_the_alarm_on_10_with_its_strength_and_2_for_blast(dice, weapon, heard):
    game = sabotage(dice={"Noise of a shot": dice})
    game.do(Shoot(weapon=weapon))
    assert is_quiet(game.battle) != heard


@pytest.mark.parametrize(
    ("round_", "dice", "raised"),
    [(4, (1, 6), False), (5, (2, 6), True), (5, (3, 1), False), (6, (1, 1), True)],
)
def test_from_round_5_an_attackers_priority_die_of_1_or_2_raises_the_alarm(round_, dice, raised):
    game = sabotage().reach_round(round_ - 1)
    game.will_roll("Priority", *dice)
    assert is_quiet(game.reach_round(round_).battle) != raised
    assert game.prompt == ActionPhase()


def test_the_die_that_counts_is_the_attackers_whichever_gang_that_is():
    game = sabotage(decisions={ATTACKER: B}).reach_round(4)
    game.will_roll("Priority", 6, 1)
    assert not is_quiet(game.reach_round(5).battle)


def test_the_alarm_ends_the_action_phase_and_the_watch():
    game = sabotage()
    game.do(RaiseAlarm())
    assert game.battle.round == 2
    for action in ActivateSentry(), Shoot(weapon=(3, False)), RaiseAlarm():
        with refused("has been raised"):
            game.do(action)


def test_until_the_alarm_reinforcements_are_sentries_too_but_a_beast_is_not():
    game = start("sneak_attack", b=gang(fighter(), beast())).reach_round(2)
    assert [each.id for each in on_watch(game.battle)] == [*ALL_B, B4]


@pytest.mark.parametrize(
    "take_back",
    [lambda game: game.do(Undo()), lambda game: game.overrule("Noise of a shot", 1, 1)],
    ids=["undone", "overruled"],
)
def test_taking_back_the_shot_takes_back_the_alarm_the_end_phase_and_the_reinforcements(take_back):
    game = sabotage(b=crowd())
    game.do(Shoot(weapon=(4, False)))
    assert len(game.on_field(B)) > 5
    take_back(game)
    assert (is_quiet(game.battle), game.battle.round, len(game.on_field(B))) == (True, 1, 5)


def test_overruling_the_spotting_takes_back_the_alarm_that_followed():
    game = sabotage()
    spot(game)
    game.do(ActivateSentry())
    game.overrule("Spotting", 1)
    assert (is_quiet(game.battle), type(game.prompt)) == (True, MoveSentry)


def test_an_alarm_that_is_corrected_away_calms_the_sentries_and_stops_reinforcements():
    game = sabotage(b=crowd(), dice={"Reinforcements due": [1]})
    spot(game)
    game.do(ActivateSentry())
    game.do(CorrectAlarm(seat=B, value=False))
    activate(game)
    assert (is_quiet(game.battle), len(game.reach_round(3).on_field(B))) == (True, 6)


def test_an_alarm_that_is_set_by_a_correction_leaves_the_phase_and_brings_reinforcements():
    game = sabotage(b=crowd(), dice={"Reinforcements due": [1]})
    game.do(CorrectAlarm(seat=B, value=True))
    assert (game.battle.round, len(game.reach_round(2).on_field(B))) == (1, 6)


def test_a_scenario_without_sentries_has_no_alarm():
    with refused("no sentries"):
        start("ambush").do(RaiseAlarm())
