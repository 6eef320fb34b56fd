"""A gang's file, from a command, a form or a message."""

from pathlib import PurePosixPath

import discord

from bot.chat.attachments import download
from bot.gangs.files import MAX_FILE_BYTES
from bot.gangs.importing.naming import UNNAMED
from rules.names import MAX_NAME
from rules.refusal import Refusal

_LONG_MESSAGE = "message.txt"


async def body_of(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise Refusal(
            "That file is over 1 MiB. Save the roster alone, without pictures, and try again."
        )
    return await download(file)


def name_of(file: discord.Attachment) -> str:
    """Where Discord has altered a file's name, the title is the original without its extension."""
    if file.filename == _LONG_MESSAGE:
        return UNNAMED
    stem = file.title or PurePosixPath(file.filename).stem
    return stem.replace("_", " ")[:MAX_NAME]
