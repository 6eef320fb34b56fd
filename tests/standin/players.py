"""Members of a guild, and the things that they can send."""

from dataclasses import dataclass, field

from discord import ButtonStyle, Permissions

from tests.standin.identity import timestamp, user_payload
from tests.standin.inputs import Inputs, named
from tests.standin.interactions import Interaction
from tests.standin.messages import Message


@dataclass(eq=False)
class Player:
    guild: object = field(repr=False)
    name: str
    id: int
    roles: list = field(repr=False)
    permissions: Permissions = field(repr=False)  # beyond those of their roles

    def command(self, channel, path, /, **options):
        return self._send(channel, *self._inputs().command(path, options))

    def message_command(self, channel, name, file):
        """Pick a command from the menu of a message of theirs that holds this file."""
        message = Message(channel).payload() | {"author": user_payload(self.id, self.name)}
        return self._send(channel, *self._inputs().message_command(name, message, file))

    def autocomplete(self, channel, path, focused, typed="", /, **options):
        values = options | {focused: typed}
        return self._send(channel, *self._inputs().command(path, values, focused))

    def click(self, message, button=None):
        if button is None:
            control = named(ButtonStyle.primary.value, message.controls, "style")
        else:
            control = named(button, message.controls, "label", "custom_id")
        return self._send(message.channel, *self._inputs().component(control), message)

    def pick(self, message, menu, *options):
        control = named(menu, message.controls, "placeholder", "custom_id")
        kind, data = self._inputs().component(control, options)
        message.pick(self, control["custom_id"], data["values"])
        return self._send(message.channel, kind, data, message)

    def say(self, channel):
        """Chat. The bot is never given the words, so there are none."""
        if channel.is_open_to_bot:
            author = {"author": user_payload(self.id, self.name), "guild_id": str(self.guild.id)}
            self.guild.dispatch("MESSAGE_CREATE", Message(channel).payload() | author)

    def submit(self, opener, values=None):
        """Send the form that `opener` was answered with. Fields not named keep their defaults."""
        kind, data = self._inputs().form(opener.form, values or {})
        return self._send(opener.channel, kind, data, opener.source)

    def payload(self):
        permissions = self.permissions
        for role in (self.guild.everyone, *self.roles):
            permissions = permissions | role.permissions
        if permissions.administrator:
            permissions = Permissions.all()
        return {
            "user": user_payload(self.id, self.name),
            "roles": [str(role.id) for role in self.roles],
            "permissions": str(permissions.value),
            "joined_at": timestamp(self.id),
            "flags": 0,
        }

    def resolved(self, standin):
        member = self.payload()
        return {"users": member.pop("user"), "members": member}

    def _inputs(self):
        return Inputs(self.guild.standin)

    def _send(self, channel, kind, data, source=None):
        if channel.guild is not self.guild or (source and source.private_to not in (None, self)):
            raise ValueError(f"{self.name} cannot see that")
        interaction = Interaction(self, channel, kind, source)
        self.guild.standin.interactions[interaction.token] = interaction
        channel.latest_interaction = interaction
        self.guild.dispatch("INTERACTION_CREATE", interaction.payload(data))
        return interaction
