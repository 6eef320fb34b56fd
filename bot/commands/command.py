"""Turning a function of a `Call` into what discord.py expects."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from itertools import islice
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias

import discord
from discord import app_commands

from bot.call import Call
from bot.display.message import Reply
from bot.display.text import shorten
from bot.transport.layout import OPTIONS_IN_MENU
from rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.client import RefereeClient

P = ParamSpec("P")
Interaction: TypeAlias = discord.Interaction["RefereeClient"]
Suggest = Callable[[Call, str], Awaitable[Iterable[tuple[str, Any]]]]
"""Gives pairs of a label and a value for what has been typed so far."""


def served(
    command: Callable[Concatenate[Call, P], Awaitable[Reply | None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """The command goes through the router, like a button. Its docstring describes it."""

    @wraps(command)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        await interaction.client.router.serve(
            interaction, lambda call: command(call, *args, **options)
        )

    return callback


def suggesting(
    suggest: Suggest,
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]]:
    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[Any]]:
        call = interaction.client.router.call(interaction)
        call.responder.close()  # autocomplete cannot be deferred
        try:
            found = islice(await suggest(call, typed), OPTIONS_IN_MENU)
            return [
                app_commands.Choice(name=shorten(label, 100), value=value) for label, value in found
            ]
        except Refusal:
            return []

    return autocomplete
