"""What a server calls its members. The bot keeps no names, so it asks Discord each time."""

import asyncio
import logging
from collections.abc import Collection

import aiohttp
import discord

log = logging.getLogger(__name__)

GIVE_UP_AFTER = 1.0
"""Seconds. The answer that wants the names is due in three."""


async def member_names(guild: discord.Guild | None, users: Collection[int]) -> dict[int, str]:
    """Of up to 100 users. Those who have left are missing, and so are all if Discord is slow."""
    return await _ask(guild, users) or {}


async def has_left(guild: discord.Guild | None, user: int) -> bool:
    """False unless Discord answers, and says so."""
    return await _ask(guild, [user]) == {}


async def _ask(guild: discord.Guild | None, users: Collection[int]) -> dict[int, str] | None:
    """Asking by id takes one request on the gateway, and needs no privileged intent."""
    if guild is None or not users:
        return None
    try:
        async with asyncio.timeout(GIVE_UP_AFTER):
            members = await guild.query_members(user_ids=list(users), limit=len(users), cache=False)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed) as error:
        log.warning("Discord did not name a server's members: %s", type(error).__name__)
        return None
    return {member.id: member.display_name for member in members}
