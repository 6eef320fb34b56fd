"""The one way to suggest an option's values and to read what comes back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

import discord
from discord import AppCommandOptionType, app_commands

from bot.chat.context import Context
from bot.chat.matching import Candidates
from bot.chat.sending.layout import OPTIONS_IN_MENU
from rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.app.client import RefereeClient

T = TypeVar("T")
Interaction: TypeAlias = discord.Interaction["RefereeClient"]
LONGEST_TEXT = 200


class Picker(app_commands.Transformer["RefereeClient"], Generic[T]):
    """Declare an option as `Annotated[T, Picker(candidates)]`, and the command is given a `T`.

    A suggestion's value is its label, because Discord sends the label in place of the value once
    a command has been pasted, or its player has looked at another channel.
    """

    def __init__(self, candidates: Callable[[Context], Awaitable[Candidates[T]]]) -> None:
        self._candidates = candidates

    @property
    def max_value(self) -> int | None:
        return LONGEST_TEXT

    def value_of(self, label: str) -> str | int:
        return label

    async def autocomplete(
        self, interaction: Interaction, typed: str | float, /
    ) -> list[app_commands.Choice[Any]]:
        context = interaction.client.dispatcher.context(interaction)
        context.responder.close()  # autocomplete cannot be deferred
        try:
            labels = (await self._candidates(context)).suggestions(str(typed))
        except Refusal:
            return []
        return [
            app_commands.Choice(name=label, value=self.value_of(label))
            for label in labels[:OPTIONS_IN_MENU]
        ]

    async def transform(self, interaction: Interaction, sent: str | int, /) -> "Unread[T]":
        return Unread(self, str(sent))

    async def read(self, context: Context, typed: str) -> T:
        return (await self._candidates(context)).meant_by(typed)

    async def peek(self, context: Context, option: str) -> T | None:
        """What this option holds so far, if that is clear, for another that depends on it."""
        typed = getattr(context.interaction.namespace, option)
        try:
            return await self.read(context, str(typed)) if typed else None
        except Refusal:
            return None


class NumberPicker(Picker[int]):
    """For an option that Discord holds to whole numbers. So each name must be one too."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.integer

    @property
    def max_value(self) -> None:
        return None

    def value_of(self, label: str) -> int:
        return int(label)


@dataclass(frozen=True)
class Unread(Generic[T]):
    """An option as it was sent. Reading it can be slow or refused, so waits for the router."""

    picker: Picker[T]
    typed: str
