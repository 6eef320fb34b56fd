"""Text channels, forums and threads: what they hold, and what the bot may do in them."""

from discord import ChannelType, Permissions

from tests.standin.errors import error
from tests.standin.identity import BOT_ID, snowflake, timestamp
from tests.standin.messages import SILENT, Message


class Channel:
    def __init__(self, guild, name, kind, parent=None):
        self.id = snowflake()
        self.guild, self.name, self.kind, self.parent = guild, name, kind, parent
        self.bot_permissions = Permissions(
            view_channel=True,
            send_messages=True,
            send_messages_in_threads=True,
            embed_links=True,
            attach_files=True,
        )
        self.archived = self.deleted = False
        self.has_bot = kind is not ChannelType.private_thread
        self.latest_interaction = None
        self._messages = {}
        self._by_nonce = {}

    @property
    def messages(self):
        return self.seen_by(None)

    @property
    def is_open_to_bot(self):
        return self.guild.has_bot and self.has_bot and self.bot_permissions.view_channel

    def seen_by(self, player):
        return [
            message
            for message in self._messages.values()
            if not message.deleted and message.private_to in (None, player)
        ]

    def hide(self):
        self.bot_permissions = Permissions.none()

    def add_bot(self):
        """To a private thread, as a mention does and a slash command does not."""
        self.has_bot = True
        self.announce("CREATE")

    def archive(self, archived=True):
        """Unlike on Discord a new message does not reopen it, so the edit that follows fails."""
        self.archived = archived
        self.announce("UPDATE")

    def delete(self):
        for thread in self.guild.channels:
            if thread.parent is self:
                thread.deleted = True
        self.deleted = True
        self.announce("DELETE")

    def announce(self, change):
        if self.has_bot:
            kind = "THREAD" if self.parent else "CHANNEL"
            self.guild.dispatch(f"{kind}_{change}", self.payload())

    def check_exists(self):
        if self.deleted:
            raise error(10003)

    def check_access(self):
        """Channel routes need this; answers to an interaction do not."""
        self.check_exists()
        if not self.is_open_to_bot:
            raise error(50001)

    def add(self, message):
        self.check_exists()
        self._messages[message.id] = message

    def find(self, message_id, reader=None):
        self.check_exists()
        message = self._messages.get(message_id)
        if message is None or message.deleted or message.private_to not in (None, reader):
            raise error(10008)
        return message

    def find_to_change(self, message_id, reader=None):
        message = self.find(message_id, reader)
        if self.archived and not message.private_to:
            raise error(50083)
        return message

    def send(self, body, files):
        may = self.bot_permissions
        if (
            not (may.send_messages_in_threads if self.parent else may.send_messages)
            or (body.get("embeds") and not may.embed_links)
            or (files and not may.attach_files)
        ):
            raise error(50013)
        nonce = str(body.get("nonce", ""))
        if len(nonce) > 25:
            raise error(50035, "(nonce is over 25)")
        if body.get("enforce_nonce") and nonce in self._by_nonce:
            return self._by_nonce[nonce]
        message = Message(self, silent=bool(body.get("flags", 0) & SILENT))
        message.write(body, files)
        self.add(message)
        self._by_nonce[nonce] = message
        if self.latest_interaction:
            self.latest_interaction.credit(message)
        return message

    def payload(self):
        payload = {
            "id": str(self.id),
            "guild_id": str(self.guild.id),
            "type": self.kind.value,
            "name": self.name,
        }
        if not self.parent:
            return payload | {"position": 0, "permission_overwrites": []}
        return payload | {
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": len(self._messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(self.id),
            },
        }
