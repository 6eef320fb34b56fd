"""Telling the channel: post the record and the panel, then trim the panel before it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from sqlalchemy.exc import DBAPIError

from bot.call import Call
from bot.display.chronicle import Chronicler
from bot.display.message import Message
from bot.display.updates import closing, update
from bot.display.view import Picture, View
from bot.report import closing_digest
from bot.sitting import Sitting
from bot.storage import battles
from bot.storage.battles import Panel, StoredBattle
from bot.transport.responder import Undelivered, delivering
from rules.dice import seed_hash

log = logging.getLogger(__name__)

_DEFERRED_TAP = discord.InteractionResponseType.deferred_message_update


async def draw(picture: Picture) -> tuple[str, bytes]:
    function, arguments = picture
    return "map.png", await asyncio.to_thread(function, *arguments)


async def deliver(call: Call, sitting: Sitting) -> None:
    """Post all that the channel has not seen, and the panel. Hold the channel while it runs."""
    view = sitting.view()
    record = _record(call, sitting, view)
    if view.battle.closed:
        record += await proofs(call, sitting)
        await post(call, sitting.stored, closing(view, record), shown=sitting.log.last.number)
        sitting.unshown.clear()
        return

    picture = sitting.presenter.picture(view.battle)
    files = [await draw(picture)] if picture and picture != sitting.picture else []
    told = update(view, sitting.unshown, record, sitting.summoned, call.user, files)
    shown = sitting.log.last.number
    await post(call, sitting.stored, told.messages, shown=shown, trim_to=told.record)
    sitting.unshown.clear()
    sitting.picture, sitting.summoned = picture, told.prompts


async def proofs(call: Call, sitting: Sitting) -> list[str]:
    """What ties a report to this battle. Only for one that has closed."""
    async with call.database.read() as connection:
        entries = [each.entry for each in await battles.load_entries(connection, sitting.stored.id)]
    digest = await asyncio.to_thread(closing_digest, entries, sitting.dice.salt)
    seeds = ", ".join(f"`{seed.secret}`" for seed in sitting.stored.seeds)
    return [f"-# Dice seed: {seeds}", f"-# Salt `{sitting.dice.salt}` · digest `{digest}`"]


def _record(call: Call, sitting: Sitting, view: View) -> list[str]:
    chronicler = Chronicler.of(view)
    if not sitting.unshown:  # a proposal must be in sight of its buttons
        return chronicler.lines(sitting.last) if view.pending else []
    lines = []
    if sitting.unshown[0].stored.interaction != call.stamp.interaction:
        lines.append("📬 **Saved earlier**, and repeated in case it never arrived:")
    new_seeds = {seed.since: seed.secret for seed in sitting.stored.seeds[1:]}
    for happening in sitting.unshown:
        if seed := new_seeds.get(happening.stored.entry.number):
            lines.append("🔑 The referee was restored from a backup, so it rolls from a new seed.")
            lines.append(f"-# Hash of the new seed: `{seed_hash(seed)}`")
        lines += chronicler.record(happening)
    return lines


async def post(
    call: Call,
    battle: StoredBattle,
    messages: list[Message],
    *,
    shown: int,
    trim_to: str | None = None,
) -> None:
    """Send messages. With `trim_to`, the last is the live panel, later cut to that text."""
    tapped = call.interaction.message
    if tapped and _is_panel(tapped) and not call.interaction.app_permissions.view_channel:
        await call.responder.defer()  # the only way to trim it in a channel hidden from the bot
    sent = None
    for message in messages:
        if battle.channel == call.channel:
            sent = await call.responder.send(message, battle.id)
        else:
            sent = await call.responder.post_to(battle.channel, message, battle.id)
    if shown != battle.shown:
        battle.shown_at = call.stamp.at
    old, battle.shown = battle.panel, shown
    battle.panel = Panel(sent, trim_to) if sent and trim_to is not None else None
    call.afterwards.append(partial(_note_shown, battles.commit_shown(call.database, battle)))
    if old:
        call.afterwards.append(
            partial(trim, call, battle.channel, old, drop_picture=bool(messages[-1].files))
        )
    if tapped and _is_panel(tapped) and not (old and tapped.id <= old.id):
        # It was posted just before a crash, so its id was never saved.
        call.afterwards.append(
            partial(trim, call, battle.channel, Panel(tapped.id, tapped.content))
        )


def _is_panel(message: discord.Message) -> bool:
    return bool(message.components and message.embeds) and not message.flags.ephemeral


async def _note_shown(commit: asyncio.Future[None]) -> None:
    try:
        await commit
    except DBAPIError as error:  # at worst, a record is repeated after a restart
        log.warning("Could not note that a record was shown: %s", error.orig)


async def trim(call: Call, channel: int, old: Panel, *, drop_picture: bool = False) -> None:
    """Cut a message back to its record. If Discord says no, its buttons are refused anyway."""
    interaction, tapped = call.interaction, call.interaction.message
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[None]]
    if interaction.app_permissions.view_channel or channel != call.channel:
        message = interaction.client.get_partial_messageable(channel).get_partial_message(old.id)
        edit, delete = message.edit, message.delete
    elif tapped and tapped.id == old.id and interaction.response.type is _DEFERRED_TAP:
        edit, delete = interaction.edit_original_response, interaction.delete_original_response
    else:
        return  # it would fail, and too many failed calls get a bot banned
    try:
        async with delivering():
            if not old.record:
                await delete()
            elif drop_picture:
                await edit(content=old.record, embeds=[], view=None, attachments=[])
            else:
                await edit(content=old.record, embeds=[], view=None)
    except Undelivered as error:
        log.info("Left an old panel as it was: %s", error)
