"""An interaction, with the battle that it is about and the caller's part in it."""

import asyncio

import discord

from bot.battles.display.view import View
from bot.battles.live_battle import LiveBattle
from bot.battles.referee import Latest, Referee, Stamp
from bot.chat.context import Context
from bot.chat.sending.channels import Channels
from rules.engine.decide import Actor
from rules.refusal import Refusal


class BattleContext(Context):
    def __init__(
        self,
        referee: Referee,
        channels: Channels,
        interaction: discord.Interaction,
        lanes: asyncio.Semaphore,
    ) -> None:
        super().__init__(referee.database, channels, interaction, lanes)
        self.referee = referee
        self.stamp = Stamp(self.user, interaction.id, self.at)
        self.live: LiveBattle | None = None

    async def actor(self, live: LiveBattle) -> Actor:
        if live.seats_of(self.user):
            return live.player(self.user)
        return Actor(arbitrator=await self.is_arbitrator())

    def enter(self, latest: Latest) -> LiveBattle:
        """Tie the interaction to a channel's accepted battle, open or closed."""
        if latest is None and not self.battle:
            raise Refusal(
                "There is no battle here. Begin one with /looters start, /riches start or "
                "/battle start."
            )
        if latest and not isinstance(latest, LiveBattle) and self.battle in (0, latest.id):
            raise Refusal("The challenge here has not been accepted yet. /battle status shows it.")
        if not isinstance(latest, LiveBattle) or self.battle not in (0, latest.stored.id):
            raise Refusal("That battle is over. /battle status shows the latest one here.")
        self.battle, self.live = latest.stored.id, latest
        return latest

    async def look(self) -> LiveBattle:
        """The channel's battle, for reading only."""
        return self.enter(await self.referee.look(self.channel))

    async def view(self) -> View:
        """The channel's battle as the caller may see it."""
        live = await self.look()
        return live.view(await self.actor(live))

    def name_for(self, detail: str, number: int) -> str:
        if self.live and detail == "fighter":
            return self.live.names.fighter(number)
        if self.live and detail == "gang":
            return self.live.names.gang(number)
        return super().name_for(detail, number)
