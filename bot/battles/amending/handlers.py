"""Amending a finished game: both gangs in one transaction, and then a public entry."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.amending.requests import Adjustment, Amend, Winner
from bot.chat.context import Context
from bot.chat.message import Reply
from bot.gangs import access, saved_gangs
from bot.gangs.books.handlers import entered
from bot.records.amendments import Game, Side
from bot.records.gangs import Cause, Result, SavedGang
from bot.storage import amendments, games
from rules.gangs import MAX_AMOUNT, Gang
from rules.refusal import Refusal

_RESULTS: dict[Winner, tuple[Result, Result]] = {
    "first": ("won", "lost"),
    "second": ("lost", "won"),
    "draw": ("drawn", "drawn"),
}
_NOUNS: dict[Result, str] = {"won": "a win", "drawn": "a draw", "lost": "a loss"}


async def require_arbitrator(connection: AsyncConnection, context: Context) -> None:
    if not await context.arbitrates(connection):
        raise Refusal("Only an arbitrator can amend a battle. /settings shows who is one.")


async def amend(context: Context, request: Amend) -> Reply:
    async with context.transaction() as connection:
        await require_arbitrator(connection, context)
        game = await games.find_game(connection, context.owner.server, request.game)
        if game is None:
            raise Refusal("A gang of that battle has just been deleted. Pick the battle again.")
        if len(game.sides) == 1 and any(request.adjustments[1]):
            raise Refusal("The second gang has been deleted, so its rewards cannot change.")
        changes = []
        for place, side in enumerate(game.sides):
            result = _RESULTS[request.winner][place] if request.winner else side.result
            adjustment = request.adjustments[place]
            if result != side.result or any(adjustment):
                cause = _cause(context, game, side, result, adjustment, request.reason)
                saved = await access.reach(connection, context, side.gang)
                changes.append((saved, await _adjust(connection, saved, adjustment, cause), cause))
            if result != side.result:
                await amendments.change_result(connection, side, result)
        if not changes:
            raise Refusal("That would change nothing. Give another winner, or an amount.")
    return entered(context, *changes)


def _cause(
    context: Context, game: Game, side: Side, result: Result, adjustment: Adjustment, reason: str
) -> Cause:
    if result == side.result:
        detail = f"{game.title} is still {_NOUNS[result]}"
    else:
        detail = f"{game.title} was {_NOUNS[side.result]}, and is now {_NOUNS[result]}"
    detail += "." if any(adjustment) else ". Its rewards are unchanged."
    rival = next((each.gang for each in game.sides if each is not side), None)
    cause = context.cause("Amended", detail=detail, reason=reason, rival=rival)
    return replace(cause, amends=side.row)


async def _adjust(
    connection: AsyncConnection, saved: SavedGang, adjustment: Adjustment, cause: Cause
) -> Gang:
    """A result alone leaves the sheet as it is, so it can change while the gang is in a battle."""
    if not any(adjustment):
        await saved_gangs.note(connection, saved, cause)
        return saved.gang
    changes = {
        "reputation": _moved(saved, "Reputation", saved.reputation, adjustment.reputation, 1)
    }
    if adjustment.credits:
        stash = saved_gangs.require_stash(saved)
        changes["credits"] = _moved(saved, "credits", stash, adjustment.credits, 0)
    gang = saved.gang.model_copy(update=changes)
    await saved_gangs.save(connection, saved, gang, cause)
    return gang


def _moved(saved: SavedGang, account: str, held: int, change: int, floor: int) -> int:
    if not min(floor, held) <= held + change <= MAX_AMOUNT:
        raise Refusal(
            "{name} have {held} {account}, which cannot change by {change}. Nothing was amended.",
            name=saved.name,
            held=held,
            account=account,
            change=change,
        )
    return held + change
