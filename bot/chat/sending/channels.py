"""Posting to channels and changing old messages, with no interaction to answer."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.chat.message import Message
from bot.chat.sending.expiring import Expiring
from bot.chat.sending.layout import message_arguments
from bot.chat.sending.undelivered import GIVE_UP_AFTER, delivering

TOKEN_LASTS = 14 * 60
"""Seconds. Discord allows 15 minutes."""
ACCESS_TRUSTED_FOR = 60 * 60
REFUSAL_HEEDED_FOR = 10 * 60


@dataclass(frozen=True)
class Handle:
    """The means to change one message."""

    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[None]]

    @classmethod
    def on_original(cls, interaction: discord.Interaction) -> "Handle":
        return cls(interaction.edit_original_response, interaction.delete_original_response)

    @classmethod
    def on_answer(cls, interaction: discord.Interaction, message: int) -> "Handle":
        webhook = interaction.followup
        return cls(partial(webhook.edit_message, message), partial(webhook.delete_message, message))


class Access(NamedTuple):
    see: bool
    post: bool

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Access":
        may, channel = interaction.app_permissions, interaction.channel
        see, send = may.view_channel, may.send_messages
        if isinstance(channel, discord.Thread):
            send = may.send_messages_in_threads
            # Permissions do not open a private thread. Discord lists those that the bot is in.
            if channel.is_private() and not channel.guild.get_thread(channel.id):
                see = False
        return cls(see, post=see and send and may.embed_links and may.attach_files)


class Channels:
    """Knows where the bot would be refused, since too many refused calls get it banned."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._reported: Expiring[Access] = Expiring(ACCESS_TRUSTED_FOR)
        self._refused: Expiring[Access] = Expiring(REFUSAL_HEEDED_FOR)
        self._handles: Expiring[Handle] = Expiring(TOKEN_LASTS)

    def learn_from(self, interaction: discord.Interaction) -> None:
        self._reported.set(interaction.channel_id or 0, Access.of(interaction))

    def keep(self, message: int, handle: Handle) -> None:
        """Hold on to an interaction's token, which reaches where the bot's own does not."""
        self._handles.set(message, handle)

    def can_see(self, channel: int) -> bool:
        return self._access(channel).see

    def can_post(self, channel: int) -> bool:
        return self._access(channel).post

    def can_change(self, channel: int, message: int) -> bool:
        return self.can_see(channel) or self._handles.get(message) is not None

    async def post(
        self, channel: int, message: Message, battle: int, *, silent: bool = False
    ) -> int:
        """Send a message, and return its id. discord.py's nonce makes its retries harmless."""
        destination = self._client.get_partial_messageable(channel)
        sending = destination.send(**message_arguments(message, battle), silent=silent)
        async with self._calling(channel, GIVE_UP_AFTER):
            return (await asyncio.shield(sending)).id

    async def edit(self, channel: int, message: int, **changes: Any) -> None:
        """Does nothing to a message that is out of reach."""
        if handle := self._handle(channel, message):
            async with self._calling(channel):
                await handle.edit(**changes)

    async def delete(self, channel: int, message: int) -> None:
        """Does nothing to a message that is out of reach."""
        if handle := self._handle(channel, message):
            async with self._calling(channel):
                await handle.delete()

    def _access(self, channel: int) -> Access:
        known = self._refused.get(channel) or self._reported.get(channel)
        return known or Access(see=True, post=True)

    def _handle(self, channel: int, message: int) -> Handle | None:
        if not self.can_see(channel):
            return self._handles.get(message)
        own = self._client.get_partial_messageable(channel).get_partial_message(message)
        return Handle(own.edit, own.delete)

    @asynccontextmanager
    async def _calling(self, channel: int, within: float | None = None) -> AsyncIterator[None]:
        async with delivering(within):
            try:
                yield
            except discord.Forbidden:
                self._refused.set(channel, Access(see=False, post=False))
                raise
