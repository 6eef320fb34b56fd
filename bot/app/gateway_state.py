"""Where the referee reads the gateway's events otherwise than discord.py would."""

from typing import TYPE_CHECKING, Any

from discord import ComponentType
from discord.state import AutoShardedConnectionState

if TYPE_CHECKING:
    from discord.types.gateway import ReadyEvent

_READ = ("id", "type", "content", "flags")
_STUBS = {
    "components": [{"type": ComponentType.action_row.value, "components": []}],
    "embeds": [{"type": "rich"}],
}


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
        """Read little of the tapped message: of its controls and embeds, only if it has any."""
        if tapped := data.get("message"):
            stubs = {part: stub for part, stub in _STUBS.items() if tapped.get(part)}
            data["message"] = {part: tapped[part] for part in _READ if part in tapped} | stubs
        super().parse_interaction_create(data)
