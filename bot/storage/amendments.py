"""Finding a finished game in the ledger, and changing its result."""

from typing import Any

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.amendments import Amendment, Game, Side
from bot.records.gangs import Result
from bot.storage.gangs import HISTORY_ROWS, history_row
from bot.storage.tables import gangs, ledger

_SIDES = (
    select(*ledger.c["id", "gang_id", "rival_id", "at", "result"], gangs.c.name)
    .add_columns(func.json_extract(ledger.c.body, "$.cause").label("title"))
    .join(gangs, gangs.c.id == ledger.c.gang_id)
    .where(ledger.c.result.is_not(None))
    .order_by(ledger.c.id)
)
_ON_SERVER = _SIDES.where(gangs.c.server_id == bindparam("server"))
_IN_BATTLE = _SIDES.where(ledger.c.battle_id == bindparam("battle"))
_AMENDING = HISTORY_ROWS.where(ledger.c.amends_id == bindparam("row")).order_by(ledger.c.id)


def _side(row: Any) -> Side:
    return Side(row.id, row.gang_id, row.name, row.result)


async def games_on(connection: AsyncConnection, server: int) -> list[Game]:
    """Newest first. A game's two rows were written at one time, and each names the other's gang."""
    games: list[Game] = []
    unpaired: dict[tuple[int, int, int | None], int] = {}
    for row in await connection.execute(_ON_SERVER, {"server": server}):
        place = unpaired.pop((row.at, row.rival_id, row.gang_id), None)
        if place is None:
            unpaired[row.at, row.gang_id, row.rival_id] = len(games)
            games.append(Game(row.title, row.at, (_side(row),)))
        else:
            games[place] = Game(row.title, row.at, (*games[place].sides, _side(row)))
    return games[::-1]


async def change_result(connection: AsyncConnection, side: Side, result: Result) -> None:
    """On the game's own row, so that it still counts in the season in which it was played."""
    body = func.json_set(ledger.c.body, "$.result", result)
    await connection.execute(
        update(ledger).where(ledger.c.id == side.row).values(body=body, result=result)
    )


async def of_battle(connection: AsyncConnection, battle: int) -> list[Amendment]:
    sides = [_side(row) for row in await connection.execute(_IN_BATTLE, {"battle": battle})]
    return [
        Amendment(side, history_row(row))
        for side in sides
        for row in await connection.execute(_AMENDING, {"row": side.row})
    ]
