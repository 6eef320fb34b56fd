"""Whatever the players do, the battle holds together.

Set RANDOM_BATTLES for a longer run, and add --hypothesis-show-statistics to see how deep it gets.
"""

import os
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from rules.campaign.carrying_over import after_battle
from rules.editions import EDITIONS
from rules.engine.actions import Action
from rules.engine.decide import Undo
from rules.engine.entries import Entry
from rules.engine.events import Chance, Drawn, Stopped
from rules.engine.log import Log
from rules.engine.outcome import total
from rules.engine.state import SEATS, State
from rules.game.play import audit, due
from rules.game.rewards import forecast
from rules.gangs import Gang
from rules.refusal import Refusal
from rules.scenarios import rulebook
from rules.scenarios.results import Ending
from tests.rules.random_play import random_actor, random_game, random_request

STORED = TypeAdapter(list[Entry])
MOST_REQUESTS = 300
BATTLES = int(os.environ.get("RANDOM_BATTLES", "3"))

every_kind_of_battle = pytest.mark.parametrize(
    ("scenario", "edition"),
    [(scenario, edition) for scenario in rulebook.KEYS for edition in EDITIONS],
)
seeded = settings(
    max_examples=BATTLES,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],  # a smaller seed is not a simpler battle
    suppress_health_check=list(HealthCheck),
)
seeds = st.integers(min_value=0)


def play(game, rng, requests=MOST_REQUESTS):
    """Make random requests, and yield each one that is accepted with the battle before it."""
    for _ in range(requests):
        if game.battle.closed:
            return
        before, request = game.battle, random_request(rng, game.log)
        try:
            game.do(request, random_actor(rng), overdue=rng.random() < 0.05)
        except Refusal as refusal:
            assert str(refusal).endswith(".")  # noqa: PT017
        else:
            yield request, before


def report_depth(game):
    battle = game.battle
    reached = {
        "closed by random play": battle.closed,
        "round 3": battle.round >= 3,
        "a gang bottled": any(side.bottled for side in battle.sides),
        "a forfeit": battle.forfeit is not None,
        "a gang gone at the end of a round": any(not each.early for each in game.events(Stopped)),
    }
    for name in filter(reached.get, reached):
        event(name)


def assert_usual_answers_move_on(game):
    log, entries = game.log, list(game.entries)
    for _ in range(len(game.battle.fighters) + 20):
        if game.battle.closed or game.battle.round > log.battle.round:
            game.log, game.entries = log, entries
            return
        game.answer()
    pytest.fail(f"stuck at {game.prompt}")


def assert_nothing_is_left_behind(battle):
    for model in battle.fighters.values():
        assert not (model.on_field and model.toughness <= 0)
        assert not (model.state is State.STANDING and model.injuries)
    finds = [award.reason for _, _, award in battle.awards if award.reason.startswith("found")]
    opened = [each.number for each in battle.caskets.values() if each.contents == "opened"]
    assert sorted(finds) == [f"found in casket {number}" for number in opened]
    ending = battle.scenario.ending
    if battle.stopped and not battle.stopped_early and ending == Ending():
        assert not all(map(battle.on_field, SEATS))


def assert_rewards_add_up(game):
    gangs = game.battle.outcome.gangs
    if game.battle.terms.scenario == "looters":
        loot = ("loot, D3×10 each", "stolen")
        assert not sum(a.amount for gang in gangs for a in gang.credits.awards if a.reason in loot)
    names = {fighter: f"Recruit {fighter}" for fighter in game.battle.fighters}
    for seat in SEATS:
        after = after_battle(game.gangs[seat], game.battle, gangs[seat], names, "Enemy")
        assert Gang.model_validate(after.model_dump()) == after
        before, earned = game.gangs[seat], gangs[seat]
        assert after.reputation == max(1, before.reputation + total(earned.reputation.awards))
        assert after.credits == max(0, game.battle.sides[seat].stash + total(earned.credits.awards))
        for was, now, result in zip(before.fighters, after.fighters, earned.fighters, strict=False):
            assert now.xp == max(0, was.xp + total(result.xp.awards))


@every_kind_of_battle
@seeded
@given(seed=seeds)
def test_there_is_always_a_way_forward_and_the_log_tells_it_all(scenario, edition, seed):
    rng = Random(seed)
    game = random_game(rng, scenario, edition)
    for _ in play(game, rng):
        prompts = due(game.battle)
        assert bool(prompts) != game.battle.closed
        assert all(step.asks(game.battle) for step in prompts)
        assert_nothing_is_left_behind(game.battle)
        if rng.random() < 0.1:
            assert_usual_answers_move_on(game)
            with suppress(Refusal):
                forecast(game.battle)
    report_depth(game)

    while not game.battle.round and not game.battle.closed:
        game.answer()
    if not game.battle.closed:
        game.finish()
    if game.battle.outcome:
        assert_rewards_add_up(game)
    assert not list(audit(game.entries, lambda _: game.dice))
    stored = STORED.validate_json(STORED.dump_json(game.entries))
    assert stored == game.entries
    assert Log.replay(stored).battle == game.battle


@every_kind_of_battle
@seeded
@given(seed=seeds)
def test_undo_restores_the_battle_and_redoing_gives_the_same_dice(scenario, edition, seed):
    rng = Random(seed)
    game = random_game(rng, scenario, edition)
    for request, before in play(game, rng):
        entry, after = game.log.last, game.battle
        if isinstance(request, Action) and entry.events and not after.closed:
            game.do(Undo())
            assert game.battle == before
            assert game.do(request).events == entry.events
            assert game.battle == after


@every_kind_of_battle
def test_other_actions_between_undo_and_redo_change_no_die(scenario, edition):
    pairs = [pair for seed in range(BATTLES) for pair in undone_and_redone(scenario, edition, seed)]

    assert len(pairs) >= BATTLES
    for first, second in pairs:
        assert_fell_alike(first, second)


def undone_and_redone(scenario, edition, seed):
    rng = Random(seed)
    game = random_game(rng, scenario, edition)
    for request, _ in play(game, rng):
        undone = first_chances(game.log.last)
        if not isinstance(request, Action) or not undone or game.battle.closed:
            continue
        game.do(Undo())
        list(play(game, rng, requests=3))
        with suppress(Refusal):
            redone = first_chances(game.do(request))
            for series in undone.keys() & redone.keys():
                yield undone[series], redone[series]


def first_chances(entry):
    """An entry's rolls and draws that are the first for their purpose and subject."""
    return {each.series: each for each in entry.events if isinstance(each, Chance) and not each.nth}


def assert_fell_alike(first, second):
    """A roll may have gained or lost a die, and a deck a card, but the rest are as they were."""
    if isinstance(first, Drawn):
        one = [card for card in first.drawn if card in second.pool]
        two = [card for card in second.drawn if card in first.pool]
    else:
        one, two = first.dice, second.dice
    assert all(a == b for a, b in zip(one, two, strict=False))
