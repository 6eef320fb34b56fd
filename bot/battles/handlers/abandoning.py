"""Abandoning a battle, which has to work even when its channel is gone."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.battles import requests
from bot.battles.display.chronicle import Chronicler
from bot.battles.handlers.challenges import call_off
from bot.battles.handlers.play import play, show
from bot.battles.live_battle import Sitting
from bot.battles.posting import deliver, proofs
from bot.chat.context import Call
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Message, Reply, spread_text
from bot.chat.sending.undelivered import Undelivered
from bot.storage.battles import StoredBattle, open_channels
from rules.battle.ending import Abandon
from rules.refusal import Refusal


async def abandon(call: Call, channel: int | None) -> Reply | None:
    """The battle in that channel. By default whatever is here, or else the caller's elsewhere."""
    here = None if channel else await call.referee.look(call.channel)
    if isinstance(here, StoredBattle):
        await call_off(call, requests.CallOff())
        return None
    if isinstance(here, Sitting) and not here.log.battle.closed:
        if not here.seats_of(call.user) and await _own_battles(call):
            # An arbitrator who is playing elsewhere may have meant that battle.
            return await show(call, requests.ConfirmStop())
        return await play(call, Abandon())

    channel = channel or (await channels_by_gang(call)).meant_by("")
    if channel == call.channel:
        return await play(call, Abandon())
    await _abandon_elsewhere(call, channel)
    return None


async def channels_by_gang(call: Call) -> Candidates[int]:
    """Where the caller is fighting. Practice battles can share a gang, and the first will do."""
    channels: dict[str, int] = {}
    for gang, channel in await _own_battles(call):
        channels.setdefault(gang, channel)
    if not channels:
        raise Refusal("You have no battle to abandon on this server.")
    return Candidates("gang", (Candidate(channel, gang) for gang, channel in channels.items()))


async def _own_battles(call: Call) -> list[tuple[str, int]]:
    """The caller's gang and channel in each."""
    async with call.database.read() as connection:
        channels = await open_channels(connection, call.owner)
    return [
        (latest.names.plain_gangs[latest.seats_of(call.user)[0]], channel)
        for channel in channels
        if isinstance(latest := await call.referee.look(channel), Sitting)
    ]


async def _abandon_elsewhere(call: Call, channel: int) -> None:
    gone = await _is_gone(call.interaction.client, channel)
    async with call.referee.hold(channel) as latest:
        sitting = call.sit_at(latest)
        actor = await call.actor(sitting)
        actor = replace(actor, unopposed=gone or actor.unopposed)
        await call.referee.act(sitting, actor, Abandon(), call.stamp)
        call.saved = True
        lines = [f"In <#{channel}>:", *Chronicler.of(sitting.view()).record(sitting.last)]
        if sitting.log.battle.closed:
            lines += await proofs(call, sitting)
        else:
            lines.append("The opponent agrees with `/battle abandon`.")
        await call.reply(spread_text(lines, Message(public=True)))
        if not gone:
            with suppress(Undelivered):  # it is told with the next action there
                await deliver(call, sitting)


async def _is_gone(client: discord.Client, channel: int) -> bool:
    try:
        await client.fetch_channel(channel)
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)
    return False
