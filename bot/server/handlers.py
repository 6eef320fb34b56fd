"""Help, and a server's settings."""

from typing import Any, cast

from discord import app_commands

from bot.battles import requests
from bot.battles.scenarios import PRESENTERS
from bot.chat.context import Context
from bot.chat.message import Message, Reply
from bot.server.help import help_page
from bot.storage.servers import load_settings, save_settings
from rules.refusal import Refusal
from rules.scenarios import SCENARIOS


async def show_help(context: Context, request: requests.ShowHelp) -> list[Message]:
    tree = cast(Any, context.interaction.client).tree
    commands = (
        (command.qualified_name, command.description)
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    )
    return help_page(request.topic, PRESENTERS, commands)


async def settings(context: Context, changes: dict[str, Any]) -> Reply:
    if changes and not context.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    async with context.transaction() if changes else context.database.read() as connection:
        current = (await load_settings(connection, context.owner.server)).model_copy(update=changes)
        if changes:
            await save_settings(connection, context.owner.server, current)
    role = f" or <@&{current.arbitrator_role}>" if current.arbitrator_role else ""
    house_rules = ", ".join(SCENARIOS[key].title for key in current.house_rules)
    text = (
        f"Arbitrators: anyone with Manage Server{role}\n"
        f"Edition: {current.edition}\nHouse rules: {house_rules or 'none'}\n"
        f"One Lasting Injury a casualty: {'on' if current.one_lasting_injury else 'off'}"
    )
    return Message(f"### Settings{' saved' * bool(changes)}\n{text}")
