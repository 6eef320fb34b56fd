"""Turning a function of a `Call` into what discord.py expects."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from bot.chat.context import Call
from bot.chat.message import Reply
from bot.chat.picker import Interaction, Unread

P = ParamSpec("P")


def served(
    command: Callable[Concatenate[Call, P], Awaitable[Reply | None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """The command goes through the router, like a button. Its docstring describes it."""

    @wraps(command)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        async def work(call: Call) -> Reply | None:
            for name, sent in options.items():
                if isinstance(sent, Unread):
                    options[name] = await sent.picker.read(call, sent.typed)
            return await command(call, *args, **options)

        await interaction.client.router.serve(interaction, work)

    return callback
