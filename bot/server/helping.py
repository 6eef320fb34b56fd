"""/help, which is given the commands that the running bot has."""

from typing import Any, cast

from discord import app_commands

from bot.chat.context import Context
from bot.chat.message import Message
from bot.chat.previews import with_previews_hint
from bot.server import requests
from bot.server.help import help_page


async def show_help(context: Context, request: requests.ShowHelp) -> list[Message]:
    tree = cast(Any, context.interaction.client).tree
    commands = (
        (command.qualified_name, command.description)
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    )
    first, *rest = help_page(request.topic, commands)
    return [with_previews_hint(first) if request.previews_hint else first, *rest]
