"""From an interaction to its handler, and from the handler's reply back to Discord."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.battles import requests
from bot.battles.handlers import challenges, corrections, play, readiness, reports
from bot.battles.referee import Referee
from bot.chat.context import Context, Handlers
from bot.chat.custom_ids import CustomId
from bot.chat.failures import report_failure
from bot.chat.invite import invite_link
from bot.chat.message import Reply
from bot.chat.sending.channels import Channels
from bot.chat.sending.layout import long_menu_form
from bot.gangs import handlers as gangs
from bot.gangs.importing import handlers as imports
from bot.server import forgetting, rolling
from bot.server import handlers as server
from rules.engine.actions import Request
from rules.refusal import Refusal

Work = Callable[[Context], Awaitable[Reply | None]]

REMEMBERED_INTERACTIONS = 10_000
# Each call to Discord holds some 100 kB until it is done. Even at 300 ms a call, this many lanes
# get 500 answers out within the deadline.
ANSWERS_AT_ONCE = 64
TIDYING_AT_ONCE = 16

_HANDLERS: Handlers = {
    Request: play.play,
    requests.Screen: play.show,
    requests.ShowMap: play.show_map,
    requests.ShowRewards: reports.show_rewards,
    **corrections.HANDLERS,
    requests.SendReport: reports.send_report,
    **challenges.HANDLERS,
    **readiness.HANDLERS,
    **rolling.HANDLERS,
    **gangs.HANDLERS,
    **imports.HANDLERS,
    requests.ShowHelp: server.show_help,
    requests.ForgetMe: forgetting.forget_me,
}


async def handle(context: Context, request: Request) -> Reply | None:
    """Run a request's handler, or that of its nearest base: any action of the rules is played."""
    handler = next(_HANDLERS[kind] for kind in type(request).__mro__ if kind in _HANDLERS)
    return await handler(context, request)


async def follow_control(context: Context) -> Reply | None:
    """The work behind any button, menu or form."""
    data: dict[str, Any] = dict(context.interaction.data or {})
    address = CustomId.decode(data["custom_id"])
    context.battle, context.prompt = address.battle, address.prompt
    reply = await handle(context, address.request(data))
    return long_menu_form(reply, address.long_menu) if address.long_menu and reply else reply


class Dispatcher:
    def __init__(self, referee: Referee, channels: Channels) -> None:
        self.referee = referee
        self._channels = channels
        self._seen: dict[int, None] = {}
        self._serving: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self._answering = asyncio.Semaphore(ANSWERS_AT_ONCE)
        self._tidying = asyncio.Semaphore(TIDYING_AT_ONCE)

    def context(self, interaction: discord.Interaction) -> Context:
        return Context(interaction, self.referee, self._channels, self._answering)

    def is_new(self, interaction: discord.Interaction) -> bool:
        """Discord can deliver an interaction twice, and discord.py then runs it twice."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            del self._seen[next(iter(self._seen))]
        return True

    async def serve(self, interaction: discord.Interaction, work: Work) -> None:
        """Do the work and answer, whatever happens."""
        if task := asyncio.current_task():
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        context = self.context(interaction)
        try:
            if self._stopping:  # there may be no time left to show what it did
                raise Refusal("The referee is stopping, so nothing was saved. Try again shortly.")
            _require_membership(interaction)
            if (reply := await work(context)) is not None:
                await context.reply(reply)
        except Exception as error:
            await report_failure(context, error)
        finally:
            context.responder.close()
        while context.afterwards:
            async with self._tidying:
                await context.afterwards.pop(0)()

    async def finish(self, patience: float) -> None:
        """Refuse new work, and let the answers that are under way go out."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._serving:
                    await asyncio.wait(self._serving)


def _require_membership(interaction: discord.Interaction) -> None:
    if interaction.guild_id is None:
        raise Refusal("The referee works only in a server. Use a channel there.")
    # Data is erased some time after the bot is found to be out of a server, so it must be in.
    if interaction.client.is_ready() and not interaction.client.get_guild(interaction.guild_id):
        raise Refusal(
            "The referee is not a member of this server. Someone with Manage Server can add it: "
            f"<{invite_link(interaction.client)}>"
        )
