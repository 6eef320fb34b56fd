import pytest

from rules.battle.caskets import ExhaustCache, OpenCasket
from tests.rules.driver import A1, A4, B1, both_scenarios, fighter, gang, looters, refused, riches


@pytest.mark.parametrize(("dice", "opens"), [((3, 3), False), ((3, 4), True)])
def test_a_bypass_is_an_intelligence_check(dice, opens):
    game = riches(gang(fighter(intelligence=7, cool=2)), dice={"Bypass": dice})
    game.open(1, A4)
    assert (game.battle.caskets[1].contents != "closed") == opens


@pytest.mark.parametrize(("strength", "die", "opens"), [(3, 2, False), (3, 3, True), (5, 1, True)])
def test_a_smash_needs_6_on_a_d6_plus_strength(strength, die, opens):
    game = riches(gang(fighter(strength=strength)), dice={"Smash": [die]})
    game.do(OpenCasket(fighter=A4, casket=1, method="smash"))
    assert (game.battle.caskets[1].contents != "closed") == opens


@pytest.mark.parametrize(
    ("method", "table"),
    [
        ("bypass", ["trapped", "opened", "opened", "cache", "cache", "cache"]),
        ("smash", ["trapped", "trapped", "opened", "opened", "cache", "cache"]),
    ],
)
def test_the_contents_follow_the_table_and_smashing_takes_1_off(method, table):
    for die, contents in enumerate(table, start=1):
        game = riches(dice={"Contents": [die]})
        game.do(OpenCasket(fighter=A1, casket=1, method=method))
        assert game.battle.caskets[1].contents == contents


@both_scenarios
@pytest.mark.parametrize(("opener", "paid"), [(A1, (4, 0)), (B1, (0, 4))])
def test_d6_credits_found_are_paid_to_the_openers_gang_with_the_rewards(start, opener, paid):
    game = start(dice={"Contents": [3], "Credits found": [4]})
    game.open(1, opener)
    game.finish()
    assert game.credits == paid


def test_a_casket_opens_once():
    game = riches()
    game.open(1, A1)
    with refused("already open"):
        game.open(1, B1)


def test_a_fighter_who_is_down_opens_nothing():
    game = riches()
    game.injure(A1)
    with refused("is down"):
        game.open(1, A1)


def test_only_a_cache_can_be_exhausted():
    with refused("not an ammo cache"):
        riches().do(ExhaustCache(casket=1))


@pytest.mark.parametrize(("edition", "removed"), [("2018", False), ("2023", True)])
def test_an_exhausted_cache_is_removed_only_in_2023(edition, removed):
    game = looters(edition=edition)
    game.exhaust(1)
    assert game.battle.caskets[1].removed == removed
