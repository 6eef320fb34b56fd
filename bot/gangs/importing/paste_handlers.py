"""A paste, from its form to the start of an import. One that was cut waits for the rest."""

from bot.chat.attachments import uploaded
from bot.chat.context import Context
from bot.chat.message import Reply
from bot.gangs import files, saved_gangs
from bot.gangs.files.limits import clip, note
from bot.gangs.handlers import editable, fetch, owned_by
from bot.gangs.importing import paste_forms, requests, stored_drafts, uploads
from bot.gangs.importing.drafts import Contents, Unread
from bot.gangs.importing.handlers import start
from bot.gangs.importing.naming import UNNAMED, named_paste
from bot.gangs.requests import AskFighters
from rules.names import one_line
from rules.refusal import Refusal


async def ask_paste(context: Context, request: requests.AskPaste) -> Reply:
    if request.gang:
        return paste_forms.update_form(await fetch(context, request.gang))
    owned = await owned_by(context)
    if name := request.name:
        return paste_forms.paste_form(name, saved_gangs.called(owned, name), offered=False)
    own = saved_gangs.default(owned)
    if own and not own.stock:
        return paste_forms.paste_form(own.name, own, offered=True)
    return paste_forms.paste_form("", None, offered=False)


async def ask_fighters(context: Context, request: AskFighters) -> Reply:
    return paste_forms.fighters_form(await editable(context, request))


async def ask_rest(context: Context, request: requests.AskRest) -> Reply:
    await _kept(context, request)
    return paste_forms.rest_form(request.draft)


async def paste(context: Context, request: requests.Paste) -> Reply:
    unread = Unread(
        name=one_line(request.name),
        offered=request.offered,
        updating=request.gang,
        stash=request.stash,
    )
    return await _take(context, unread, request)


async def paste_fighters(context: Context, request: requests.PasteFighters) -> Reply:
    return await _take(context, Unread(adding_to=request.gang, stash=request.stash), request)


async def paste_rest(context: Context, request: requests.PasteRest) -> Reply:
    return await _take(context, await _kept(context, request), request)


async def _kept(context: Context, request: requests.DraftRequest) -> Unread:
    async with context.database.read() as connection:
        draft = await stored_drafts.load_draft(connection, context.owner, request.draft)
    assert draft.contents.unread, "only the draft of a cut paste offers to take the rest"
    return draft.contents.unread


async def _take(context: Context, unread: Unread, request: requests.Pasted) -> Reply:
    copy = unread.pasted.followed_by((request.lines, request.more))
    if request.file:
        file = uploaded(context.interaction, request.file)
        notes = ["The file was read, and not the paste."] if copy.text else []
        return await _read(
            context, unread, await uploads.body_of(file), notes, uploads.name_of(file)
        )
    if not copy.text:
        raise Refusal("That form was empty. Paste your gang into it, or attach a file.")
    if copy.is_cut:
        waiting = Contents(
            reading=files.Reading(), unread=unread.model_copy(update={"pasted": copy})
        )
        async with context.transaction() as connection:
            draft = await stored_drafts.start_draft(connection, context.owner, "", waiting)
        return paste_forms.cut_short(draft.id, copy)
    notes = note("Check that nothing is missing where two parts meet", [*map(clip, copy.seams)])
    return await _read(context, unread, copy.text.strip(), notes, UNNAMED)


async def _read(
    context: Context, unread: Unread, content: str | bytes, notes: list[str], unnamed: str
) -> Reply:
    reading = await files.read_apart(content)
    stash = reading.credits if unread.stash is None else unread.stash
    reading = reading.model_copy(update={"credits": stash, "notes": (*reading.notes, *notes)})
    if unread.adding_to:
        return await start(
            context, "", Contents(reading=reading, gang=unread.adding_to, adding=True)
        )
    if unread.updating:
        saved = await fetch(context, unread.updating)
        _, reading = named_paste(reading, saved.name, None)
        return await start(context, saved.name, Contents(reading=reading, gang=saved.id))
    offered = saved_gangs.numbered(await owned_by(context), unread.offered)
    name, reading = named_paste(reading, unread.name, offered.gang if offered else None)
    return await start(context, name or unnamed, Contents(reading=reading))
