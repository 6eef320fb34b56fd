"""How long open battles have waited. It is read from their logs, so an action pays nothing."""

from typing import Any

from sqlalchemy import Select, bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.servers import ServerSettings
from bot.records.waits import Wait
from bot.storage.battles import load_battle
from bot.storage.tables import battles, entries, seats, servers

_LAST_ACTION = (
    select(entries.c.at)
    .where(entries.c.battle_id == battles.c.id)
    .order_by(entries.c.number.desc())
    .limit(1)
    .scalar_subquery()
)
# A challenge has no log, so `reminded_of` also holds the start of its second wait.
_CHALLENGED = func.max(battles.c.created_at, func.abs(battles.c.reminded_of))
_SINCE = func.coalesce(_LAST_ACTION, _CHALLENGED)
# Open battles are few, so their index is the one to use. `> 0` is sure to pick it, unlike
# IS NOT NULL, and `likely` steers SQLite away from the index of servers.
_OPEN = battles.c.open_channel_id > 0
_ON_SERVER = func.likely(battles.c.server_id == bindparam("server"))
_WAITS: Select[*tuple[Any, ...]] = select(
    *battles.c["id", "server_id", "channel_id"], _SINCE, battles.c.plays_on
).where(_OPEN)


async def count_waits(connection: AsyncConnection, server: int) -> int:
    query = select(func.count()).where(_OPEN, _ON_SERVER)
    return await connection.scalar(query, {"server": server}) or 0


async def waits_of(connection: AsyncConnection, server: int, skip: int, count: int) -> list[Wait]:
    """The most recently played first, so that forgotten battles sink."""
    query = _WAITS.where(_ON_SERVER).order_by(_SINCE.desc(), battles.c.id.desc())
    rows = await connection.execute(query.offset(skip).limit(count), {"server": server})
    return [Wait(*row) for row in rows]


async def unreminded(connection: AsyncConnection, after: int) -> list[tuple[Wait, ServerSettings]]:
    """Those begun or put off until `after` or later, on servers that the bot is still in."""
    query = (
        _WAITS.add_columns(servers.c.settings)
        .outerjoin(servers, servers.c.id == battles.c.server_id)
        .where(servers.c.left_at.is_(None), battles.c.reminded_of < _SINCE)
        .where(func.max(_SINCE, battles.c.plays_on) >= after)
        .order_by(_SINCE)
    )
    return [
        (Wait(*wait), ServerSettings.model_validate_json(settings or "{}"))
        for *wait, settings in await connection.execute(query)
    ]


async def claim_reminder(connection: AsyncConnection, wait: Wait) -> bool:
    """Use up a wait's one reminder. False if it is used, or the wait is no longer as given."""
    claim = update(battles).where(
        battles.c.id == wait.battle,
        _OPEN,
        battles.c.reminded_of < wait.since,
        battles.c.plays_on == wait.plays_on,
        _SINCE.is_not_distinct_from(wait.since),
    )
    return bool((await connection.execute(claim.values(reminded_of=wait.since))).rowcount)


async def pass_to_invited(connection: AsyncConnection, gang: int, at: int) -> None:
    """Begin a new wait in each challenge that was held up by this gang's Stash."""
    made = select(battles.c.id).join(seats).where(_OPEN, _LAST_ACTION.is_(None))
    made = made.where(seats.c.seat == 0, seats.c.gang_id == gang)
    for battle in list(await connection.scalars(made)):
        challenge = await load_battle(connection, battle=battle)
        if challenge and not challenge.terms.friendly:
            await connection.execute(update(battles).filter_by(id=battle).values(reminded_of=-at))


async def save_plan(connection: AsyncConnection, battle: int, plays_on: int) -> None:
    await connection.execute(
        update(battles).where(battles.c.id == battle).values(plays_on=plays_on)
    )
