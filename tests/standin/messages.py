"""The bot's messages, and files in either direction."""

import mimetypes
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from tests.standin import limits
from tests.standin.identity import BOT_USER, snowflake, timestamp

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
LOCK_SCREEN = 100
"""Characters of a message that its notification shows. An estimate: phones differ."""


def _mentions(text):
    return {int(each) for each in re.findall(r"<@(\d+)>", text)}


def _pinged(content, allowed):
    if allowed is None or "users" in allowed.get("parse", ()):
        return _mentions(content)
    return _mentions(content) & {int(each) for each in allowed.get("users", ())}


@dataclass
class Attachment:
    filename: str
    data: bytes = field(repr=False)
    id: int = field(default_factory=snowflake)

    def _names(self):
        """Discord takes the spaces out of a name, and gives the old one less its extension."""
        if " " not in self.filename:
            return {"filename": self.filename}
        return {"filename": self.filename.replace(" ", "_"), "title": Path(self.filename).stem}

    def publish(self, standin):
        """Make the file downloadable, and describe it."""
        standin.attachments[self.id] = self
        url = f"{standin.url}/attachments/{self.id}"
        return {
            "id": str(self.id),
            **self._names(),
            "content_type": mimetypes.guess_type(self.filename)[0],
            "size": len(self.data),
            "url": url,
            "proxy_url": url,
        }

    def resolved(self, standin):
        return {"attachments": self.publish(standin)}


@dataclass(eq=False)
class Message:
    channel: object = field(repr=False)
    private_to: object = None  # the one player who sees an ephemeral message
    id: int = field(default_factory=snowflake)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: list = field(default_factory=list)
    loading: bool = False  # "thinking…", after a defer
    deleted: bool = False
    reply_to: object = field(default=None, repr=False)  # the message quoted above it
    silent: bool = False  # it notifies nobody
    notifications: dict | None = field(default=None, repr=False)  # None until it is sent
    pinged: set = field(default_factory=set, repr=False)
    picks: dict | None = field(default_factory=dict, repr=False)  # by player and menu

    @property
    def controls(self):
        """The buttons and menus, out of their rows."""
        return [control for row in self.components for control in row["components"]]

    @property
    def embed_texts(self):
        texts = []
        for embed in self.embeds:
            texts += [embed.get("author", {}).get("name"), embed.get("title")]
            texts.append(embed.get("description"))
            texts += [part[key] for part in embed.get("fields", []) for key in ("name", "value")]
            texts.append(embed.get("footer", {}).get("text"))
        return [text for text in texts if text]

    @property
    def text(self):
        return "\n".join([self.content, *self.embed_texts]).strip()

    @property
    def raw_ids(self):
        return _mentions(self.text) - self.pinged

    def snapshot(self):
        """The message as it is now, as any number of slow clients go on showing it."""
        return replace(self, picks=None)

    def shown(self, *, link_previews):
        """Its words as a player sees them. With link previews off, Discord hides every embed."""
        return self.text if link_previews else self.content

    def pick(self, player, menu, values):
        """A menu keeps its pick until the message is edited, and sends only a change."""
        if self.picks is None:
            return
        if self.picks.get((player, menu)) == values:
            raise ValueError(f"{menu} still shows {values}, so the pick sends nothing")
        self.picks[player, menu] = values

    def delete(self):
        self.deleted = True

    def write(self, body, files):
        """Apply a send or an edit, whole or not at all. What the body omits is kept."""
        draft = self.snapshot()
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                setattr(draft, key, body[key] or empty)
        if "attachments" in body:
            kept = {int(attachment["id"]) for attachment in body["attachments"]}
            draft.files = [file for file in self.files if file.id in kept]
        draft.files = [*draft.files, *files]
        if "content" in body:
            draft.pinged = _pinged(draft.content, body.get("allowed_mentions"))
        if self.notifications is None:  # an edit notifies nobody
            draft.notifications = dict.fromkeys(draft.pinged, draft.content[:LOCK_SCREEN])
        draft.loading, draft.picks = False, {}
        limits.check_message(draft)
        vars(self).update(vars(draft))

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT_USER,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [file.publish(self.channel.guild.standin) for file in self.files],
            "flags": (EPHEMERAL if self.private_to else 0) | (LOADING if self.loading else 0),
            "timestamp": timestamp(self.id),
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
        }
