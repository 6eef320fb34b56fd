"""A server's seasons, and the table of each, which is counted from the gangs' ledgers."""

from typing import Any

from sqlalchemy import Select, func, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.results import POINTS, Standing
from bot.storage.tables import gangs, ledger, servers


async def current_season(connection: AsyncConnection, server: int) -> int:
    return await connection.scalar(select(servers.c.season).where(servers.c.id == server)) or 1


async def season_of(connection: AsyncConnection, gang: int) -> int:
    """The current season of a gang's server."""
    query = select(servers.c.season).where(gangs.c.id == gang, servers.c.id == gangs.c.server_id)
    return await connection.scalar(query) or 1


async def set_season(connection: AsyncConnection, server: int, season: int) -> None:
    change = update(servers).where(servers.c.id == server).values(season=season)
    if not (await connection.execute(change)).rowcount:
        await connection.execute(insert(servers).values(id=server, settings="{}", season=season))


async def standings(
    connection: AsyncConnection, server: int, season: int, skip: int, count: int, *, idle: bool
) -> list[Standing]:
    """By points, then wins, then fewest losses. With `idle`, gangs with no game come last.

    A stock gang is never listed as idle, since its player may only have practised.
    """
    won, drawn, lost = counts = [func.count().filter(ledger.c.result == each) for each in POINTS]
    points = sum((n * each for n, each in zip(counts, POINTS.values(), strict=True)), literal(0))
    played = func.count(ledger.c.result) > 0
    rank = func.rank().over(order_by=(played.desc(), points.desc(), won.desc(), lost)).label("rank")
    query: Select[*tuple[Any, ...]] = (
        select(*gangs.c["name", "user_id", "reputation", "rating"], won, drawn, lost, points, rank)
        .outerjoin(ledger, (ledger.c.gang_id == gangs.c.id) & (ledger.c.season == season))
        .where(gangs.c.server_id == server)
        .group_by(gangs.c.id)
        .having(played | ~gangs.c.stock if idle else played)
        .order_by(rank, gangs.c.name_key, gangs.c.id)
    )
    return [Standing(*row) for row in await connection.execute(query.offset(skip).limit(count))]
