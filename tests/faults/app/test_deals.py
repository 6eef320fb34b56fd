"""Deals between battles, when their taps come at once or their answers are never seen."""

import asyncio

import pytest

from tests.faults.battle import until
from tests.faults.process import PATIENCE, on_shared_loop
from tests.soak.books import assert_ledger_adds_up
from tests.soak.crashes import lose_answers, restart
from tests.soak.deals import DEALS, RecordedGame

pytestmark = on_shared_loop


async def prepared(kind, guild, bot):
    return await kind(guild.add_channel(), bot.database).prepare()


async def announced(deal, *taps):
    """Make these taps at once, and give what the channel is then told."""
    channel, seen = deal.channel, len(deal.channel.messages)
    await asyncio.gather(*[tap() for tap in taps])
    await until(channel, lambda: channel.messages[seen:])
    await channel.guild.standin.settle(quiet=0.05)
    return channel.messages[seen:]


@pytest.mark.parametrize("kind", DEALS)
async def test_simultaneous_taps_make_a_deal_once(bot, guild, kind):
    deal = await prepared(DEALS[kind], guild, bot)

    news = await announced(deal, *[deal.tap] * 4)

    assert deal.books() in deal.outcomes()
    assert len(news) == 1
    for gang in deal.gangs:
        assert_ledger_adds_up(bot.database, gang)


@pytest.mark.parametrize("agreed_first", [True, False])
async def test_a_recorded_game_that_is_agreed_and_withdrawn_at_once_is_one_or_the_other(
    bot, guild, agreed_first
):
    game = await prepared(RecordedGame, guild, bot)

    def withdraw():
        return game.kim.click(game.message, "Decline or withdraw")

    taps = (game.tap, withdraw) if agreed_first else (withdraw, game.tap)
    (news,) = await announced(game, *taps)

    assert game.books() in (game.outcomes() if "Agreed" in news.text else [game.before])


async def test_a_deal_that_was_saved_but_never_answered_is_not_made_again(own_standin, own_bot):
    guild = own_standin.add_guild()
    deals = [await prepared(kind, guild, own_bot) for kind in DEALS.values()]

    lose_answers(own_standin)
    taps = [deal.tap() for deal in deals]
    await own_standin.until(lambda: all(deal.is_saved() for deal in deals), PATIENCE)
    await restart(own_standin, own_bot)

    assert not any(tap.messages for tap in taps)
    for deal in deals:
        await deal.recover()
