"""/forget-me: erasing a player, and telling those whom they leave in a battle."""

import logging
from dataclasses import replace
from functools import partial

from sqlalchemy.exc import DBAPIError

from bot.battles import requests
from bot.battles.live_battle import Sitting
from bot.battles.posting import deliver, post, trim
from bot.chat.context import Call
from bot.chat.message import Message, Reply
from bot.chat.sending.undelivered import Undelivered
from bot.chat.text import mention
from bot.gangs.display import are_you_sure
from bot.storage import erasure
from bot.storage.battles import StoredBattle

log = logging.getLogger(__name__)

QUESTION = (
    "Erase your gangs and your practice battles, and take your id and names out of your other "
    "battles, on every server? Your open challenges are called off. Opponents keep their rewards, "
    "and can finish an open battle without you. `/gang export` saves a gang first."
)


async def forget_me(call: Call, request: requests.ForgetMe) -> Reply:
    if not request.sure:
        return are_you_sure(QUESTION, "Erase my data", request)
    async with call.database.read() as connection:
        channels = await erasure.channels_of(connection, call.user)
    async with call.referee.rewriting(channels), call.transaction() as connection:
        late = await erasure.channels_of(connection, call.user) - channels
        interrupted = await erasure.open_battles_of(connection, call.user)
        await erasure.erase_player(connection, call.user)
    for channel in late:
        call.referee.forget(channel)
    call.afterwards += [partial(_tell_channel, call, battle) for battle in interrupted]
    try:
        await call.database.scrub()
    except DBAPIError as error:
        log.warning("Could not empty the journal after an erasure: %s", error.orig)
        return Message(
            "Your data is deleted, but the database is busy, so copies remain in its files. "
            "Use /forget-me again shortly to erase those."
        )
    return Message("Your data is erased. Messages already posted stay in Discord.")


async def _tell_channel(call: Call, before: StoredBattle) -> None:
    """Replace the panel of a battle that was open, which still shows the player's names."""
    if before.panel:
        await trim(call, before.channel, before.panel)
    try:
        async with call.referee.hold(before.channel) as latest:
            if isinstance(latest, Sitting) and latest.stored.id == before.id:
                await _carry_on(call, before, latest)
            else:
                await _announce_end(call, before)
    except Undelivered as error:  # /battle status still shows how things stand
        log.info("Could not tell a channel of an erasure: %s", error)


async def _carry_on(call: Call, before: StoredBattle, sitting: Sitting) -> None:
    if sitting.log.battle.closed:
        return
    users = [player.user for player in before.players]
    if call.user in users:  # and not just its arbitrator
        (opponent,) = (user for user in users if user and user != call.user)
        notice = Message(
            f"👻 {mention(opponent)}, your opponent has asked to be forgotten. You now act and "
            "agree for both sides, so you can finish the battle or abandon it.",
            pings=[opponent],
            public=True,
        )
        await post(call, sitting.stored, [notice], shown=sitting.stored.shown)
    await deliver(call, sitting)


async def _announce_end(call: Call, before: StoredBattle) -> None:
    accepted = any(player.names.fighters for player in before.players)
    line = (
        "🚫 The battle here is deleted, as its last player has asked to be forgotten"
        if accepted
        else "🚫 The challenge here is called off, as a player in it has asked to be forgotten"
    )
    await post(call, replace(before, panel=None), [Message(line, public=True)], shown=-1)
