"""/forget-me: erasing a player, and telling those whom they leave in a battle."""

import logging
from dataclasses import replace
from functools import partial

from sqlalchemy.exc import DBAPIError

from bot.battles.context import BattleContext
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post, post_news, trim
from bot.chat.message import Message, Reply, are_you_sure
from bot.chat.sending.undelivered import Undelivered
from bot.chat.text import mention
from bot.records.battles import StoredBattle
from bot.server import requests
from bot.storage import erasure

log = logging.getLogger(__name__)

QUESTION = (
    "Erase your gangs and your practice battles, and take your id and names out of your other "
    "battles, on every server? Your open challenges are called off. Opponents keep their rewards, "
    "and can finish an open battle without you. `/gang export` saves a gang first."
)


async def forget_me(context: BattleContext, request: requests.ForgetMe) -> Reply:
    if not request.sure:
        return are_you_sure(QUESTION, "Erase my data", request)
    async with context.database.read() as connection:
        channels = await erasure.channels_of(connection, context.user)
    async with context.referee.rewriting(channels), context.transaction() as connection:
        late = await erasure.channels_of(connection, context.user) - channels
        interrupted = await erasure.open_battles_of(connection, context.user)
        await erasure.erase_player(connection, context.user)
    for channel in late:
        context.referee.forget(channel)
    context.afterwards += [partial(_tell_channel, context, battle) for battle in interrupted]
    try:
        await context.database.scrub()
    except DBAPIError as error:
        log.warning("Could not empty the journal after an erasure: %s", error.orig)
        return Message(
            "Your data is deleted, but the database is busy, so copies remain in its files. "
            "Use /forget-me again shortly to erase those."
        )
    return Message("Your data is erased. Messages already posted stay in Discord.")


async def _tell_channel(context: BattleContext, before: StoredBattle) -> None:
    """Replace the panel of a battle that was open, which still shows the player's names."""
    if before.panel:
        await trim(context, before.channel, before.panel)
    try:
        async with context.referee.hold(before.channel) as latest:
            if isinstance(latest, LiveBattle) and latest.stored.id == before.id:
                await _carry_on(context, before, latest)
            else:
                await _announce_end(context, before)
    except Undelivered as error:  # /battle status still shows how things stand
        log.info("Could not tell a channel of an erasure: %s", error)


async def _carry_on(context: BattleContext, before: StoredBattle, live: LiveBattle) -> None:
    if live.log.battle.closed:
        return
    users = [player.user for player in before.players]
    if context.user in users:  # and not just its arbitrator
        (opponent,) = (user for user in users if user and user != context.user)
        notice = Message(
            f"👻 {mention(opponent)}, your opponent has asked to be forgotten. You now act and "
            "agree for both sides, so you can finish the battle or abandon it.",
            pings=[opponent],
            public=True,
        )
        await post(context, live.stored, [notice], shown=live.stored.shown)
    await post_news(context, live)


async def _announce_end(context: BattleContext, before: StoredBattle) -> None:
    accepted = any(player.names.fighters for player in before.players)
    line = (
        "🚫 The battle here is deleted, as its last player has asked to be forgotten"
        if accepted
        else "🚫 The challenge here is called off, as a player in it has asked to be forgotten"
    )
    await post(context, replace(before, panel=None), [Message(line, public=True)], shown=-1)
