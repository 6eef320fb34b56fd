"""Waiting out an outage, and telling one from a fault that the host must put right."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import ReconnectWebSocket

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_PAUSE = 60.0


async def outlast(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try again after each outage, with pauses that grow while the attempts fail quickly."""
    backoff = ExponentialBackoff()
    while True:
        began = time.monotonic()
        try:
            return await attempt()
        except Exception as error:
            if (outage := _outage(error)) is None:
                raise
            # Discord closes healthy connections now and then, so that is no cause for alarm.
            level = logging.INFO if isinstance(error, ReconnectWebSocket) else logging.WARNING
        if time.monotonic() - began > LONGEST_PAUSE:
            backoff, pause = ExponentialBackoff(), 0.0
        else:
            pause = min(backoff.delay(), LONGEST_PAUSE)
        log.log(level, "%s, so trying again in %.0f s", outage, pause)
        await asyncio.sleep(pause)


def _outage(error: BaseException | None) -> str | None:
    """What to tell the host of an error that may pass, or None if waiting will not cure it."""
    match error:
        case ReconnectWebSocket():
            return "Discord closed the connection"
        case discord.GatewayNotFound():
            return _outage(error.__cause__)
        case discord.HTTPException(status=status) if not _passes(status):
            return None
        case discord.HTTPException(status=status) | aiohttp.WSServerHandshakeError(status=status):
            return f"Discord is unavailable (HTTP {status})"
        case aiohttp.ClientError() | OSError():
            return f"Discord cannot be reached over the network ({type(error).__name__})"
    return None


def _passes(status: int) -> bool:
    return status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.TOO_MANY_REQUESTS
