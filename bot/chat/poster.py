"""Posting to a channel, which needs no interaction."""

from collections.abc import Awaitable, Callable

from bot.chat.clock import now
from bot.chat.message import Message
from bot.chat.sending.channels import Channels
from bot.chat.tapped import Tapped
from bot.storage.database import Database


class Poster:
    """Posts that nobody asked for. A `Context` is a poster that answers an interaction."""

    def __init__(self, database: Database, channels: Channels, *, silent: bool = False) -> None:
        self.database = database
        self.channels = channels
        self.at = now()
        self.user: int | None = None
        """Who is there to see the answer."""
        self.afterwards: list[Callable[[], Awaitable[object]]] = []
        """Tidying that need not keep anyone waiting."""
        self._silent = silent

    def answers(self, interaction: int) -> bool:
        return False

    def tapped_panel(self, channel: int) -> Tapped | None:
        """The panel that messages to this channel are shown as replies to."""
        return None

    async def send(self, channel: int, message: Message, battle: int) -> int | None:
        """Post a public message, and return its id."""
        if self._silent:
            message = message._replace(pings=())
        return await self.channels.post(channel, message, battle, silent=self._silent)
