from collections import Counter

import pytest

from rules.battle.corrections import AddFighter, CorrectStat
from rules.battle.known_stats import SetStats
from rules.campaign.carrying_over import after_battle
from rules.campaign.stock import STOCK_NAMES, stock_gang
from rules.gangs import Role, Status
from tests.rules.driver import A1, A2, A3, A4, ALL_A, UNKNOWN, A, fighter, gang, riches


def carried_over(game, seat=A):
    outcome = game.finish().gangs[seat]
    return after_battle(game.gangs[seat], game.battle, outcome, {A4: "Recruit"}, "Rivals")


def test_credits_reputation_and_xp_are_added_to_what_the_gang_had():
    game = riches(gang(fighter(xp=6), credits=15, reputation=3), dice={"Loot": [4]})
    game.claim(A, 1)
    after = carried_over(game)
    assert (after.credits, after.reputation, after.fighters[A4].xp) == (55, 5, 7)


def test_injuries_and_deaths_carry_over_and_out_cold_leaves_no_trace():
    game = riches(dice={"Lasting Injury": [5, 6, 6, 6, 2, 2]})
    game.take_out(A1, A2, A3)
    after = carried_over(game).fighters[A1:]
    assert [(each.status, each.injuries, each.toughness) for each in after] == [
        (Status.RECOVERY, ("Enfeebled",), 2),
        (Status.DEAD, ("Memorable Death",), 3),
        (Status.READY, (), 3),
    ]


def test_recovery_lasts_for_the_next_battle_and_clears_after_it():
    game = riches(dice={"Lasting Injury": [3, 1]})
    game.take_out(A1)
    next_game = riches(carried_over(game))
    assert A1 not in next_game.on_field(A)
    assert carried_over(next_game).fighters[A1].status is Status.READY


def test_convalescence_clears_after_the_next_battle():
    game = riches(gang(fighter(status=Status.CONVALESCENCE)))
    assert carried_over(game).fighters[A4].status is Status.READY


@pytest.mark.parametrize(
    ("status", "captor"),
    [(Status.CRITICAL, None), (Status.DEAD, None), (Status.CAPTURED, "Old foes")],
)
def test_no_battle_heals_frees_or_raises_those_who_missed_it(status, captor):
    before = gang(fighter(status=status, captor=captor))
    assert carried_over(riches(before)).fighters[A4] == before.fighters[A4]


def test_a_captive_is_held_by_the_enemy():
    game = riches(dice={"Capture": [6, 6]})
    game.take_out(*ALL_A)
    held = [(each.status, each.captor) for each in carried_over(game).fighters if each.captor]
    assert held == [(Status.CAPTURED, "Rivals")]


def test_numbers_that_were_set_are_kept_and_assumed_ones_stay_unknown():
    game = riches(gang(fighter(**UNKNOWN)))
    game.do(SetStats(fighter=A4, cool=9))
    game.do(CorrectStat(fighter=A4, stat="wounds", value=2, lasting=True))
    after = carried_over(game).fighters[A4]
    assert (after.cool, after.wounds, after.toughness) == (9, 2, None)


def test_an_old_injury_lowers_a_number_that_is_still_assumed():
    game = riches(gang(fighter(**UNKNOWN, injuries=["Enfeebled"]), fighter(**UNKNOWN)))
    assert game.fighter(A4).toughness == game.fighter(A4 + 1).toughness - 1


def test_a_fighter_added_by_a_correction_joins_the_gang():
    game = riches()
    game.do(AddFighter(seat=A, role=Role.JUVE, cost=30, cool=8))
    added = carried_over(game).fighters[A4]
    assert (added.name, added.role, added.cost, added.cool, added.xp) == (
        "Recruit",
        "juve",
        30,
        8,
        1,
    )


def test_a_stock_gang_has_twelve_fighters_and_100_credits():
    stock = stock_gang("Rust Rats")
    roles = Counter(each.role for each in stock.fighters)
    assert roles == {Role.LEADER: 1, Role.CHAMPION: 2, Role.GANGER: 7, Role.JUVE: 2}
    assert stock.credits == 100


def test_a_corrected_number_lasts_for_the_battle_and_an_injury_worsens_the_rosters_own():
    game = riches(gang(fighter(**UNKNOWN)), dice={"Lasting Injury": [5, 6]})
    game.do(CorrectStat(fighter=A4, stat="wounds", value=2))
    for toughness in (5, 6):
        game.do(CorrectStat(fighter=0, stat="toughness", value=toughness))
    game.take_out(0)
    fighters = carried_over(game).fighters
    assert (fighters[A4].wounds, fighters[0].toughness) == (None, 3 - 1)


def test_stock_fighters_have_short_names_that_no_other_has():
    names = [each.name for gang in STOCK_NAMES for each in stock_gang(gang).fighters]
    assert len(set(names)) == len(names)
    assert max(map(len, names)) <= 7
