"""Fetching the file that a player attached to a command or a form."""

from typing import Any

import discord

from bot.chat.sending.undelivered import DISCORD_FAILURES
from rules.refusal import Refusal


def uploaded(interaction: discord.Interaction, file: str) -> discord.Attachment:
    """The file of a form's `Upload`. discord.py builds these only for forms that it has kept."""
    data: dict[str, Any] = dict(interaction.data or {})
    return discord.Attachment(data=data["resolved"]["attachments"][file], state=interaction._state)


async def download(file: discord.Attachment) -> bytes:
    """Check its `size` first, since all of it is read into memory."""
    try:
        return await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None
