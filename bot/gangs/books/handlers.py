"""Reading a gang's history, and the entries that are made in it by hand."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.member_names import member_names
from bot.chat.message import Message, Reply
from bot.gangs import access, requests, saved_gangs
from bot.gangs.books import display
from bot.gangs.books.credits import changed_stash
from bot.gangs.ledger_lines import line_for
from bot.records.gangs import Cause, HistoryRow, SavedGang
from bot.storage import gangs
from rules.gangs import Gang
from rules.refusal import Refusal


async def history(context: Context, request: requests.ShowHistory) -> Reply:
    async with context.database.read() as connection:
        saved = await access.reach(connection, context, request.gang)
        rows = await gangs.history(
            connection, saved.id, request.page * display.PAGE, display.PAGE + 1
        )
    return display.history(saved, rows, await names_in(context, rows), request.page)


async def names_in(context: Context, rows: Sequence[HistoryRow]) -> display.Names:
    """Discord is asked only about those who are not the caller."""
    others = {row.user for row in rows if row.user and row.user != context.user}
    return _caller(context) | await member_names(context.interaction.guild, others)


async def change_credits(context: Context, request: requests.ChangeCredits) -> Reply:
    async with context.transaction() as connection:
        saved = await access.reach(connection, context, request.gang)
        saved_gangs.require_free(saved)
        stash = changed_stash(saved_gangs.require_stash(saved), request.amount)
        gang = saved.gang.model_copy(update={"credits": stash.credits})
        cause = context.cause("Credits", detail=stash.roll, reason=request.reason)
        await saved_gangs.save(connection, saved, gang, cause)
    return entered(context, (saved, gang, cause))


async def log_ruling(context: Context, request: requests.LogRuling) -> Reply:
    if not await context.is_arbitrator():
        raise Refusal("Only an arbitrator can log a ruling. /settings shows who is one.")
    cause = context.cause("Ruling", reason=request.words)
    async with context.transaction() as connection:
        saved = await access.reach(connection, context, request.gang)
        await saved_gangs.note(connection, saved, cause)
    return entered(context, (saved, saved.gang, cause))


def entered(context: Context, *changes: tuple[SavedGang, Gang, Cause]) -> list[Message]:
    """The public answer to entries just made. Each is a gang as it was, as it is now, and why."""
    rows = []
    for old, new, cause in changes:
        line = line_for(old.gang, new, cause)
        rows.append((old.name, HistoryRow(cause.at, None, line, cause.user, cause.reason)))
    return display.news(rows, _caller(context))


def _caller(context: Context) -> dict[int, str]:
    return {context.user: context.interaction.user.display_name}
