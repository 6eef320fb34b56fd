"""One interaction: who is asking, where, and the means to answer."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.display.view import View
from bot.battles.live_battle import LiveBattle
from bot.battles.referee import Latest, Referee, Stamp
from bot.chat.message import Form, Message, Reply
from bot.chat.occasion import Occasion
from bot.chat.sending.channels import Channels
from bot.chat.sending.responder import Responder, is_panel
from bot.storage.battles import Panel, StoredEntry
from bot.storage.gangs import Owner
from bot.storage.servers import load_settings
from rules.engine.decide import Actor
from rules.refusal import Refusal

Handlers = dict[type, Callable[["Context", Any], Awaitable[Reply | None]]]
"""What each kind of request does."""


class Context(Occasion):
    user: int

    def __init__(
        self,
        interaction: discord.Interaction,
        referee: Referee,
        channels: Channels,
        lanes: asyncio.Semaphore,
    ) -> None:
        super().__init__(referee, channels)
        channels.learn_from(interaction)
        self.interaction = interaction
        self.user = interaction.user.id
        self.owner = Owner(interaction.guild_id or 0, self.user)
        self.channel = interaction.channel_id or 0
        self.stamp = Stamp(self.user, interaction.id, self.at)
        self.responder = Responder(interaction, channels, lanes)
        self.afterwards.append(self.responder.reset_menu)

        self.battle = 0
        """The battle that the call is about: named by its control, or found in its channel."""
        self.prompt = ""
        self.live: LiveBattle | None = None
        self.saved = False

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def from_form(self) -> bool:
        """Discord does not let a form be answered with another."""
        return self.interaction.type is discord.InteractionType.modal_submit

    async def is_arbitrator(self) -> bool:
        if self.manages_server:
            return True
        async with self.database.read() as connection:
            role = (await load_settings(connection, self.owner.server)).arbitrator_role
        member = self.interaction.user
        return (
            role is not None
            and isinstance(member, discord.Member)
            and member.get_role(role) is not None
        )

    async def actor(self, live: LiveBattle) -> Actor:
        seats = live.seats_of(self.user)
        if not seats:
            return Actor(arbitrator=await self.is_arbitrator())
        forgotten = any(player.user is None for player in live.stored.players)
        return Actor(seats, unopposed=forgotten)

    def enter(self, latest: Latest) -> LiveBattle:
        """Tie the call to a channel's accepted battle, open or closed."""
        if latest is None and not self.battle:
            raise Refusal(
                "There is no battle here. Begin one with /looters start or /riches start."
            )
        if latest and not isinstance(latest, LiveBattle) and self.battle in (0, latest.id):
            raise Refusal("The challenge here has not been accepted yet. /battle status shows it.")
        if not isinstance(latest, LiveBattle) or self.battle not in (0, latest.stored.id):
            raise Refusal("That battle is over. /battle status shows the latest one here.")
        self.battle, self.live = latest.stored.id, latest
        return latest

    async def view(self) -> View:
        """The channel's battle as the caller may see it."""
        live = self.enter(await self.referee.look(self.channel))
        return live.view(await self.actor(live))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self.database.write() as connection:
            yield connection
        self.saved = True

    def caused(self, entry: StoredEntry) -> bool:
        return entry.interaction == self.interaction.id

    def tapped_panel(self, channel: int) -> Panel | None:
        tapped = self.interaction.message
        if tapped and is_panel(tapped) and channel == self.channel:
            return Panel(tapped.id, tapped.content)
        return None

    async def send(self, channel: int, message: Message, battle: int) -> int | None:
        if channel == self.channel:
            return await self.responder.send(message, battle)
        return await super().send(channel, message, battle)

    async def reply(self, reply: Reply) -> None:
        if isinstance(reply, Form):
            await self.responder.open_form(reply, self.battle)
            return
        for message in [reply] if isinstance(reply, Message) else reply:
            await self.responder.send(message, self.battle, in_place=True)
