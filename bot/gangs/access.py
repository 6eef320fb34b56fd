"""Who may reach a saved gang: its owner, an arbitrator of its server, and nobody else."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.gangs import saved_gangs
from bot.records.gangs import Cause, SavedGang
from bot.storage import gangs
from rules.gangs import Gang
from rules.refusal import Refusal


async def reach(connection: AsyncConnection, context: Context, gang: int) -> SavedGang:
    """The gang with this id. A change must reach it in the transaction that saves it."""
    saved = await gangs.find_gang(connection, context.owner.server, gang)
    if saved is None or not await may_act_for(connection, context, saved):
        raise Refusal("That gang has been deleted, or is not yours. See /gang list.")
    return saved


async def may_act_for(connection: AsyncConnection, context: Context, saved: SavedGang) -> bool:
    if saved.owner == context.owner:
        return True
    return await context.arbitrates(connection)


async def require_no_escape(
    connection: AsyncConnection, context: Context, saved: SavedGang, gang: Gang, cause: Cause
) -> None:
    """For an edit. Only an arbitrator's may take a captive from the gang that holds them."""
    freed = await saved_gangs.freed_by(connection, saved, gang, cause)
    if freed and not await context.arbitrates(connection):
        raise Refusal(
            "{name} is held by {captor}, so nothing was saved. Tap After the battle on /gang show "
            "and pick the captive, for a release, a ransom or a rescue. Or ask an arbitrator.",
            name=freed[0].fighter.name,
            captor=freed[0].captor.name,
        )


async def within_reach(context: Context) -> list[SavedGang]:
    """The caller's own gangs and, for an arbitrator, everyone else's after them."""
    async with context.database.read() as connection:
        if not await context.arbitrates(connection):
            return await gangs.gangs_of(connection, context.owner)
        everyones = await gangs.gangs_on(connection, context.owner.server)
    return sorted(everyones, key=lambda each: each.owner != context.owner)
