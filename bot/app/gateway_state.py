"""discord.py's cache of servers, kept true across a new gateway session."""

from typing import TYPE_CHECKING, Any

from discord.state import AutoShardedConnectionState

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
