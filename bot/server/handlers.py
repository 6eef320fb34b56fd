"""Help, and a server's settings."""

from typing import Any, cast

from discord import app_commands

from bot.chat.context import Context
from bot.chat.message import Message, Reply
from bot.chat.previews import with_previews_hint
from bot.server import display, requests
from bot.server.help import help_page
from bot.storage.servers import load_settings, save_settings
from rules.refusal import Refusal


async def show_help(context: Context, request: requests.ShowHelp) -> list[Message]:
    tree = cast(Any, context.interaction.client).tree
    commands = (
        (command.qualified_name, command.description)
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    )
    first, *rest = help_page(request.topic, commands)
    return [with_previews_hint(first) if request.previews_hint else first, *rest]


async def settings(context: Context, request: requests.ChangeSettings) -> Reply:
    changes = request.model_dump(exclude_unset=True)
    if changes and not context.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    async with context.transaction() if changes else context.database.read() as connection:
        current = (await load_settings(connection, context.owner.server)).model_copy(update=changes)
        if changes:
            await save_settings(connection, context.owner.server, current)
    return display.settings(current, saved=bool(changes))
