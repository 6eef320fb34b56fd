"""The rulebook's scenarios and a server's own, as one collection."""

import asyncio
from dataclasses import dataclass

from bot.chat.context import Context
from bot.records.scenarios import Listing, ScenarioId
from bot.storage import scenarios
from rules.refusal import Refusal
from rules.scenarios import rulebook
from rules.scenarios.document import Scenario
from rules.scenarios.reading import parse

IN_RULEBOOK = tuple(Listing(key, rulebook.scenario(key).name) for key in rulebook.KEYS)


@dataclass(frozen=True)
class Document:
    key: str
    """The rulebook's for it, or else its name."""
    text: str
    scenario: Scenario


async def own_listings(context: Context) -> list[Listing]:
    async with context.database.read() as connection:
        return await scenarios.scenarios_of(connection, context.owner.server)


async def fetch(context: Context, scenario: ScenarioId) -> Document:
    if isinstance(scenario, str):
        return Document(scenario, rulebook.document(scenario), rulebook.scenario(scenario))
    async with context.database.read() as connection:
        text = await scenarios.load_document(connection, context.owner.server, scenario)
    if text is None:
        raise Refusal("That scenario has been deleted or replaced. See /scenario list.")
    return await read(text)


async def read(text: str) -> Document:
    """A stored document can be long, so it is parsed off the event loop."""
    scenario = await asyncio.to_thread(parse, text)
    return Document(scenario.name, text, scenario)
