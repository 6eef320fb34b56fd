"""Which gang holds each captive. A sheet has only the captor's name, which is kept in step here."""

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.gangs import SavedGang
from bot.records.post_battle import Captive
from bot.storage.gangs import find_gang
from bot.storage.tables import NAMES_A_CAPTOR, captives, gangs
from rules.campaign.captives import with_captor
from rules.campaign.edits import name_now
from rules.gangs import Gang, Status
from rules.names import name_key


async def captives_of(connection: AsyncConnection, saved: SavedGang) -> list[Captive]:
    """Those that a gang holds, and its own that others hold."""
    either = (captives.c.gang_id == saved.id) | (captives.c.captor_id == saved.id)
    return await _load(connection, saved.owner.server, either)


async def find_captive(connection: AsyncConnection, server: int, captive: int) -> Captive | None:
    return next(iter(await _load(connection, server, captives.c.id == captive)), None)


async def _load(
    connection: AsyncConnection, server: int, which: ColumnElement[bool]
) -> list[Captive]:
    found = []
    for row in (await connection.execute(select(captives).where(which).order_by("id"))).all():
        owner = await find_gang(connection, server, row.gang_id)
        captor = await find_gang(connection, server, row.captor_id)
        if owner and captor and (place := owner.gang.place_of(row.fighter)) is not None:
            fighter = owner.gang.fighters[place]
            if fighter.status is Status.CAPTURED:
                found.append(Captive(row.id, fighter, owner, captor, row.ransom, row.for_sale))
    return found


async def hold(
    connection: AsyncConnection, gang: int, fighter: str, captor: int, *, for_sale: bool
) -> None:
    """A new captivity, in place of any earlier one of this fighter's."""
    await connection.execute(delete(captives).filter_by(gang_id=gang, fighter=fighter))
    await connection.execute(
        insert(captives).values(gang_id=gang, fighter=fighter, captor_id=captor, for_sale=for_sale)
    )


async def link_by_name(connection: AsyncConnection, imported: SavedGang) -> list[str]:
    """Link a gang's unheld captives to their captors, and it to those who name it as theirs.

    A file proves little, so it moves no captive who is held already, and puts none up for sale.
    Returns the captors' names that several gangs bear, for which no link is made.
    """
    server, shared = imported.owner.server, []
    for gang, fighter, captor in await _unheld(connection, server):
        if gang != imported.id and name_key(captor) != name_key(imported.name):
            continue
        # An unused stock gang has captured nobody, whatever name it was given.
        named = select(gangs.c.id).filter_by(
            server_id=server, name_key=name_key(captor), untouched=False
        )
        found = (await connection.scalars(named.where(gangs.c.id != gang))).all()
        if len(found) == 1:
            await hold(connection, gang, fighter, found[0], for_sale=False)
        elif found and captor not in shared:
            shared.append(captor)
    return shared


async def _unheld(connection: AsyncConnection, server: int) -> list[tuple[int, str, str]]:
    """The gang, name and captor of each captured fighter who has a captor's name but no link."""
    roster = func.json_each(gangs.c.sheet, "$.fighters").table_valued(
        "value", joins_implicitly=True
    )
    name, status, captor = (
        func.json_extract(roster.c.value, f"$.{field}") for field in ("name", "status", "captor")
    )
    held = exists().where(captives.c.gang_id == gangs.c.id, captives.c.fighter == name)
    query = select(gangs.c.id, name, captor).where(
        gangs.c.server_id == server,
        NAMES_A_CAPTOR,
        status == Status.CAPTURED.value,
        captor.is_not(None),
        ~held,
    )
    return [tuple(row) for row in await connection.execute(query)]


async def set_terms(connection: AsyncConnection, captive: Captive) -> None:
    terms = {"ransom": captive.ransom, "for_sale": captive.for_sale}
    await connection.execute(update(captives).filter_by(id=captive.id).values(terms))


async def follow_roster(
    connection: AsyncConnection, gang: int, roster: Gang, renamed: tuple[str, str] | None = None
) -> None:
    """Keep up with a gang's own captives: one may have been renamed, and others come home."""
    for row in (await connection.execute(select(captives).filter_by(gang_id=gang))).all():
        place = roster.place_of(name_now(row.fighter, renamed))
        if place is None or roster.fighters[place].status is not Status.CAPTURED:
            await connection.execute(delete(captives).filter_by(id=row.id))
        elif (name := roster.fighters[place].name) != row.fighter:
            await connection.execute(update(captives).filter_by(id=row.id).values(fighter=name))


async def name_captor(connection: AsyncConnection, captor: int, name: str | None) -> None:
    """Tell its captives' sheets a gang's new name, or None before it is deleted."""
    held = select(captives.c.gang_id, captives.c.fighter).filter_by(captor_id=captor)
    for gang, fighter in (await connection.execute(held)).all():
        sheet = (await connection.execute(select(gangs.c.sheet).filter_by(id=gang))).scalar_one()
        told = with_captor(Gang.model_validate_json(sheet), [fighter], name)
        saving = update(gangs).filter_by(id=gang)
        await connection.execute(saving.values(sheet=told.model_dump_json(exclude_none=True)))
