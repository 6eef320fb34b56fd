"""Changing a finished game's result, and reading the changes made to it."""

from sqlalchemy import bindparam, func, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.amendments import Amendment, Side
from bot.records.gangs import Result
from bot.storage.games import sides_of
from bot.storage.gangs import HISTORY_ROWS, history_row
from bot.storage.tables import ledger

_AMENDING = HISTORY_ROWS.where(ledger.c.amends_id == bindparam("row")).order_by(ledger.c.id)


async def change_result(connection: AsyncConnection, side: Side, result: Result) -> None:
    """On the game's own row, so that it still counts in the season in which it was played."""
    body = func.json_set(ledger.c.body, "$.result", result)
    await connection.execute(
        update(ledger).where(ledger.c.id == side.row).values(body=body, result=result)
    )


async def of_battle(connection: AsyncConnection, battle: int) -> list[Amendment]:
    sides = await sides_of(connection, battle)
    return [
        Amendment(side, history_row(row))
        for side in sides
        for row in await connection.execute(_AMENDING, {"row": side.row})
    ]
