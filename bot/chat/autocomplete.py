"""The one way to suggest an option's values and to read what comes back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import discord
from discord import AppCommandOptionType, app_commands

from bot.chat.context import Context
from bot.chat.dispatch import C, dispatcher_of
from bot.chat.matching import Candidates
from bot.chat.sending.layout import OPTIONS_IN_MENU
from rules.refusal import Refusal

T = TypeVar("T")
LONGEST_TEXT = 200


class Autocomplete(app_commands.Transformer, Generic[T]):
    """Declare an option as `Annotated[T, Autocomplete(candidates)]`, and the command gets a `T`.

    A suggestion's value is its label, because Discord sends the label in place of the value once
    a command has been pasted, or its player has looked at another channel.
    """

    def __init__(self, candidates: Callable[[C], Awaitable[Candidates[T]]]) -> None:
        self._candidates: Callable[[Any], Awaitable[Candidates[T]]] = candidates

    @property
    def max_value(self) -> int | None:
        return LONGEST_TEXT

    def value_of(self, label: str) -> str | int:
        return label

    async def autocomplete(
        self, interaction: discord.Interaction, typed: str | float, /
    ) -> list[app_commands.Choice[Any]]:
        context = dispatcher_of(interaction).context(interaction)
        context.responder.close()  # autocomplete cannot be deferred
        try:
            labels = (await self._candidates(context)).suggestions(str(typed))
        except Refusal:
            return []
        return [
            app_commands.Choice(name=label, value=self.value_of(label))
            for label in labels[:OPTIONS_IN_MENU]
        ]

    async def transform(self, interaction: discord.Interaction, sent: str | int, /) -> "Unread[T]":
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


class NumberAutocomplete(Autocomplete[int]):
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
    """An option as it was sent. Reading it can be slow or refused, so waits for the dispatcher."""

    option: Autocomplete[T]
    typed: str
