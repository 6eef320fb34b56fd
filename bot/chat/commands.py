"""Turning a function of a `Context` into what discord.py expects."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from bot.chat.context import Context
from bot.chat.message import Reply
from bot.chat.picker import Interaction, Unread

P = ParamSpec("P")


def served(
    command: Callable[Concatenate[Context, P], Awaitable[Reply | None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """The command goes through the router, like a button. Its docstring describes it."""

    @wraps(command)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        async def work(context: Context) -> Reply | None:
            for name, sent in options.items():
                if isinstance(sent, Unread):
                    options[name] = await sent.picker.read(context, sent.typed)
            return await command(context, *args, **options)

        await interaction.client.dispatcher.serve(interaction, work)

    return callback
