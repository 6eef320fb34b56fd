"""Loading and saving a server's own scenarios, and the imports that wait to become one."""

from sqlalchemy import ColumnElement, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.gangs import Owner
from bot.records.scenarios import Listing, ScenarioId
from bot.storage.tables import scenario_drafts, scenarios
from rules.names import name_key


def _one_of(server: int, scenario: ScenarioId) -> ColumnElement[bool]:
    return (scenarios.c.server_id == server) & (scenarios.c.id == scenario)


def _drafted_by(owner: Owner) -> ColumnElement[bool]:
    return (scenario_drafts.c.server_id == owner.server) & (scenario_drafts.c.user_id == owner.user)


async def scenarios_of(connection: AsyncConnection, server: int) -> list[Listing]:
    query = select(scenarios.c.id, scenarios.c.name).where(scenarios.c.server_id == server)
    return [Listing(*row) for row in await connection.execute(query.order_by(scenarios.c.name_key))]


async def load_document(connection: AsyncConnection, server: int, scenario: int) -> str | None:
    query = select(scenarios.c.document).where(_one_of(server, scenario))
    document: str | None = await connection.scalar(query)
    return document


async def insert_scenario(
    connection: AsyncConnection, server: int, name: str, document: str
) -> None:
    values = {"server_id": server, "name": name, "name_key": name_key(name), "document": document}
    await connection.execute(insert(scenarios).values(values))


async def delete_scenario(connection: AsyncConnection, server: int, scenario: ScenarioId) -> None:
    await connection.execute(delete(scenarios).where(_one_of(server, scenario)))


async def start_draft(connection: AsyncConnection, owner: Owner, document: str) -> int:
    """An arbitrator has one at a time on a server."""
    await discard_draft(connection, owner)
    values = {"server_id": owner.server, "user_id": owner.user, "document": document}
    new = insert(scenario_drafts).values(values).returning(scenario_drafts.c.id)
    return int((await connection.execute(new)).scalar_one())


async def load_draft(connection: AsyncConnection, owner: Owner, draft: int) -> str | None:
    query = select(scenario_drafts.c.document).where(
        _drafted_by(owner), scenario_drafts.c.id == draft
    )
    document: str | None = await connection.scalar(query)
    return document


async def discard_draft(connection: AsyncConnection, owner: Owner) -> None:
    await connection.execute(delete(scenario_drafts).where(_drafted_by(owner)))
