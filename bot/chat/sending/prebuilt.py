"""Discord's JSON, dressed as the objects that discord.py's methods take.

Its own items cost more to build than an action does to decide, and would only be turned into JSON.
A view or a modal counts as finished from the start, so that discord.py does not store it.
"""

from typing import Any

import discord
from discord import ui

Json = dict[str, Any]


class PrebuiltEmbed(discord.Embed):
    def __init__(self, embed: Json) -> None:
        super().__init__()
        self._json = embed

    def to_dict(self) -> Any:
        return self._json


class PrebuiltView(ui.View):
    """It has no state of a view's, and answers all that discord.py asks of one that it sends."""

    timeout = None

    def __init__(self, rows: list[Json]) -> None:
        self._rows = rows

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[Json]:
        return self._rows


class PrebuiltModal(ui.Modal):
    def __init__(self, title: str, custom_id: str, components: list[Json]) -> None:
        super().__init__(title=title, custom_id=custom_id)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components
