"""The Discord client: commands in, and housekeeping."""

import asyncio
import logging
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks
from sqlalchemy.exc import DBAPIError

from bot.app import features
from bot.app.gateway_state import GatewayState
from bot.app.steady_client import SteadyClient
from bot.battles.buried_panels import PanelMover
from bot.battles.context import BattleContext
from bot.battles.referee import Referee
from bot.battles.requests import ReplaceOldControl
from bot.chat.clock import now
from bot.chat.commands import Tree
from bot.chat.dispatch import Dispatcher
from bot.chat.invite import invite_link
from bot.chat.sending.channels import Channels
from bot.gangs.books.feed import Feed
from bot.storage.database import Database
from bot.storage.erasure import erase_left_servers
from bot.waiting.reminders import Reminders

log = logging.getLogger(__name__)

ERASE_AFTER_LEAVING = 30 * 24 * 60 * 60
STILL_IN_PLAY = 6 * 60 * 60
SECONDS_TO_FINISH = 5
SECONDS_TO_POST = 1


class RefereeClient(SteadyClient):
    """The bot, on a database that has been migrated. Discord says how many shards, unless told."""

    def __init__(self, database: Path, *, shard_count: int | None = None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it needs no voice
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),  # but not their text
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.database = Database(database)
        self.referee, channels = Referee(self.database), Channels(self)
        self.feed = Feed(self, self.database, channels)
        self.dispatcher = Dispatcher(
            features.HANDLERS,
            partial(BattleContext, self.referee, channels),
            ReplaceOldControl(),
            after_transaction=self.feed.wake,
        )
        self.panel_mover = PanelMover(self.referee, channels)
        self.reminders = Reminders(self.referee, channels)
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in features.COMMANDS:
            self.tree.add_command(command)

    def _get_state(self, **options: Any) -> GatewayState:
        return GatewayState(
            dispatch=self.dispatch,
            handlers=self._handlers,
            hooks=self._hooks,
            http=self.http,
            **options,
        )

    async def setup_hook(self) -> None:
        await self.tree.sync()  # here and not on READY, which recurs
        await self.referee.warm_up(since=now() - STILL_IN_PLAY)
        log.info("Invite the referee with %s", invite_link(self))

    async def on_ready(self) -> None:
        log.info("Ready on %d servers", len(self.guilds))
        if not self.sweep.is_running():
            self.sweep.start()
        self.reminders.start()
        await self.feed.catch_up()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        controls = discord.InteractionType.component, discord.InteractionType.modal_submit
        if interaction.type in controls and self.dispatcher.is_new(interaction):
            self.panel_mover.hold_still(interaction.channel_id or 0)
            await self.dispatcher.dispatch(interaction, self.dispatcher.read_control)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.panel_mover.count_message(message.channel.id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.sweep()  # servers may have come and gone since its last session

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.sweep()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.sweep()

    @tasks.loop(hours=24)
    async def sweep(self) -> None:
        """Erase the servers that the bot left long enough ago, even while it was offline."""
        if not self.is_ready():
            return
        try:
            async with self.database.write() as connection:
                present = {guild.id for guild in self.guilds}
                erased = await erase_left_servers(connection, present, now(), ERASE_AFTER_LEAVING)
            for channel in erased:
                self.referee.forget(channel)
            await self.database.scrub()  # every time, which makes up for any scrub that failed
        except DBAPIError as error:
            log.warning("Could not finish erasing the servers that were left: %s", error.orig)

    async def close(self) -> None:
        self.sweep.cancel()
        await asyncio.gather(
            self.dispatcher.finish(SECONDS_TO_FINISH),
            self.panel_mover.finish(SECONDS_TO_FINISH),
            self.reminders.finish(SECONDS_TO_FINISH),
        )
        await self.feed.finish(SECONDS_TO_POST)
        await super().close()
        await self.database.close()
