"""One interaction: who is asking, where, and the means to answer."""

import asyncio
from contextlib import AbstractAsyncContextManager

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.message import Form, Message, Reply
from bot.chat.poster import Poster
from bot.chat.sending.channels import Channels
from bot.chat.sending.layout import long_menu_form
from bot.chat.sending.responder import Responder
from bot.chat.tapped import Tapped
from bot.records.gangs import Cause, Owner
from bot.storage.database import Database, Writer
from bot.storage.servers import load_settings


class Context(Poster):
    user: int

    def __init__(
        self,
        database: Database,
        channels: Channels,
        interaction: discord.Interaction,
        lanes: asyncio.Semaphore,
    ) -> None:
        super().__init__(database, channels)
        channels.learn_from(interaction)
        self.interaction = interaction
        self.user = interaction.user.id
        self.owner = Owner(interaction.guild_id or 0, self.user)
        self.channel = interaction.channel_id or 0
        self.writer = Writer(database)
        self.responder = Responder(interaction, channels, lanes)
        self.tapped = self.responder.tapped
        self.afterwards.append(self.responder.reset_menu)

        self.battle = 0
        """The battle that the control named, and that the controls of the answer will name."""
        self.prompt = ""
        self.long_menu = ""
        """The menu of the reply that the control stood in for, which opens as a form."""

    @property
    def saved(self) -> bool:
        return self.writer.committed

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def from_form(self) -> bool:
        """Discord does not let a form be answered with another."""
        return self.interaction.type is discord.InteractionType.modal_submit

    async def is_arbitrator(self) -> bool:
        """Call it outside `read`, or it may wait for a connection that its caller holds."""
        async with self.database.read() as connection:
            return await self.arbitrates(connection)

    async def arbitrates(self, connection: AsyncConnection) -> bool:
        settings = await load_settings(connection, self.owner.server)
        role, member = settings.arbitrator_role, self.interaction.user
        return self.manages_server or (
            role is not None
            and isinstance(member, discord.Member)
            and member.get_role(role) is not None
        )

    def cause(
        self, title: str, *, detail: str = "", reason: str = "", rival: int | None = None
    ) -> Cause:
        """What a gang's history will say of a change that the caller makes now."""
        return Cause(title, self.user, self.at, detail, reason, rival)

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self.writer.write()

    def name_for(self, detail: str, number: int) -> str:
        """What a number in a refusal's details is shown as."""
        return f"<#{number}>" if detail == "channel" else str(number)

    def answers(self, interaction: int) -> bool:
        return interaction == self.interaction.id

    def tapped_panel(self, channel: int) -> Tapped | None:
        tapped = self.tapped
        return tapped if tapped and tapped.is_panel and channel == self.channel else None

    async def send(self, channel: int, message: Message, battle: int) -> int | None:
        if channel == self.channel:
            return await self.responder.send(message, battle)
        return await super().send(channel, message, battle)

    async def reply(self, reply: Reply) -> None:
        if self.long_menu:
            reply = long_menu_form(reply, self.long_menu)
        if isinstance(reply, Form):
            await self.responder.open_form(reply, self.battle)
            return
        for message in [reply] if isinstance(reply, Message) else reply:
            await self.responder.send(message, self.battle, in_place=True)
