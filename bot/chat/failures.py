"""The one handler for all that can go wrong with a command, a button or a form."""

import logging
import sqlite3

from sqlalchemy.exc import DBAPIError, IntegrityError

from bot.chat.context import Context
from bot.chat.message import Message
from bot.chat.sending.responder import Undelivered
from bot.chat.text import escape, shorten
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_BUSY_OR_FULL = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL)


async def report_failure(context: Context, error: Exception) -> None:
    try:
        await context.responder.send(Message(_explain(context, error)), context.battle)
    except Undelivered as undelivered:
        log.warning("Discord did not take a refusal: %s", undelivered)


def _explain(context: Context, error: Exception) -> str:
    if isinstance(error, Refusal):
        details = {key: _detail(context, key, value) for key, value in error.details.items()}
        return error.sentence.format(**details)
    if isinstance(error, DBAPIError) and not context.saved:
        log.warning("The database refused a request: %s", error.orig)
        return _explain_database(error)
    if isinstance(error, Undelivered):
        log.warning("Discord did not take an answer: %s", error)
    else:
        log.error("A request failed", exc_info=error)
    if context.saved:
        return "Something went wrong here, but your action was saved. /battle status carries on."
    return "Something went wrong here, and nothing was saved. Please try again."


def _explain_database(error: DBAPIError) -> str:
    if isinstance(error, IntegrityError):
        return "That crossed with another action, and nothing was saved. See /battle status."
    primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    if primary_code in _BUSY_OR_FULL:
        return "The referee's database is busy or full, so nothing was saved. Try again shortly."
    return (
        "The referee's database failed, so nothing was saved. "
        "Tell whoever hosts it: the log has the cause."
    )


def _detail(context: Context, key: str, value: object) -> str:
    if isinstance(value, int):
        return context.name_for(key, value)
    return escape(shorten(str(value), 700))
