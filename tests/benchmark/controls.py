"""Finding buttons and menus by the request in their custom id, whatever their labels say."""

from dataclasses import dataclass

from discord import ButtonStyle

import bot.app.features  # noqa: F401 - an id decodes only once its request has been imported
from bot.chat.custom_ids import CustomId
from tests.standin import Message


@dataclass(frozen=True)
class Control:
    message: Message
    payload: dict

    @property
    def custom_id(self):
        return self.payload["custom_id"]

    @property
    def route(self):
        return CustomId.decode(self.custom_id)

    @property
    def is_primary(self):
        return self.payload.get("style") == ButtonStyle.primary.value

    @property
    def values(self):
        return values_of(self.payload)


def values_of(menu):
    return [option["value"] for option in menu.get("options", ())]


def controls(*messages):
    return [Control(message, payload) for message in messages for payload in message.controls]


def find(kind, *messages):
    """The first button, or else menu, that asks for this kind of request. None if there is none."""
    found = (each for each in controls(*messages) if each.route.kind is kind)
    return min(found, key=lambda each: bool(each.values), default=None)


def by_fighter(kind, message):
    """A list of names' buttons, by the fighter that each is for."""
    buttons = (each for each in controls(message) if each.route.kind is kind and not each.values)
    return {each.route.fields["fighters"][0]: each for each in buttons}
