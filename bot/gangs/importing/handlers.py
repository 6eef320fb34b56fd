"""An import, from the file to the saved gang. The slow parts run off the event loop."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.chat.message import Reply
from bot.gangs import access, files, saved_gangs
from bot.gangs.books import notices
from bot.gangs.display import sheet
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.handlers import fetch
from bot.gangs.importing import display, requests, stored_drafts, stored_history
from bot.gangs.importing.drafts import Contents, Draft, Included
from bot.gangs.importing.naming import named_paste
from bot.gangs.importing.plan import IMPORTED, Past, Plan
from bot.records.gangs import Cause, Owner, SavedGang
from bot.storage import captives, gangs
from rules.gangs import Gang


async def import_file(context: Context, request: requests.ImportFile) -> Reply:
    if request.gang:
        await fetch(context, request.gang)
    reading = await files.read_apart(request.body)
    name = request.name or reading.name or request.file_name
    return await start(context, name, Contents(reading=reading, gang=request.gang))


async def _plan(connection: AsyncConnection, context: Context, draft: Draft) -> Plan:
    """The draft against the gang that it is pinned to or, failing that, the one of its name."""
    contents = draft.contents
    if contents.adding and contents.gang:
        saved = await access.reach(connection, context, contents.gang)
        saved_gangs.require_free(saved)
        return Plan(draft, saved, Past())
    if contents.gang and await gangs.find_gang(connection, context.owner.server, contents.gang):
        found: SavedGang | None = await access.reach(connection, context, contents.gang)
    else:
        found = saved_gangs.called(await gangs.gangs_of(connection, context.owner), draft.name)
    if found is None:
        return Plan(draft, None, Past())
    saved_gangs.require_free(found)
    past = await stored_history.load_past(connection, found.id)
    return Plan(draft.having(gang=found.id), found, past)


async def _load(connection: AsyncConnection, context: Context, draft: int) -> Plan:
    stored = await stored_drafts.load_draft(connection, context.owner, draft)
    return await _plan(connection, context, stored)


async def _look(context: Context, request: requests.DraftRequest) -> Plan:
    async with context.database.read() as connection:
        return await _load(connection, context, request.draft)


async def _shown(plan: Plan, *, out_of_date: bool = False) -> Reply:
    # Working a plan out takes longer with every battle, so it is done off the event loop.
    return await asyncio.to_thread(display.next_step, plan, out_of_date=out_of_date)


async def _put(connection: AsyncConnection, plan: Plan) -> Reply:
    """Store a plan's draft and show it. One that cannot be shown is rolled back."""
    await stored_drafts.save_draft(connection, plan.draft)
    return await _shown(plan)


async def start(context: Context, name: str, contents: Contents) -> Reply:
    async with context.transaction() as connection:
        draft = await stored_drafts.start_draft(connection, context.owner, name, contents)
        return await _put(connection, await _plan(connection, context, draft))


async def _revise(
    context: Context, request: requests.DraftRequest, revised: Callable[[Plan], Draft]
) -> Reply:
    async with context.transaction() as connection:
        plan = await _load(connection, context, request.draft)
        return await _put(connection, replace(plan, draft=revised(plan)))


async def show(context: Context, request: requests.ShowImport) -> Reply:
    return await _shown(await _look(context, request))


async def ask_battles(context: Context, request: requests.AskBattles) -> Reply:
    return await _revise(context, request, lambda plan: plan.draft.having(answer=None))


async def set_battles(context: Context, request: requests.SetBattles) -> Reply:
    answer = Included(request.included, request.fought)
    return await _revise(context, request, lambda plan: plan.draft.having(answer=answer))


async def ask_name(context: Context, request: requests.AskImportName) -> Reply:
    return display.name_form(await _look(context, request))


async def set_name(context: Context, request: requests.SetImportName) -> Reply:
    async with context.transaction() as connection:
        old = await stored_drafts.load_draft(connection, context.owner, request.draft)
        name, reading = named_paste(old.contents.reading, request.name, None)
        # All else was said about the gang that it would have updated.
        contents = Contents(reading=reading, roles=old.contents.roles, dead=old.contents.dead)
        draft = Draft(old.id, name, contents)
        return await _put(connection, await _plan(connection, context, draft))


async def ask_roles(context: Context, request: requests.AskRoles) -> Reply:
    return display.roles_form(await _look(context, request))


async def set_roles(context: Context, request: requests.SetRoles) -> Reply:
    def put_right(plan: Plan) -> Draft:
        listed = enumerate(plan.reading.entries)
        roles = {entry.fighter.name: request.role for at, entry in listed if at in request.places}
        return plan.draft.having(roles=plan.draft.contents.roles | roles)

    return await _revise(context, request, put_right)


async def set_retiring(context: Context, request: requests.SetRetiring) -> Reply:
    def retiring(plan: Plan) -> Draft:
        names = (each.name for each in plan.gone if fighter_key(each) in request.fighters)
        return plan.draft.having(retiring=frozenset(names))

    return await _revise(context, request, retiring)


async def set_dead(context: Context, request: requests.SetDead) -> Reply:
    def marked(plan: Plan) -> Draft:
        names = (name for place, name in plan.unsure.items() if place in request.places)
        return plan.draft.having(dead=frozenset(names))

    return await _revise(context, request, marked)


async def save(context: Context, request: requests.SaveImport) -> Reply:
    async with context.transaction() as connection:
        plan = await _load(connection, context, request.draft)
        if request.seen != await asyncio.to_thread(lambda: plan.fingerprint):
            return await _shown(plan, out_of_date=True)
        gang = plan.merged.gang
        if gang.credits is None:
            if request.stash is None:
                return display.stash_form(plan)
            gang = gang.model_copy(update={"credits": request.stash})
        cause = context.cause(IMPORTED)
        saved = await _store(connection, context.owner, plan.saved, gang, cause)
        namesakes = await captives.link_by_name(connection, saved)
        held = await captives.captives_of(connection, saved)
        if not plan.draft.contents.adding:
            await stored_history.remember_import(connection, saved.id, plan.last_import)
        await stored_drafts.discard_draft(connection, context.owner)
    if plan.saved:
        await notices.announce(context, plan.saved.gang, saved, cause)
    return sheet(saved, own=True, news=display.saved_news(namesakes), captives=held)


async def _store(
    connection: AsyncConnection, owner: Owner, saved: SavedGang | None, gang: Gang, cause: Cause
) -> SavedGang:
    if saved is None:
        return await saved_gangs.create(connection, owner, gang, cause)
    return await saved_gangs.save(connection, replace(saved, stock=False), gang, cause)
