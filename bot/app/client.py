"""The Discord client: commands in, and housekeeping."""

import asyncio
import logging
from pathlib import Path
from typing import Any, NoReturn

import discord
from discord import app_commands
from discord.ext import tasks
from sqlalchemy.exc import DBAPIError

from bot.app import features
from bot.app.gateway_state import GatewayState
from bot.app.steady_client import SteadyClient
from bot.battles.lowering import Lowering
from bot.battles.referee import Referee
from bot.chat.context import Context
from bot.chat.dispatch import Dispatcher, follow_control
from bot.chat.invite import invite_link
from bot.chat.occasion import now
from bot.chat.picker import Interaction
from bot.chat.sending.channels import Channels
from bot.storage.database import Database
from bot.storage.erasure import erase_left_servers
from rules.refusal import Refusal

log = logging.getLogger(__name__)

ERASE_AFTER_LEAVING = 30 * 24 * 60 * 60
STILL_IN_PLAY = 6 * 60 * 60
SECONDS_TO_FINISH = 5


class Tree(app_commands.CommandTree["RefereeClient"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return self.client.dispatcher.is_new(interaction)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """What failed before a command could run goes to the same handler as the rest."""

        async def fail(context: Context) -> NoReturn:
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal("That command has changed. Restart Discord, and try again.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.client.dispatcher.serve(interaction, fail)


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
        referee, channels = Referee(self.database), Channels(self)
        self.dispatcher = Dispatcher(referee, channels)
        self.lowering = Lowering(referee, channels)
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in features.top_level():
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
        await self.dispatcher.referee.warm_up(since=now() - STILL_IN_PLAY)
        log.info("Invite the referee with %s", invite_link(self))

    async def on_ready(self) -> None:
        log.info("Ready on %d servers", len(self.guilds))
        if not self.sweep.is_running():
            self.sweep.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        controls = discord.InteractionType.component, discord.InteractionType.modal_submit
        if interaction.type in controls and self.dispatcher.is_new(interaction):
            self.lowering.hold_still(interaction.channel_id or 0)
            await self.dispatcher.serve(interaction, follow_control)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.lowering.count_message(message.channel.id)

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
                self.dispatcher.referee.forget(channel)
            await self.database.scrub()  # every time, which makes up for any scrub that failed
        except DBAPIError as error:
            log.warning("Could not finish erasing the servers that were left: %s", error.orig)

    async def close(self) -> None:
        self.sweep.cancel()
        await asyncio.gather(
            self.dispatcher.finish(SECONDS_TO_FINISH), self.lowering.finish(SECONDS_TO_FINISH)
        )
        await super().close()
        await self.database.close()
