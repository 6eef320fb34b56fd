"""Both gangs' sheets are in the channel and look alike, so a player will tap the other's."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.chat.dispatch import Handler
from bot.chat.message import Message, Reply
from bot.chat.text import escape
from bot.gangs import saved_gangs
from bot.gangs.access import may_act_for
from bot.gangs.requests import ShowAgenda
from bot.post_battle import agendas, display
from bot.post_battle.agenda import Agenda
from bot.post_battle.requests import ShowCaptive, StepRequest
from bot.records.gangs import SavedGang
from bot.storage import gangs


def redirecting(handler: Handler[Context]) -> Handler[Context]:
    """The handler, except that a tap on another player's sheet shows the caller their own."""
    return partial(_redirect, handler)


async def _redirect(
    handler: Handler[Context], context: Context, request: ShowAgenda | ShowCaptive | StepRequest
) -> Reply | None:
    async with context.database.read() as connection:
        tapped = await gangs.find_gang(connection, context.owner.server, request.gang)
        if tapped and not await may_act_for(connection, context, tapped):
            return _answer(tapped, await _own(connection, context, tapped))
    return await handler(context, request)


async def _own(connection: AsyncConnection, context: Context, tapped: SavedGang) -> Agenda | None:
    """That of the caller's gang in the same battle, or else of the one that they need not name."""
    owned = await gangs.gangs_of(connection, context.owner)
    if battle := (await agendas.load(connection, tapped)).sequence.battle:
        for each in owned:
            if (agenda := await agendas.load(connection, each)).sequence.battle == battle:
                return agenda
    usual = saved_gangs.default(owned)
    return await agendas.load(connection, usual) if usual else None


def _answer(tapped: SavedGang, own: Agenda | None) -> Reply:
    whose = f"That sheet is not yours: it is for **{escape(tapped.name)}**."
    if own is None:
        return Message(whose)
    return display.prompt(own, public=False, above=[f"{whose} Here is your own."])
