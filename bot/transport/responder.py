"""Answering one interaction in time, whatever kind it is and whatever goes wrong."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.display.message import Form, Message
from bot.transport.layout import message_arguments, modal

DEFER_AFTER = 2.0
"""Seconds. Discord allows three, and the deferral has to get there."""
GIVE_UP_AFTER = 10.0
"""Seconds. A stalled answer holds up its battle, and aiohttp would wait five minutes."""
ALREADY_ANSWERED = 40060
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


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


@asynccontextmanager
async def delivering(within: float | None = None) -> AsyncIterator[None]:
    """Turn any failure of Discord's into `Undelivered`.

    Set a time limit only on calls made with an interaction's token. Cancelling any other while it
    waits out a global rate limit leaves discord.py blocked for good.
    """
    try:
        async with asyncio.timeout(within):
            yield
    except DISCORD_FAILURES as error:
        raise Undelivered(error) from None


class Responder:
    def __init__(self, interaction: discord.Interaction, lanes: asyncio.Semaphore) -> None:
        self._interaction = interaction
        self._lanes = lanes
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        self._responded = False
        """Whether the first response may have arrived. discord.py knows only if it surely did."""
        self._thinking = False
        self._sent = 0

    def close(self) -> None:
        self._timer.cancel()

    async def defer(self) -> None:
        """Defer now. After a tap, that lets the interaction's token edit the message tapped."""
        if not await self._was_deferred() and not self._responded:
            await self._defer()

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
        async with self._lanes:  # a deferral needs no lane, so waiting here misses no deadline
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
        async with self._lanes, delivering(GIVE_UP_AFTER):
            if await self._was_deferred():
                await self._interaction.edit_original_response(**changes)
            else:
                await self._respond(lambda response: response.edit_message(**changes))

    async def _send_public(self, message: Message, battle: int) -> int:
        with suppress(Undelivered):
            async with delivering(GIVE_UP_AFTER):
                return await self._answer_publicly(message, battle)
        return await self.post_to(self._interaction.channel_id or 0, message, battle)

    async def post_to(self, channel: int, message: Message, battle: int) -> int:
        """Send a message without the interaction's token. The nonce makes a retry harmless."""
        self._sent += 1
        nonce = f"{self._interaction.id}.{self._sent}"
        destination = self._interaction.client.get_partial_messageable(channel)
        async with delivering():
            return (await destination.send(**message_arguments(message, battle), nonce=nonce)).id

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
        tapped = self._interaction.message
        replaces = (
            in_place and self._sent == 1 and tapped and tapped.flags.ephemeral and not message.files
        )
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
        self._thinking = thinking = self._interaction.message is None
        with suppress(Undelivered):  # the answer itself will fail in the same way
            async with delivering(GIVE_UP_AFTER):
                await self._respond(
                    lambda response: response.defer(ephemeral=True, thinking=thinking)
                )


def _edit_arguments(message: Message, battle: int) -> dict[str, Any]:
    arguments = message_arguments(message, battle)
    arguments["attachments"] = arguments.pop("files", [])  # left out, the old ones would stay
    return arguments
