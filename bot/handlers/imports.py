"""Gang files in and out. Reading and writing them happens off the event loop."""

from dataclasses import replace
from pathlib import PurePosixPath

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import gang_book, import_requests, requests, rosters
from bot.call import Call, Handlers
from bot.display import imports as display
from bot.display.gangs import sheet
from bot.display.message import Message, Reply
from bot.display.text import escape
from bot.handlers.gangs import fetch, owned_by
from bot.rosters import Merged, Reading
from bot.storage import drafts, gangs
from bot.storage.drafts import Draft
from bot.storage.gangs import SavedGang
from bot.transport.responder import DISCORD_FAILURES
from rules.gangs import MAX_NAME
from rules.refusal import Refusal


async def ask_paste(call: Call, name: str | None) -> Reply:
    own = gang_book.default(await owned_by(call))
    return display.paste_form(name or (own.name if own and not own.stock else ""))


async def ask_fighters(call: Call, request: requests.AskFighters) -> Reply:
    return display.paste_form((await fetch(call, request)).name)


async def paste(call: Call, request: import_requests.Paste) -> Reply:
    return await _start(call, request.name, await rosters.read_apart(request.lines))


async def upload(call: Call, file: discord.Attachment, name: str | None) -> Reply:
    if file.size > rosters.MAX_FILE_BYTES:
        raise Refusal(
            "That file is over 1 MiB. Save the roster alone, without pictures, and try again."
        )
    try:
        body = await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None
    reading = await rosters.read_apart(body)
    stem = PurePosixPath(file.title or file.filename).stem.replace("_", " ")[:MAX_NAME]
    return await _start(call, name or reading.name or stem, reading)


async def _merge(
    connection: AsyncConnection, call: Call, name: str, reading: Reading
) -> tuple[Merged, SavedGang | None]:
    saved = gang_book.called(await gangs.gangs_of(connection, call.owner), name)
    if saved:
        gang_book.require_free(saved)
    return rosters.merge(reading, name, saved.gang if saved else None), saved


async def _start(call: Call, name: str, reading: Reading) -> Reply:
    async with call.transaction() as connection:
        merged, saved = await _merge(connection, call, name, reading)
        draft = await drafts.start_draft(connection, call.owner, merged.gang.name, reading)
    return display.preview(draft.id, merged, saved.gang if saved else None)


async def ask_roles(call: Call, request: import_requests.AskRoles) -> Reply:
    async with call.database.read() as connection:
        draft = await drafts.load_draft(connection, call.owner, request.draft)
        merged, _ = await _merge(connection, call, draft.name, draft.reading)
    return display.roles_form(draft.id, merged, len(draft.reading.entries))


async def set_roles(call: Call, request: import_requests.SetRoles) -> Reply:
    async with call.transaction() as connection:
        draft: Draft = await drafts.load_draft(connection, call.owner, request.draft)
        draft = replace(draft, reading=draft.reading.with_role(request.places, request.role))
        merged, saved = await _merge(connection, call, draft.name, draft.reading)
        await drafts.save_draft(connection, draft)
    return display.preview(draft.id, merged, saved.gang if saved else None)


async def save(call: Call, request: import_requests.SaveImport) -> Reply:
    at = call.stamp.at
    async with call.transaction() as connection:
        draft = await drafts.load_draft(connection, call.owner, request.draft)
        # Merged anew, since the saved gang may have fought since the preview.
        merged, saved = await _merge(connection, call, draft.name, draft.reading)
        if saved:
            own = replace(saved, stock=False)
            saved = await gang_book.save(connection, call.owner, own, merged.gang, "Imported", at)
        else:
            saved = await gang_book.create(connection, call.owner, merged.gang, "Imported", at)
        await drafts.discard_draft(connection, call.owner)
    return sheet(saved, own=True, heading="Saved.")


def export(saved: SavedGang) -> Reply:
    files = [("gang.json", rosters.to_json(saved.gang)), ("gang.csv", rosters.to_csv(saved.gang))]
    return Message(f"**{escape(saved.name)}**. Either file imports back unchanged.", files=files)


HANDLERS: Handlers = {
    requests.AskFighters: ask_fighters,
    import_requests.Paste: paste,
    import_requests.AskRoles: ask_roles,
    import_requests.SetRoles: set_roles,
    import_requests.SaveImport: save,
}
