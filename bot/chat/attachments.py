"""Fetching the file that a player attached to a command."""

import discord

from bot.chat.sending.undelivered import DISCORD_FAILURES
from rules.refusal import Refusal


async def download(file: discord.Attachment) -> bytes:
    """Check its `size` first, since all of it is read into memory."""
    try:
        return await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None
