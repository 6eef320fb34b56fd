"""From an interaction to its handler, and from the handler's reply back to Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

import discord

from bot.chat.context import Context
from bot.chat.custom_ids import CustomId, Unreadable
from bot.chat.failures import report_failure
from bot.chat.invite import invite_link
from bot.chat.message import Reply
from rules.engine.actions import Request
from rules.refusal import Refusal

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Context)

Handler = Callable[[C, Any], Awaitable[Reply | None]]
"""Does what a request asks. It returns the reply, or None if it has answered already."""
Handlers = Mapping[type[Request], Handler[C]]

REMEMBERED_INTERACTIONS = 10_000
# Each call to Discord holds some 100 kB until it is done. Even at 300 ms a call, this many lanes
# get 500 answers out within the deadline.
ANSWERS_AT_ONCE = 64
TIDYING_AT_ONCE = 16


class Dispatcher(Generic[C]):
    def __init__(
        self,
        handlers: Handlers[C],
        new_context: Callable[[discord.Interaction, asyncio.Semaphore], C],
        if_unreadable: Request,
        after_transaction: Callable[[int], None],
    ) -> None:
        """`if_unreadable` is what a control asks for when this release cannot read its id.

        `after_transaction` is told the server of an interaction that committed one, once answered.
        """
        self._handlers = handlers
        self._new_context = new_context
        self._if_unreadable = if_unreadable
        self._after_transaction = after_transaction
        self._seen: dict[int, None] = {}
        self._serving: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self._answering = asyncio.Semaphore(ANSWERS_AT_ONCE)
        self._tidying = asyncio.Semaphore(TIDYING_AT_ONCE)

    def context(self, interaction: discord.Interaction) -> C:
        return self._new_context(interaction, self._answering)

    @property
    def is_busy(self) -> bool:
        """Whether more than one interaction is under way."""
        return len(self._serving) > 1

    def is_new(self, interaction: discord.Interaction) -> bool:
        """Discord can deliver an interaction twice, and discord.py then runs it twice."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            del self._seen[next(iter(self._seen))]
        return True

    async def dispatch(
        self, interaction: discord.Interaction, read: Callable[[C], Awaitable[Request]]
    ) -> None:
        """Read an interaction's request, run its handler and answer, whatever happens."""
        if task := asyncio.current_task():
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        context = self.context(interaction)
        try:
            if self._stopping:  # there may be no time left to show what it did
                raise Refusal("The referee is stopping, so nothing was saved. Try again shortly.")
            _require_membership(interaction)
            request = await read(context)
            if (reply := await self._handler(request)(context, request)) is not None:
                await context.reply(reply)
        except Exception as error:
            await report_failure(context, error)
        finally:
            context.responder.close()
        if context.writer.transacted:
            self._after_transaction(context.owner.server)
        async with context.responder.lane:
            pass  # tidying lets the answers that are waiting go first
        while context.afterwards:
            try:
                async with self._tidying:
                    await context.afterwards.pop(0)()
            except Exception:  # the answer stands, and must not be followed by a failure
                log.exception("Could not finish what follows an answer")

    async def read_control(self, context: C) -> Request:
        """The request of a button, a menu or a form."""
        data: dict[str, Any] = dict(context.interaction.data or {})
        try:
            address = CustomId.decode(data["custom_id"])
            request = address.request(data)
        except Unreadable:
            log.info("Could not read a control for %s", data["custom_id"].partition("|")[0])
            return self._if_unreadable
        context.battle, context.prompt = address.battle, address.prompt
        context.long_menu = address.long_menu
        return request

    async def finish(self, patience: float) -> None:
        """Refuse new work, and let the answers that are under way go out."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._serving:
                    await asyncio.wait(self._serving)

    def _handler(self, request: Request) -> Handler[C]:
        """Its own, or that of its nearest base. So one handler plays every action of the rules."""
        kind = next(kind for kind in type(request).__mro__ if kind in self._handlers)
        return self._handlers[kind]


def dispatcher_of(interaction: discord.Interaction[Any]) -> Dispatcher[Any]:
    """discord.py gives a command nothing but its interaction, so the client holds this."""
    dispatcher: Dispatcher[Any] = interaction.client.dispatcher
    return dispatcher


def _require_membership(interaction: discord.Interaction) -> None:
    if interaction.guild_id is None:
        raise Refusal("The referee works only in a server. Use a channel there.")
    # Data is erased some time after the bot is found to be out of a server, so it must be in.
    if interaction.client.is_ready() and not interaction.client.get_guild(interaction.guild_id):
        raise Refusal(
            "The referee is not a member of this server. Someone with Manage Server can add it: "
            f"<{invite_link(interaction.client)}>"
        )
