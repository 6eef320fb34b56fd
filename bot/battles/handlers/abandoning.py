"""Abandoning a battle, which has to work even when its channel is gone."""

from contextlib import suppress

import discord

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display.confirmations import confirm_stop
from bot.battles.display.story.entry_lines import EntryLines
from bot.battles.display.story.lines import Line, in_chat
from bot.battles.handlers.challenges import call_off
from bot.battles.handlers.play import open_view, play
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post_news, proofs
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Message, Reply, spread_text
from bot.chat.sending.undelivered import Undelivered
from bot.gangs import access
from bot.records.battles import Note, StoredBattle
from bot.storage.battles import open_channels
from rules.game.ending import Abandon
from rules.refusal import Refusal


async def abandon(context: BattleContext, request: requests.AbandonBattle) -> Reply | None:
    channel = request.channel
    here = None if channel else await context.referee.look(context.channel)
    if isinstance(here, StoredBattle):
        await call_off(context, requests.CallOff())
        return None
    if isinstance(here, LiveBattle) and not here.log.battle.closed:
        if not here.seats_of(context.user) and await _own_battles(context):
            # An arbitrator who is playing elsewhere may have meant that battle.
            return confirm_stop(await open_view(context), requests.ConfirmStop())
        return await play(context, Abandon())

    channel = channel or _by_gang(await _own_battles(context)).meant_by("")
    if channel == context.channel:
        return await play(context, Abandon())
    await _abandon_elsewhere(context, channel)
    return None


async def channels_by_gang(context: BattleContext) -> Candidates[int]:
    """Where the caller is fighting and, for an arbitrator, where any other saved gang is."""
    others = [
        (f"{saved.name} · gang {saved.id}", saved.fighting_in)
        for saved in await access.others_fighting(context)
        if saved.fighting_in
    ]
    return _by_gang(await _own_battles(context) + others)


def _by_gang(battles: list[tuple[str, int]]) -> Candidates[int]:
    """Of practices or friendlies by one gang, the first will do."""
    channels: dict[str, int] = {}
    for gang, channel in battles:
        channels.setdefault(gang, channel)
    if not channels:
        raise Refusal("You have no battle to abandon on this server.")
    return Candidates("gang", (Candidate(channel, gang) for gang, channel in channels.items()))


async def _own_battles(context: BattleContext) -> list[tuple[str, int]]:
    """The caller's gang and channel in each."""
    async with context.database.read() as connection:
        channels = await open_channels(connection, context.owner)
    return [
        (latest.names.plain_gangs[latest.seats_of(context.user)[0]], channel)
        for channel in channels
        if isinstance(latest := await context.referee.look(channel), LiveBattle)
    ]


async def _abandon_elsewhere(context: BattleContext, channel: int) -> None:
    gone = await _is_gone(context.interaction.client, channel)
    async with context.referee.hold(channel) as latest:
        live = context.enter(latest)
        actor = await context.actor(live)
        actor = actor._replace(unopposed=gone or actor.unopposed)
        log = await context.referee.decide(live, actor, Abandon(), context.at)
        await context.referee.commit(live, log, context.stamp, Note(), context.writer)
        lines = [Line(f"In <#{channel}>:"), *EntryLines.of(live.view()).record(live.last)]
        if live.log.battle.closed:
            lines += await proofs(context, live)
        else:
            lines.append(Line("The opponent agrees with `/battle abandon`."))
        await context.reply(spread_text(in_chat(lines), Message(public=True)))
        if not gone:
            with suppress(Undelivered):  # it is told with the next action there
                await post_news(context, live)


async def _is_gone(client: discord.Client, channel: int) -> bool:
    try:
        await client.fetch_channel(channel)
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)
    return False
