import pytest

from rules.battle.corrections import (
    CorrectBottling,
    CorrectState,
)
from rules.battle.nerve import Break, NerveTest
from rules.battle.relics import StandByRelic, has_relic
from rules.engine.decide import Undo
from rules.engine.state import State
from rules.parts.corrections import CorrectDeeds
from rules.parts.deeds import DoDeed
from rules.scenarios.document import DEFILED
from tests.rules.driver import (
    A1,
    A2,
    A_LEADER,
    B1,
    B2,
    B,
    refused,
    says,
    start,
)

each_page = pytest.mark.parametrize("key", ["sneak_attack", "border_dispute"])
DEFILE = DoDeed(fighters=(A1,), deed=DEFILED)
TWO_SHORT = (2, 3)
"""Of the Cool 7+ that every fighter has."""


def by_the_relic(key="border_dispute"):
    game = start(key)
    game.do(StandByRelic(fighters=(B1,)))
    return game


def holds_nerve(game, fighter):
    game.will_roll("Nerve test", *TWO_SHORT)
    game.do(NerveTest(fighter=fighter))
    return not game.fighter(fighter).broken


@each_page
def test_the_players_are_told_of_the_bonus_and_of_what_defiling_takes(key):
    game = start(key)
    assert says(game.reminders[0], '6"', "add 2", "Cool and Leadership")
    assert says(game.battle.scenario.all_deeds[DEFILED].text, "Double action", '1"')


@each_page
def test_a_friend_by_the_relic_adds_2_to_a_nerve_test(key):
    game = by_the_relic(key)
    assert (holds_nerve(game, B1), holds_nerve(game, B2)) == (True, False)


def test_a_friend_by_the_relic_adds_2_to_a_rally_test():
    game = by_the_relic()
    game.do(Break(fighters=(B1, B2)))
    game.will_roll("Rally test", *TWO_SHORT * 2)
    game.end_round()
    assert (game.fighter(B1).broken, game.fighter(B2).broken) == (False, True)


def test_a_friend_by_the_relic_adds_2_to_a_check_to_flee():
    game = by_the_relic()
    game.do(CorrectBottling(seat=B, value="rolled"))
    game.will_roll("Cool check", *TWO_SHORT * 5)
    game.end_round()
    assert game.on_field(B) == (B1,)


def test_who_is_by_the_relic_is_said_afresh_each_round():
    assert not holds_nerve(by_the_relic().reach_round(2), B1)


def test_a_gang_with_no_relic_has_no_bonus():
    with refused("no undefiled relic"):
        start("sneak_attack").do(StandByRelic(fighters=(A1,)))


@each_page
def test_a_defiled_relic_gives_no_bonus_and_cannot_be_defiled_again(key):
    game = by_the_relic(key)
    game.do(DEFILE)
    assert not holds_nerve(game, B1)
    with refused("as often as they can"):
        game.do(DoDeed(fighters=(A2,), deed=DEFILED))


@each_page
def test_the_defiler_earns_d3_xp_even_if_taken_out_afterwards(key):
    game = start(key, dice={"Defiled the relic": [2]})
    game.do(DEFILE)
    game.take_out(A1)
    game.finish()
    assert (game.xp(A1), game.rolls("Defiled the relic")[0].sides) == (1 + 2, 3)


def test_a_forfeit_does_not_defile_a_relic_twice():
    game = start("sneak_attack")
    game.do(DEFILE)
    game.forfeit(B)
    game.finish()
    assert [roll.fighter for roll in game.rolls("Defiled the relic")] == [A1]


def test_a_forfeit_defiles_the_relic_but_pays_no_dead_leader():
    game = start("sneak_attack", dice={"Lasting Injury": [6, 6]})
    game.take_out(A_LEADER)
    game.forfeit(B)
    assert not has_relic(game.battle, B)
    game.finish()
    assert (game.xp(A_LEADER), game.reputation) == (1, (2, -3))


@pytest.mark.parametrize(
    "request_",
    [
        Undo(),
        CorrectDeeds(fighter=A1, deed=DEFILED, value=0),
        CorrectState(fighter=A1, value=State.HOME),
    ],
    ids=["undone", "corrected", "the defiler stood down"],
)
def test_a_defiling_that_is_taken_back_restores_the_relic_and_pays_nothing(request_):
    game = by_the_relic("sneak_attack")
    game.do(DEFILE)
    game.do(request_)
    assert holds_nerve(game, B1)
    assert (game.finish().winner, game.reputation) == (B, (0, 0))
    assert not game.rolls("Defiled the relic")


def test_a_bottling_that_is_corrected_away_takes_back_the_forfeit_and_the_defiling():
    game = start("sneak_attack")
    game.forfeit(B)
    game.do(CorrectBottling(seat=B, value="none"))
    assert (game.battle.over, has_relic(game.battle, B)) == (False, True)
    assert (game.finish().winner, game.reputation) == (B, (0, 0))
