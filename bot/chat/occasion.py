"""Whatever makes the referee post to a channel. It need not be an interaction."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.battles.referee import Referee
from bot.chat.message import Message
from bot.chat.sending.channels import Channels
from bot.storage.battles import Panel, StoredEntry


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Occasion:
    """All that posting needs. As it stands, the referee speaks unasked. A `Context` answers."""

    def __init__(self, referee: Referee, channels: Channels, *, silent: bool = False) -> None:
        self.referee = referee
        self.database = referee.database
        self.channels = channels
        self.at = now()
        self.user: int | None = None
        """Who is there to see the answer."""
        self.afterwards: list[Callable[[], Awaitable[object]]] = []
        """Tidying that need not keep anyone waiting."""
        self._silent = silent

    def caused(self, entry: StoredEntry) -> bool:
        return False

    def tapped_panel(self, channel: int) -> Panel | None:
        """The panel that messages to this channel are shown as replies to, with its text."""
        return None

    async def send(self, channel: int, message: Message, battle: int) -> int | None:
        """Post a public message, and return its id."""
        if self._silent:
            message = replace(message, pings=())
        return await self.channels.post(channel, message, battle, silent=self._silent)
