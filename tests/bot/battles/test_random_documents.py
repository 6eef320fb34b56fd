"""A document is refused clearly, or plays to its end within Discord's limits.

Set RANDOM_DOCUMENTS for a longer run.
"""

import os
import re
from random import Random

import pytest

from rules.campaign.carrying_over import after_battle
from rules.editions import EDITIONS
from rules.engine.state import SEATS
from rules.game.checking import check
from rules.game.ending import EndEarly
from rules.game.play import audit
from rules.gangs import Gang
from rules.refusal import Refusal
from tests.bot.battles.drawing import Channel, assert_refusal_fits
from tests.rules.documents.mutating import mutated_document
from tests.rules.documents.writing import MARKUP, random_document
from tests.rules.random_play import random_actor, random_game, random_request

SEEDS = range(int(os.environ.get("RANDOM_DOCUMENTS", "6")))
MUTATIONS = 40
REQUESTS = 60
MOST_PROMPTS = 300


async def assert_is_clear(refusal):
    assert re.fullmatch(r"(?s)(Line \d+|The file|A scenario file|name:).*[.?]", str(refusal)), (
        refusal
    )
    await assert_refusal_fits(refusal)


async def is_accepted(text):
    try:
        check(text)
    except Refusal as refusal:
        await assert_is_clear(refusal)
        return False
    return True


async def answer_until(channel, is_done):
    game = channel.game
    for _ in range(MOST_PROMPTS):
        if game.battle.closed or is_done(game.battle):
            return
        game.answer()
        await channel.show()
    pytest.fail(f"stuck at {game.prompt}")


async def act_at_random(channel, requests):
    rng, game = channel.rng, channel.game
    for _ in range(requests):
        if game.battle.closed:
            return
        try:
            game.do(random_request(rng, game.log), random_actor(rng))
        except Refusal as refusal:
            await assert_refusal_fits(refusal)
        else:
            await channel.show()


async def play_to_the_end(rng, text):
    game = random_game(rng, text, rng.choice(list(EDITIONS)))
    channel = Channel(rng, game)
    await act_at_random(channel, REQUESTS // 4)
    await answer_until(channel, lambda battle: battle.round)
    await channel.show(chance_to_look=1)
    await act_at_random(channel, REQUESTS)
    this_round = game.battle.round
    await answer_until(channel, lambda battle: battle.over or battle.round > this_round)
    if not game.battle.over and not game.battle.closed:
        game.do(EndEarly())
        await channel.show()
    await answer_until(channel, lambda battle: battle.closed)

    assert not list(audit(game.entries, lambda _: game.dice))
    names = {fighter: f"Recruit {fighter}" for fighter in game.battle.fighters}
    for seat in SEATS if game.battle.outcome else ():
        earned = game.battle.outcome.gangs[seat]
        paid = after_battle(game.gangs[seat], game.battle, earned, names, "Enemy")
        assert Gang.model_validate(paid.model_dump()) == paid


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_mutated_document_is_refused_or_plays_to_its_end(seed):
    rng = Random(seed)
    texts = [mutated_document(rng) for _ in range(MUTATIONS)]
    accepted = [text for text in texts if await is_accepted(text)]

    await play_to_the_end(rng, accepted[0])


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_document_of_every_part_at_its_longest_plays_to_its_end(seed):
    rng = Random(seed)
    while not await is_accepted(text := random_document(rng)):
        pass

    await play_to_the_end(rng, text)


@pytest.mark.parametrize("line", ["{} = 1", "[deeds.{}]", "standing = {}", "[ending]\nwhen = {}"])
async def test_a_refusal_that_quotes_the_document_fits_and_is_only_text(line):
    for quoted in "*" * 900, "{" + "*" * 110 + "}", "{" + "".join(MARKUP) + "}":
        assert not await is_accepted(f"name = 'A'\n{line.format(repr(quoted))}")
