"""Posting new lines of history to the channel that a server has named for them."""

import asyncio
import logging

import discord
from sqlalchemy.exc import DBAPIError

from bot.chat.member_names import member_names
from bot.chat.message import Message
from bot.chat.sending.channels import Channels
from bot.chat.sending.undelivered import Undelivered
from bot.gangs.books import display
from bot.storage import unposted
from bot.storage.database import Database
from bot.storage.servers import load_settings

log = logging.getLogger(__name__)


class Feed:
    """A line is stored as unposted with its change, so none is posted that was not committed.

    One task at a time serves a server, which keeps its lines in order. A line is marked before
    it is sent, so a failure can lose a post but never repeat one. The history still has it.
    """

    def __init__(self, client: discord.Client, database: Database, channels: Channels) -> None:
        self._client = client
        self._database = database
        self._channels = channels
        self._due: set[int] = set()
        self._posting: dict[int, asyncio.Task[None]] = {}

    def wake(self, server: int) -> None:
        """The server may have new lines. It returns at once."""
        self._due.add(server)
        if server not in self._posting:
            self._posting[server] = asyncio.create_task(self._serve(server))

    async def catch_up(self) -> None:
        """Post what was committed just before the bot last stopped."""
        async with self._database.read() as connection:
            for server in await unposted.servers(connection):
                self.wake(server)

    async def finish(self, patience: float) -> None:
        if self._posting:
            await asyncio.wait(self._posting.values(), timeout=patience)

    async def _serve(self, server: int) -> None:
        try:
            while server in self._due:
                self._due.remove(server)
                while await self._post_some(server):
                    pass
        except DBAPIError as error:
            log.warning("Left some changes to be posted later: %s", error.orig)
        finally:
            del self._posting[server]

    async def _post_some(self, server: int) -> bool:
        """Whether there were any."""
        async with self._database.read() as connection:
            if not (waiting := await unposted.oldest(connection, server)):
                return False
            channel = (await load_settings(connection, server)).history_channel
        users = {row.user for _, row in waiting.values() if row.user}
        names = await member_names(self._client.get_guild(server), users)
        async with self._database.write() as connection:
            await unposted.mark_posted(connection, waiting)
        if channel:
            await try_posting(self._channels, channel, display.news([*waiting.values()], names))
        return True


async def try_posting(channels: Channels, channel: int, messages: list[Message]) -> bool:
    """Whether they all arrived."""
    if not channels.can_post(channel):
        return False
    try:
        for message in messages:
            await channels.post(channel, message, 0)
    except Undelivered as error:
        log.info("Could not post to a server's history channel: %s", error)
        return False
    return True
