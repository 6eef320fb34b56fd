"""/settings: showing a server's defaults, and changing them."""

from bot.chat.context import Context
from bot.chat.message import Message, Reply
from bot.gangs.books.feed import try_posting
from bot.server import display, requests
from bot.storage.servers import load_settings, save_settings
from rules.refusal import Refusal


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


async def show_or_change(context: Context, request: requests.ChangeSettings) -> Reply:
    server, changes = context.owner.server, request.model_dump(exclude_unset=True)
    if not changes:
        async with context.database.read() as connection:
            current = await load_settings(connection, server)
        return display.settings(current, saved=False)
    if not context.manages_server:
        raise Refusal("Changing the settings needs the Manage Server permission.")
    if request.history_channel:
        await _require_posting(context, request.history_channel)
    async with context.transaction() as connection:
        changed = (await load_settings(connection, server)).model_copy(update=changes)
        await save_settings(connection, server, changed)
    return display.settings(changed, saved=True)
