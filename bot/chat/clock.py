"""The time, as it is stored: whole seconds since 1970."""

import discord


def now() -> int:
    return int(discord.utils.utcnow().timestamp())
