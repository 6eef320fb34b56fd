"""Imports that have been read but not yet saved. A player has one at a time on a server."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator
from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.gangs.files import Reading
from bot.storage.gangs import Owner
from bot.storage.tables import drafts
from rules.gangs import Role
from rules.refusal import Refusal


class Included(NamedTuple):
    """The file includes this many of the battles that the gang had fought when it was asked."""

    included: int
    fought: int


class Contents(BaseModel):
    """A file, and what its player has said about it. A stored format."""

    model_config = ConfigDict(frozen=True)

    reading: Reading
    gang: int | None = None
    """The saved gang that it updates, whatever that comes to be called."""
    adding: bool = False
    """It holds fighters to add, and not the whole gang."""
    answer: Included | None = None
    roles: dict[str, Role] = {}
    retiring: frozenset[str] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _accept_a_bare_reading(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """That is all that the first release stored."""
        return stored if "reading" in stored else {"reading": stored}


@dataclass(frozen=True)
class Draft:
    id: int
    name: str
    contents: Contents

    def having(self, **changes: object) -> "Draft":
        return replace(self, contents=self.contents.model_copy(update=changes))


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
