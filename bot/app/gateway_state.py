"""Where the referee reads the gateway's events otherwise than discord.py would."""

from typing import TYPE_CHECKING, Any

from discord.state import AutoShardedConnectionState

from bot.chat.tapped import with_tapped

if TYPE_CHECKING:
    from discord.types.gateway import ReadyEvent


class GatewayState(AutoShardedConnectionState[Any]):
    def parse_ready(self, data: "ReadyEvent") -> None:
        """Drop the shard's servers that a new session does not list, as discord.py does not.

        No event tells of a removal between two sessions. A server that is down is still listed.
        """
        shard = data["shard"][0]
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(self.guilds):
            if guild.shard_id == shard and guild.id not in listed:
                self._remove_guild(guild)
        super().parse_ready(data)

    def parse_interaction_create(self, data: Any) -> None:
        super().parse_interaction_create(with_tapped(data))  # type: ignore[arg-type]
