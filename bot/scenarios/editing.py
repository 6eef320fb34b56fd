"""Importing and deleting a server's own scenarios, which is for an arbitrator."""

import asyncio

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.context import Context
from bot.chat.message import Reply
from bot.records.scenarios import ScenarioId
from bot.scenarios import display, library, requests
from bot.scenarios.naming import require_own_name
from bot.storage import scenarios
from rules.game.checking import check
from rules.names import name_key
from rules.refusal import Refusal
from rules.scenarios.reading import decode

MOST_SCENARIOS = 50


async def require_arbitrator(context: Context) -> None:
    if not await context.is_arbitrator():
        raise Refusal(
            "Only an arbitrator can change this server's scenarios. Ask someone with Manage "
            "Server, or with the role that /settings shows."
        )


async def preview(context: Context, request: requests.ImportScenario) -> Reply:
    text = decode(request.file)
    scenario = await asyncio.to_thread(check, text)
    require_own_name(scenario.name)
    async with context.transaction() as connection:
        namesake = await _place_for(connection, context.owner.server, scenario.name)
        draft = await scenarios.start_draft(connection, context.owner, text)
    showing = requests.ShowDraft(draft=draft, replaces=namesake)
    return await asyncio.to_thread(display.preview, scenario, showing)


async def show_draft(context: Context, request: requests.ShowDraft) -> Reply:
    document = await _read_draft(context, request.draft)
    return await asyncio.to_thread(display.preview, document.scenario, request)


async def save(context: Context, request: requests.SaveScenario) -> Reply:
    await require_arbitrator(context)
    document = await _read_draft(context, request.draft)
    name, server = document.scenario.name, context.owner.server
    async with context.transaction() as connection:
        await _draft(connection, context, request.draft)  # a second tap may have come first
        namesake = await _place_for(connection, server, name)
        if namesake not in (None, request.replaces):
            return display.name_taken(name, request.model_copy(update={"replaces": namesake}))
        if namesake:
            await scenarios.delete_scenario(connection, server, namesake)
        await scenarios.insert_scenario(connection, server, name, document.text)
        await scenarios.discard_draft(connection, context.owner)
    return display.saved(name, replaced=bool(namesake))


async def _read_draft(context: Context, draft: int) -> library.Document:
    async with context.database.read() as connection:
        text = await _draft(connection, context, draft)
    return await library.read(text)


async def _draft(connection: AsyncConnection, context: Context, draft: int) -> str:
    if (text := await scenarios.load_draft(connection, context.owner, draft)) is None:
        raise Refusal(
            "That import has been saved, or a later one has taken its place. See /scenario list."
        )
    return text


async def _place_for(connection: AsyncConnection, server: int, name: str) -> ScenarioId | None:
    """The scenario that one of this name would replace. With none, there has to be room."""
    own = await scenarios.scenarios_of(connection, server)
    namesake = next((each.id for each in own if name_key(each.name) == name_key(name)), None)
    if namesake is None and len(own) >= MOST_SCENARIOS:
        raise Refusal(
            "This server has {most} scenarios of its own, the most allowed. Make room with "
            "/scenario delete.",
            most=MOST_SCENARIOS,
        )
    return namesake


async def delete(context: Context, request: requests.DeleteScenario) -> Reply:
    await require_arbitrator(context)
    name = (await library.fetch(context, request.scenario)).scenario.name
    if isinstance(request.scenario, str):
        raise Refusal(
            "{name} is the rulebook's, and stays. Only this server's own can be deleted.", name=name
        )
    if not request.sure:
        return display.confirm_deletion(name, request)
    async with context.transaction() as connection:
        await scenarios.delete_scenario(connection, context.owner.server, request.scenario)
    return display.deleted(name)
