"""Help, and a server's settings."""

from typing import Any, cast

from discord import app_commands

from bot.chat.context import Context
from bot.chat.message import Message, Reply
from bot.chat.previews import with_previews_hint
from bot.gangs.books.feed import try_posting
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


async def _require_posting(context: Context, channel: int) -> None:
    """Later posts fail quietly, so the channel is tried while there is somebody to tell."""
    greeting = Message("📒 Results and changes to gangs will be posted here.")
    if not await try_posting(context.channels, channel, [greeting]):
        raise Refusal(
            "The referee could not post in {channel}, so nothing was saved. Let it view the "
            "channel, send messages, embed links and attach files there, and try again in ten "
            "minutes.",
            channel=channel,
        )


async def settings(context: Context, request: requests.ChangeSettings) -> Reply:
    changes = request.model_dump(exclude_unset=True)
    if changes and not context.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    if request.history_channel:
        await _require_posting(context, request.history_channel)
    async with context.transaction() if changes else context.database.read() as connection:
        current = (await load_settings(connection, context.owner.server)).model_copy(update=changes)
        if changes:
            await save_settings(connection, context.owner.server, current)
    return display.settings(current, saved=bool(changes))
