"""The time, as it is stored: whole seconds since 1970."""

import discord

DAY = 24 * 60 * 60


def now() -> int:
    return int(discord.utils.utcnow().timestamp())
