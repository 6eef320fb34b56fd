"""/gang import."""

from pathlib import PurePosixPath

import discord
from discord import app_commands

from bot.chat.attachments import download
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.gangs.files import MAX_FILE_BYTES
from bot.gangs.importing.requests import AskPaste, ImportFile
from bot.gangs.options import NameOption
from rules.engine.actions import Request
from rules.names import MAX_NAME
from rules.refusal import Refusal


@app_commands.command(name="import")
@dispatched
async def import_gang(
    context: Context, file: discord.Attachment | None = None, name: NameOption | None = None
) -> Request:
    """Bring a gang in from a file or pasted lines, or update one

    Args:
        file: YakTribe JSON, CSV, TSV or xlsx. Leave it out to paste
        name: The gang's name, in place of the file's
    """
    if file is None:
        return AskPaste(name=name)
    return ImportFile(body=await _download(file), name=name, file_name=_name_of(file))


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise Refusal(
            "That file is over 1 MiB. Save the roster alone, without pictures, and try again."
        )
    return await download(file)


def _name_of(file: discord.Attachment) -> str:
    """Where Discord has altered a file's name, the title is the original without its extension."""
    stem = file.title or PurePosixPath(file.filename).stem
    return stem.replace("_", " ")[:MAX_NAME]
