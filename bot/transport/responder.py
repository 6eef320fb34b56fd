"""Answering one interaction in time, whatever kind it is and whatever goes wrong."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.display.message import Form, Message
from bot.transport.layout import message_arguments, modal

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0
"""Seconds. Discord allows three, and the deferral has to get there."""
ALREADY_ANSWERED = 40060
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, TimeoutError, ConnectionError)


class Undelivered(Exception):
    """Discord would not take a message. Whatever was saved stays saved."""

    def __init__(self, cause: Exception) -> None:
        # Only the status is kept: the text of a network error can hold a URL with a token in it.
        status = (
            f"HTTP {cause.status}, code {cause.code}"
            if isinstance(cause, discord.HTTPException)
            else None
        )
        super().__init__(status or type(cause).__name__)


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        self._sent = 0

    def close(self) -> None:
        self._timer.cancel()

    async def open_form(self, form: Form, battle: int) -> None:
        if await self._was_deferred():
            await self.send(Message("That took too long to open. Please try again."), battle)
            return
        try:
            await self._interaction.response.send_modal(modal(form, battle))
        except DISCORD_FAILURES as error:
            raise Undelivered(error) from None

    async def send(self, message: Message, battle: int, *, in_place: bool = False) -> int | None:
        """Send a message and return its id. `in_place` reuses the private message just tapped."""
        await self._was_deferred()
        self._sent += 1
        try:
            return await self._answer(message, battle, in_place=in_place)
        except DISCORD_FAILURES as error:
            if not message.public or getattr(error, "code", None) == ALREADY_ANSWERED:
                raise Undelivered(error) from None
        return await self._post_to_channel(message, battle)

    async def _answer(self, message: Message, battle: int, *, in_place: bool) -> int | None:
        interaction, response = self._interaction, self._interaction.response
        arguments = message_arguments(message, battle)
        if not response.is_done():
            tapped = interaction.message
            if (
                in_place
                and tapped
                and tapped.flags.ephemeral
                and not (message.public or message.files)
            ):
                await response.edit_message(**arguments, attachments=[])
                return tapped.id
            return (
                await response.send_message(**arguments, ephemeral=not message.public)
            ).message_id
        if self._thinking and message.public:
            # The placeholder is private for good, and must be used up before anything public.
            await interaction.edit_original_response(content="Done.")
        self._thinking = False
        sent = await interaction.followup.send(**arguments, ephemeral=not message.public, wait=True)
        return sent.id

    async def _post_to_channel(self, message: Message, battle: int) -> int:
        """For when the interaction's token is spent. The nonce makes a retry harmless."""
        interaction = self._interaction
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        nonce = f"{interaction.id}.{self._sent}"
        try:
            return (await channel.send(**message_arguments(message, battle), nonce=nonce)).id
        except DISCORD_FAILURES as error:
            raise Undelivered(error) from None

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._deferring is not None

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """Buy time without fixing whether the answer is public: that may not be known yet."""
        thinking = self._interaction.message is None
        with suppress(*DISCORD_FAILURES):  # the answer itself will fail in the same way
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
