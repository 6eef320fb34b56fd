"""What every edit of a saved gang goes through."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from bot.chat.amounts import Typed, read_amount
from bot.chat.context import Context
from bot.chat.validation import checked
from bot.gangs import access, requests, saved_gangs
from bot.gangs.books import notices
from bot.gangs.fighter_keys import fighter_key
from bot.records.gangs import SavedGang
from rules.gangs import Fighter, Gang
from rules.refusal import Refusal


def fighter_in(gang: Gang, request: requests.RosterFighterRequest) -> Fighter:
    for fighter in gang.fighters:
        if fighter_key(fighter) == request.fighter:
            return fighter
    raise Refusal("That fighter has been renamed or removed. See /gang show.")


async def change(
    context: Context,
    request: requests.GangEdit,
    changes: Callable[[Gang], dict[str, Any]],
    form: int | None = None,
    amounts: Iterable[Typed] = (),
) -> tuple[Gang, SavedGang]:
    """The gang as it was, and as it is now saved."""
    async with context.transaction() as connection:
        old = await access.reach(connection, context, request.gang)
        await saved_gangs.count_once(connection, old.id, form, *amounts)
        changed = checked(Gang, **dict(old.gang) | changes(old.gang))
        cause = context.cause("Edited", reason=request.reason)
        if isinstance(request, requests.EditRosterFighter) and request.name:
            cause = replace(cause, renamed=(fighter_in(old.gang, request).name, request.name))
        await access.require_no_escape(connection, context, old, changed, cause)
        saved = await saved_gangs.save(connection, old, changed, cause)
    await notices.announce(context, old.gang, saved, cause)
    return old.gang, saved


def new_amounts(typed: Mapping[str, Typed], old: Gang | Fighter) -> dict[str, int]:
    return {field: read_amount(each, getattr(old, field), field) for field, each in typed.items()}
