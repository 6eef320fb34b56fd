"""/gang import, and Import gang in a message's menu."""

import discord
from discord import app_commands

from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.gangs.importing.requests import AskPaste, ImportFile, Paste
from bot.gangs.importing.uploads import body_of, name_of
from bot.gangs.options import GangOption, NameOption
from rules.engine.actions import Request
from rules.refusal import Refusal


@app_commands.command(name="import")
@dispatched
async def import_gang(
    context: Context,
    file: discord.Attachment | None = None,
    name: NameOption | None = None,
    gang: GangOption = None,
) -> Request:
    """Bring a gang in from a file or a paste, or update one

    Args:
        file: JSON, CSV, xlsx or a copied page as text. Leave it out to paste
        name: The gang's name, in place of the file's
        gang: The gang to update, whatever the file calls it. An arbitrator can name anyone's
    """
    if name and gang:
        raise Refusal("Give `name` or `gang`, but not both. /gang edit renames a gang.")
    updating = gang.id if gang else None
    if file is None:
        return AskPaste(name=name, gang=updating)
    return await _import_of(file, name, updating)


@app_commands.context_menu(name="Import gang")
@dispatched
async def import_message(context: Context, message: discord.Message) -> Request:
    if message.attachments:
        return await _import_of(message.attachments[0], None)
    if not message.content:
        raise Refusal("That message has no text or file. Pick the one that holds your gang.")
    return Paste(lines=message.content)


async def _import_of(
    file: discord.Attachment, name: str | None, gang: int | None = None
) -> Request:
    return ImportFile(body=await body_of(file), name=name, file_name=name_of(file), gang=gang)
