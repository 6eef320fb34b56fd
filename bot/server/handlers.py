"""Help, and a server's settings."""

from typing import Any, cast

from discord import app_commands

from bot.battles import requests
from bot.battles.scenarios import PRESENTERS
from bot.chat.context import Call
from bot.chat.message import Message, Reply
from bot.server.help import help_page
from bot.storage.servers import load_settings, save_settings
from rules.refusal import Refusal
from rules.scenarios import SCENARIOS


async def show_help(call: Call, request: requests.ShowHelp) -> list[Message]:
    tree = cast(Any, call.interaction.client).tree
    commands = (
        (command.qualified_name, command.description)
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
    )
    return help_page(request.topic, PRESENTERS, commands)


async def settings(call: Call, changes: dict[str, Any]) -> Reply:
    if changes and not call.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    async with call.transaction() if changes else call.database.read() as connection:
        current = (await load_settings(connection, call.owner.server)).model_copy(update=changes)
        if changes:
            await save_settings(connection, call.owner.server, current)
    role = f" or <@&{current.arbitrator_role}>" if current.arbitrator_role else ""
    house_rules = ", ".join(SCENARIOS[key].title for key in current.house_rules)
    text = (
        f"Arbitrators: anyone with Manage Server{role}\n"
        f"Edition: {current.edition}\nHouse rules: {house_rules or 'none'}\n"
        f"One Lasting Injury a casualty: {'on' if current.one_lasting_injury else 'off'}"
    )
    return Message(f"### Settings{' saved' * bool(changes)}\n{text}")
