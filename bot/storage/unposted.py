"""The lines of history that wait to be posted to their server's channel."""

from collections.abc import Iterable

from sqlalchemy import bindparam, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.gangs import HistoryRow
from bot.storage.gangs import HISTORY_ROWS, history_row
from bot.storage.tables import gangs, ledger

AT_ONCE = 50
_WAITING = ledger.c.unposted == true()
_OLDEST = (
    HISTORY_ROWS.add_columns(ledger.c.id, gangs.c.name)
    .join(gangs, gangs.c.id == ledger.c.gang_id)
    .where(_WAITING, gangs.c.server_id == bindparam("server"))
    .order_by(ledger.c.id)
    .limit(AT_ONCE)
)
_SERVERS = select(gangs.c.server_id).join(ledger, gangs.c.id == ledger.c.gang_id).where(_WAITING)


async def servers(connection: AsyncConnection) -> set[int]:
    return set(await connection.scalars(_SERVERS))


async def oldest(connection: AsyncConnection, server: int) -> dict[int, tuple[str, HistoryRow]]:
    """By id and in order, each with the name of its gang."""
    rows = await connection.execute(_OLDEST, {"server": server})
    return {row.id: (row.name, history_row(row)) for row in rows}


async def mark_posted(connection: AsyncConnection, lines: Iterable[int]) -> None:
    await connection.execute(update(ledger).where(ledger.c.id.in_(lines)).values(unposted=False))
