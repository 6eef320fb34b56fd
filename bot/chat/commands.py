"""Slash commands. Each reads its options and returns a request, as a button would."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeAlias

import discord
from discord import app_commands

from bot.chat.autocomplete import Unread
from bot.chat.context import Context
from bot.chat.dispatch import C, dispatcher_of
from rules.engine.actions import Request
from rules.refusal import Refusal

P = ParamSpec("P")
Command: TypeAlias = (
    app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu
)


def dispatched(
    command: Callable[Concatenate[C, P], Awaitable[Request]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make it a callback for discord.py, which takes the description from its docstring."""

    @wraps(command)
    async def callback(
        interaction: discord.Interaction, /, *args: P.args, **options: P.kwargs
    ) -> None:
        async def read(context: C) -> Request:
            for name, sent in options.items():
                if isinstance(sent, Unread):
                    options[name] = await sent.option.read(context, sent.typed)
            return await command(context, *args, **options)

        await dispatcher_of(interaction).dispatch(interaction, read)

    return callback


def given(**options: object) -> dict[str, object]:
    """The options that the player filled in."""
    return {name: value for name, value in options.items() if value is not None}


class Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return dispatcher_of(interaction).is_new(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """What failed before a command could run goes to the same handler as the rest."""

        async def fail(context: Context) -> NoReturn:
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal("That command has changed. Restart Discord, and try again.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await dispatcher_of(interaction).dispatch(interaction, fail)
