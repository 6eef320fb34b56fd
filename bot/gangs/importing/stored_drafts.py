"""Loading and saving drafts. A player has one at a time on a server."""

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.gangs.importing.drafts import Contents, Draft
from bot.records.gangs import Owner
from bot.storage.tables import drafts
from rules.refusal import Refusal


def _owned(owner: Owner) -> ColumnElement[bool]:
    return (drafts.c.server_id == owner.server) & (drafts.c.user_id == owner.user)


async def start_draft(
    connection: AsyncConnection, owner: Owner, name: str, contents: Contents
) -> Draft:
    await discard_draft(connection, owner)
    values = {"server_id": owner.server, "user_id": owner.user, "name": name}
    new = insert(drafts).values(**values, reading=contents.model_dump_json()).returning(drafts.c.id)
    return Draft((await connection.execute(new)).scalar_one(), name, contents)


async def load_draft(connection: AsyncConnection, owner: Owner, draft: int) -> Draft:
    query = select(drafts.c.name, drafts.c.reading).where(_owned(owner), drafts.c.id == draft)
    if (row := (await connection.execute(query)).first()) is None:
        raise Refusal("That import has been saved or replaced. See /gang show, or import again.")
    return Draft(draft, row.name, Contents.model_validate_json(row.reading))


async def save_draft(connection: AsyncConnection, draft: Draft) -> None:
    change = update(drafts).where(drafts.c.id == draft.id)
    await connection.execute(
        change.values(name=draft.name, reading=draft.contents.model_dump_json())
    )


async def discard_draft(connection: AsyncConnection, owner: Owner) -> None:
    await connection.execute(delete(drafts).where(_owned(owner)))
