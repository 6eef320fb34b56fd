"""The message that a control was on, as far as the referee needs it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import discord

_KEY = "tapped"


class Tapped(NamedTuple):
    id: int
    text: str
    is_private: bool
    has_card: bool
    has_controls: bool

    @property
    def is_panel(self) -> bool:
        return self.has_card and self.has_controls and not self.is_private


def with_tapped(event: Mapping[str, Any]) -> dict[str, Any]:
    """An interaction's event, with a `Tapped` for the message that discord.py would parse."""
    rest = dict(event)
    if message := rest.pop("message", None):
        tapped = Tapped(
            int(message["id"]),
            message["content"],
            is_private=bool(message.get("flags", 0) & discord.MessageFlags.ephemeral.flag),
            has_card=bool(message.get("embeds")),
            has_controls=bool(message.get("components")),
        )
        rest["data"] = {**event["data"], _KEY: tapped}
    return rest


def tapped_in(interaction: discord.Interaction) -> Tapped | None:
    """Use it in place of `interaction.message`, which is always None."""
    data: Mapping[str, Any] = interaction.data or {}
    return data.get(_KEY)
