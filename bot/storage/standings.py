"""A server's seasons, and the table of each, which is counted from the gangs' ledgers."""

from typing import Any

from sqlalchemy import ColumnCollection, ColumnElement, Select, bindparam, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.results import POINTS, Standing
from bot.storage.servers import set_columns
from bot.storage.tables import gangs, ledger, servers


async def current_season(connection: AsyncConnection, server: int) -> int:
    return await connection.scalar(select(servers.c.season).where(servers.c.id == server)) or 1


async def season_of(connection: AsyncConnection, gang: int) -> int:
    """The current season of a gang's server."""
    query = select(servers.c.season).where(gangs.c.id == gang, servers.c.id == gangs.c.server_id)
    return await connection.scalar(query) or 1


async def set_season(connection: AsyncConnection, server: int, season: int) -> None:
    await set_columns(connection, server, season=season)


def _ranking() -> Select[*tuple[Any, ...]]:
    """Every gang is counted from indexes alone. Only those down to the page's end are ranked."""
    won, drawn, lost = counts = [
        func.count().filter(ledger.c.result == each).label(each) for each in POINTS
    ]
    scores = (n * each for n, each in zip(counts, POINTS.values(), strict=True))
    points = sum(scores, literal(0)).label("points")
    played = (func.count(ledger.c.result) > 0).label("played")
    in_season = (ledger.c.gang_id == gangs.c.id) & (ledger.c.season == bindparam("season"))
    tally = (
        select(gangs.c.id, gangs.c.name_key, won, drawn, lost, points, played)
        .outerjoin(ledger, in_season)
        .where(gangs.c.server_id == bindparam("server"))
        .group_by(gangs.c.name_key, gangs.c.stock, gangs.c.id)  # the order of the index
        .having(played | (bindparam("idle") & ~gangs.c.stock))
    )
    top = (
        tally.order_by(*_merit(tally.selected_columns), gangs.c.name_key, gangs.c.id)
        .limit(bindparam("end"))
        .subquery()
    )
    rank = func.rank().over(order_by=_merit(top.c)).label("rank")
    return (
        select(*gangs.c["name", "user_id", "reputation", "rating"])
        .add_columns(*top.c["won", "drawn", "lost", "points"], rank)
        .join_from(top, gangs, gangs.c.id == top.c.id)
        .order_by(rank, top.c.name_key, top.c.id)
        .offset(bindparam("skip"))
    )


def _merit(tally: ColumnCollection[str, Any]) -> list[ColumnElement[Any]]:
    return [tally.played.desc(), tally.points.desc(), tally.won.desc(), tally.lost]


_RANKING = _ranking()


async def standings(
    connection: AsyncConnection, server: int, season: int, skip: int, count: int, *, idle: bool
) -> list[Standing]:
    """By points, then wins, then fewest losses. With `idle`, gangs with no game come last.

    A stock gang is never listed as idle, since its player may only have practised.
    """
    values = {"server": server, "season": season, "idle": idle, "skip": skip, "end": skip + count}
    return [Standing(*row) for row in await connection.execute(_RANKING, values)]
