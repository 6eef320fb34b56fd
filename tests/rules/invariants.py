"""What must hold in any battle, and random play that checks it."""

from contextlib import suppress
from copy import copy
from random import Random

import pytest
from pydantic import TypeAdapter

from rules.campaign.carrying_over import after_battle
from rules.editions import EDITIONS
from rules.engine.actions import Action
from rules.engine.decide import Undo
from rules.engine.entries import Entry
from rules.engine.events import Chance, Drawn
from rules.engine.log import Log
from rules.engine.outcome import total
from rules.engine.state import SEATS, State
from rules.game.play import audit, due
from rules.game.rewards import forecast
from rules.gangs import Gang
from rules.refusal import Refusal
from rules.scenarios import rulebook
from rules.scenarios.results import Ending
from tests.rules.random_play import likely_actor, random_game, random_length, random_request

KINDS_OF_BATTLE = [(scenario, edition) for scenario in rulebook.KEYS for edition in EDITIONS]
STORED = TypeAdapter(list[Entry])
LARGE = 0.01
"""The share of gangs with up to 100 fighters, who are slow to play."""
PROBED = 0.02
"""The share of moves that get each of the checks which play on from there, and so are slow."""


def checked_battle(seed):
    """Play a battle to its close, checking all the way. Seeds take the kinds of battle in turn."""
    rng = Random(seed)
    game = random_game(rng, *KINDS_OF_BATTLE[seed % len(KINDS_OF_BATTLE)], large=LARGE)
    for request, before in play(game, rng, random_length(rng)):
        assert_something_is_asked(game.battle)
        assert_nothing_is_left_behind(game.battle)
        if rng.random() < PROBED:
            assert_usual_answers_move_on(game)
            with suppress(Refusal):
                forecast(game.battle)
        if rng.random() < PROBED and can_be_redone(game, request):
            assert_undo_and_redo_change_nothing(game, request, before)
            for first, second in rolled_again_later(game, request, rng):
                assert_fell_alike(first, second)

    while not game.battle.round and not game.battle.closed:
        game.answer()
    if not game.battle.closed:
        game.finish()
    if game.battle.outcome:
        assert_rewards_add_up(game)
    assert_the_log_tells_it_all(game)
    return game


def play(game, rng, requests):
    """Make random requests, and yield each one that is accepted with the battle before it."""
    for _ in range(requests):
        if game.battle.closed:
            return
        before, request = game.battle, random_request(rng, game.log)
        try:
            game.do(request, likely_actor(rng, game.log, request), overdue=rng.random() < 0.05)
        except Refusal as refusal:
            assert str(refusal).endswith(".")  # noqa: PT017
        else:
            yield request, before


def _branch(game):
    """A game to play on in, which leaves this one as it is."""
    branch = copy(game)
    branch.entries = list(game.entries)
    return branch


def assert_something_is_asked(battle):
    prompts = due(battle)
    assert bool(prompts) != battle.closed
    assert all(step.asks(battle) for step in prompts)


def assert_usual_answers_move_on(game):
    branch = _branch(game)
    for _ in range(len(game.battle.fighters) + 20):
        if branch.battle.closed or branch.battle.round > game.battle.round:
            return
        branch.answer()
    pytest.fail(f"stuck at {branch.prompt}")


def assert_nothing_is_left_behind(battle):
    for model in battle.fighters.values():
        assert not (model.on_field and model.toughness <= 0)
        assert not (model.state is State.STANDING and model.injuries)
        assert not (model.pinned and model.state is not State.STANDING)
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


def assert_the_log_tells_it_all(game):
    assert not list(audit(game.entries, lambda _: game.dice))
    stored = STORED.validate_json(STORED.dump_json(game.entries))
    assert stored == game.entries
    assert Log.replay(stored).battle == game.battle


def can_be_redone(game, request):
    return isinstance(request, Action) and game.log.last.events and not game.battle.closed


def assert_undo_and_redo_change_nothing(game, request, before):
    branch = _branch(game)
    branch.do(Undo())
    assert branch.battle == before
    assert branch.do(request).events == game.log.last.events
    assert branch.battle == game.battle


def rolled_again_later(game, request, rng):
    """The last action's chances, each with how it falls after an undo and some other actions."""
    if not (undone := _first_chances(game.log.last)):
        return
    branch = _branch(game)
    branch.do(Undo())
    list(play(branch, rng, requests=3))
    with suppress(Refusal):
        redone = _first_chances(branch.do(request))
        for series in undone.keys() & redone.keys():
            yield undone[series], redone[series]


def _first_chances(entry):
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
