"""Who may reach a saved gang: its owner, an arbitrator of its server, and nobody else."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.chat.sending.layout import OPTIONS_IN_MENU
from bot.gangs import saved_gangs
from bot.records.gangs import Cause, SavedGang
from bot.storage import gangs
from rules.gangs import Gang
from rules.names import name_key
from rules.refusal import Refusal

MOST_LOOKED_THROUGH = 100
_MATCHES = OPTIONS_IN_MENU + 1
"""One more than is suggested, in case the last suggestion has a namesake."""


async def reach(connection: AsyncConnection, context: Context, gang: int) -> SavedGang:
    """The gang with this id. A change must reach it in the transaction that saves it."""
    saved = await gangs.find_gang(connection, context.owner.server, gang)
    if saved is None or not await may_act_for(connection, context, saved):
        raise Refusal(saved_gangs.NOT_YOURS)
    return saved


async def may_act_for(connection: AsyncConnection, context: Context, saved: SavedGang) -> bool:
    if saved.owner == context.owner:
        return True
    return await context.arbitrates(connection)


async def require_no_escape(
    connection: AsyncConnection, context: Context, saved: SavedGang, gang: Gang, cause: Cause
) -> None:
    """For an edit. Only an arbitrator's may take a captive from the gang that holds them."""
    held = await saved_gangs.held_after(connection, saved, gang, cause)
    freed = [captive for captive, now in held if now is None]
    if freed and not await context.arbitrates(connection):
        raise Refusal(
            "{name} is held by {captor}, so nothing was saved. Tap After the battle on /gang show "
            "and pick the captive, for a release, a ransom or a rescue. Or ask an arbitrator.",
            name=freed[0].fighter.name,
            captor=freed[0].captor.name,
        )


async def others_fighting(context: Context) -> list[SavedGang]:
    """For an arbitrator, the other players' gangs that are in a battle."""
    async with context.database.read() as connection:
        if not await context.arbitrates(connection):
            return []
        fighting = await gangs.gangs_fighting(connection, context.owner.server)
    return [each for each in fighting if each.owner != context.owner]


async def within_reach(context: Context, typed: str, number: int | None) -> list[SavedGang]:
    """The caller's own gangs and, for an arbitrator, that of this number and the best matches."""
    server = context.owner.server
    async with context.database.read() as connection:
        found = await gangs.gangs_of(connection, context.owner)
        if await context.arbitrates(connection):
            if number and (numbered := await gangs.find_gang(connection, server, number)):
                found.append(numbered)
            found += await gangs.gangs_matching(connection, server, name_key(typed), _MATCHES)
    return list({each.id: each for each in found}.values())


async def everyones(context: Context) -> list[SavedGang]:
    """For an arbitrator, all the server's gangs, if they are few enough to look through."""
    async with context.database.read() as connection:
        if not await context.arbitrates(connection):
            return []
        if await gangs.count_gangs(connection, context.owner.server) > MOST_LOOKED_THROUGH:
            raise Refusal("This server has many gangs. Say which one in the `gang` option.")
        return await gangs.gangs_on(connection, context.owner.server)
