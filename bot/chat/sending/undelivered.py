"""The one error that any failure of Discord's becomes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

GIVE_UP_AFTER = 10.0
"""Seconds. A stalled message holds up its battle, and aiohttp would wait five minutes."""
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
