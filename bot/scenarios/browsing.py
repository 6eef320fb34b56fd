"""Looking at scenarios, which anyone may."""

import asyncio

from bot.chat.context import Context
from bot.chat.message import Reply
from bot.scenarios import display, library, requests


async def list_scenarios(context: Context, request: requests.ListScenarios) -> Reply:
    return display.listing(library.IN_RULEBOOK, await library.own_listings(context))


async def show(context: Context, request: requests.ShowScenario) -> Reply:
    document = await library.fetch(context, request.scenario)
    return await asyncio.to_thread(display.shown, document.scenario, request)


async def export(context: Context, request: requests.ExportScenario) -> Reply:
    document = await library.fetch(context, request.scenario)
    return display.exported(document.scenario, document.text)
