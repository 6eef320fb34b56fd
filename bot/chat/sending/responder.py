"""Answering one interaction in time, whatever kind it is and whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.chat.message import Form, Message
from bot.chat.sending.channels import Channels, Handle
from bot.chat.sending.lanes import Lane
from bot.chat.sending.layout import message_arguments, modal
from bot.chat.sending.undelivered import DISCORD_FAILURES, GIVE_UP_AFTER, Undelivered, delivering
from bot.chat.tapped import tapped_in

__all__ = ["DISCORD_FAILURES", "Responder", "Undelivered"]

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
"""Seconds. Discord allows three, and the deferral has to get there."""
ALREADY_ANSWERED = 40060


class Responder:
    def __init__(
        self, interaction: discord.Interaction, channels: Channels, lanes: asyncio.Semaphore
    ) -> None:
        self._interaction = interaction
        self.tapped = tapped_in(interaction)
        self._channels = channels
        self._channel = interaction.channel_id or 0
        self.lane = Lane(lanes)
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._responded = False
        """Whether the first response may have arrived. discord.py knows only if it surely did."""
        self._thinking = False
        self._sent = 0
        self._pick_shows = "values" in (interaction.data or {})
        """Until its message is edited, a menu keeps its pick and will not send it again."""

    def close(self) -> None:
        self._timer.cancel()

    async def open_form(self, form: Form, battle: int) -> None:
        if await self._was_deferred():
            await self.send(Message("That took too long to open. Please try again."), battle)
            return
        async with delivering(GIVE_UP_AFTER):
            await self._respond(lambda response: response.send_modal(modal(form, battle)))

    async def send(self, message: Message, battle: int, *, in_place: bool = False) -> int | None:
        """Send a message, and return its id if it is public.

        `in_place` reuses the private message just tapped.
        """
        async with self.lane:  # a deferral needs no lane, so waiting here misses no deadline
            await self._was_deferred()
            self._sent += 1
            if message.public:
                return await self._send_public(message, battle)
            async with delivering(GIVE_UP_AFTER):
                await self._send_private(message, battle, in_place=in_place)
        return None

    async def redraw(self, message: Message, battle: int) -> None:
        """Answer a tap by changing the card and controls of the message tapped. Its text stays."""
        arguments = message_arguments(message, battle)
        changes = {part: arguments[part] for part in ("embeds", "view")}
        async with self.lane, delivering(GIVE_UP_AFTER):
            if await self._was_deferred():
                await self._interaction.edit_original_response(**changes)
            else:
                await self._respond(lambda response: response.edit_message(**changes))
        self._pick_shows = False

    async def reset_menu(self) -> None:
        """Clear a pick that the answer left showing.

        Any edit does that. This one names no part of the message, so it cannot undo a trim.
        """
        tapped = self.tapped
        if not (tapped and self._pick_shows):
            return
        try:
            if self._can_change_tapped():
                await self._channels.edit(self._channel, tapped.id)
            else:
                async with delivering(GIVE_UP_AFTER):
                    await self._interaction.edit_original_response()
        except Undelivered as error:
            log.info("Left a pick in its menu: %s", error)

    async def _send_public(self, message: Message, battle: int) -> int:
        tapped = self.tapped
        if tapped and tapped.is_private:
            await self._acknowledge()
            # An answer would be shown as a reply to the private message, which may be a hand.
            if self._channels.can_post(self._channel):
                with suppress(Undelivered):
                    return await self._channels.post(self._channel, message, battle)
        elif tapped and tapped.is_panel and not self._can_change_tapped():
            await self._acknowledge()
            self._channels.keep(tapped.id, Handle.on_original(self._interaction))
        try:
            async with delivering(GIVE_UP_AFTER):
                sent = await self._answer_publicly(message, battle)
        except Undelivered:
            sent = await self._channels.post(self._channel, message, battle)
        else:
            if message.card and not self._channels.can_see(self._channel):
                self._channels.keep(sent, Handle.on_answer(self._interaction, sent))
        if tapped and tapped.is_panel:
            self._pick_shows = False  # it is about to be trimmed
        return sent

    async def _answer_publicly(self, message: Message, battle: int) -> int:
        interaction = self._interaction
        if not self._responded:
            sent = await self._respond(
                lambda response: response.send_message(**message_arguments(message, battle))
            )
            return sent or (await interaction.original_response()).id
        if self._thinking:
            # The placeholder is private for good, and would swallow the first follow-up.
            await self._edit_original(Message("Answered below."), battle)
        return (await interaction.followup.send(**message_arguments(message, battle), wait=True)).id

    async def _send_private(self, message: Message, battle: int, *, in_place: bool) -> None:
        tapped = self.tapped
        replaces = (
            in_place and self._sent == 1 and tapped and tapped.is_private and not message.files
        )
        if self._pick_shows and not replaces and not self._can_change_tapped():
            await self._acknowledge()
        if not self._responded:
            await self._respond(
                lambda response: (
                    response.edit_message(**_edit_arguments(message, battle))
                    if replaces
                    else response.send_message(**message_arguments(message, battle), ephemeral=True)
                )
            )
        elif replaces or self._thinking:
            await self._edit_original(message, battle)
        else:
            arguments = message_arguments(message, battle)
            await self._interaction.followup.send(**arguments, ephemeral=True)
        if replaces:
            self._pick_shows = False

    def _can_change_tapped(self) -> bool:
        """Whether the message tapped can be edited without this interaction's token."""
        tapped = self.tapped
        if tapped is None or tapped.is_private:
            return False
        return self._channels.can_change(self._channel, tapped.id)

    async def _acknowledge(self) -> None:
        """Answer a tap with no new message, which leaves the token able to edit the one tapped."""
        if self._responded:
            return
        if not self._pick_shows:
            await self._defer()
            return
        with suppress(Undelivered):  # the answer itself will fail in the same way
            async with delivering(GIVE_UP_AFTER):
                await self._respond(lambda response: response.edit_message())
            self._pick_shows = False

    async def _edit_original(self, message: Message, battle: int) -> None:
        await self._interaction.edit_original_response(**_edit_arguments(message, battle))
        self._thinking = False

    async def _respond(
        self,
        respond: Callable[
            [discord.InteractionResponse], Awaitable[discord.InteractionCallbackResponse | None]
        ],
    ) -> int | None:
        """Give the first response. Returns the id of its message, if Discord's receipt arrived."""
        self._responded = True
        try:
            try:
                receipt = await respond(self._interaction.response)
            except aiohttp.ClientConnectionError:
                # discord.py does not retry a broken connection on Linux. Only one try can count.
                receipt = await respond(self._interaction.response)
        except discord.HTTPException as error:
            if error.code == ALREADY_ANSWERED:
                return None  # by an earlier try, of which only the receipt was lost
            self._responded = error.status != HTTPStatus.BAD_REQUEST  # another message may do
            raise
        return receipt.message_id if receipt else None

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._deferring is not None

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """Buy time without fixing whether the answer is public: that may not be known yet."""
        self._thinking = thinking = self.tapped is None
        with suppress(Undelivered):  # the answer itself will fail in the same way
            async with delivering(GIVE_UP_AFTER):
                await self._respond(
                    lambda response: response.defer(ephemeral=True, thinking=thinking)
                )


def _edit_arguments(message: Message, battle: int) -> dict[str, Any]:
    arguments = message_arguments(message, battle)
    arguments["attachments"] = arguments.pop("files", [])  # left out, the old ones would stay
    return arguments
