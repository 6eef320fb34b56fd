"""Servers and their roles."""

from dataclasses import dataclass, field

from discord import ChannelType, Permissions

from tests.standin.channels import Channel
from tests.standin.identity import APPLICATION, BOT_USER, snowflake
from tests.standin.players import Player


@dataclass
class Role:
    name: str
    permissions: Permissions = field(default_factory=Permissions.none)
    id: int = field(default_factory=snowflake)

    def payload(self):
        return {"id": str(self.id), "name": self.name, "permissions": str(self.permissions.value)}

    def resolved(self, standin):
        return {"roles": self.payload()}


class Guild:
    def __init__(self, standin, name, shard):
        self.id = snowflake(shard, standin.gateway.shards)
        self.standin, self.name, self.shard = standin, name, shard
        self.has_bot = True
        self.available = True
        self.channels = []
        self.players = []
        everyone = Permissions(view_channel=True, send_messages=True, use_application_commands=True)
        self.everyone = Role("@everyone", everyone, self.id)
        self.roles = [self.everyone]

    def add_channel(self, name="table"):
        return self._add(Channel(self, name, ChannelType.text))

    def add_forum(self, name="battles"):
        return self._add(Channel(self, name, ChannelType.forum))

    def add_thread(self, parent, name="battle", *, private=False):
        """A thread in a text channel, or a post in a forum. The bot is not in a private one."""
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        return self._add(Channel(self, name, kind, parent))

    def add_role(self, name, **permissions):
        role = Role(name, Permissions(**permissions))
        self.roles.append(role)
        self.dispatch("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role.payload()})
        return role

    def add_player(self, name, *, roles=(), permissions=None, user_id=None):
        own = permissions or Permissions.none()
        self.players.append(Player(self, name, user_id or snowflake(), list(roles), own))
        return self.players[-1]

    def send_members(self, request):
        """Answer the bot's request for members by id. During an outage there is no answer."""
        wanted = set(map(int, request["user_ids"]))
        members = [each.payload() for each in self.players if each.id in wanted]
        chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": request["nonce"]}
        if self.available:
            self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"guild_id": str(self.id)})

    def go_down(self):
        """An outage at Discord. The bot is still a member."""
        self.available = False
        self.dispatch("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def dispatch(self, event, payload):
        self.standin.gateway.dispatch(self.shard, event, payload)

    def payload(self):
        live = [channel for channel in self.channels if not (channel.deleted or channel.archived)]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": APPLICATION["owner"]["id"],
            "member_count": 1,
            "members": [{"user": BOT_USER, "roles": [], "flags": 0}],
            "roles": [role.payload() for role in self.roles],
            "channels": [channel.payload() for channel in live if not channel.parent],
            "threads": [
                channel.payload() for channel in live if channel.parent and channel.has_bot
            ],
        }

    def _add(self, channel):
        self.channels.append(channel)
        self.standin.channels[channel.id] = channel
        channel.announce("CREATE")
        return channel
