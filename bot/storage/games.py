"""Finding finished games in the ledger, where each is a row for each of its gangs."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Column, Executable, Select, bindparam, func, or_, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.amendments import DELETED, VERSUS, Game, Side
from bot.storage.tables import gangs, ledger
from rules.names import name_key

_IS_RESULT = ledger.c.result.is_not(None)
_SIDES = (
    select(*ledger.c["id", "gang_id", "rival_id", "at", "result"], gangs.c.name)
    .add_columns(func.json_extract(ledger.c.body, "$.cause").label("title"))
    .join(gangs, gangs.c.id == ledger.c.gang_id)
    .where(_IS_RESULT)
    .order_by(ledger.c.id.desc())
)
_IN_BATTLE = _SIDES.where(ledger.c.battle_id == bindparam("battle"))

_ROW = ledger.alias()
_AT_ROW = _SIDES.join(_ROW, _ROW.c.id == bindparam("row")).where(
    ledger.c.gang_id.in_([_ROW.c.gang_id, _ROW.c.rival_id]),
    ledger.c.at == _ROW.c.at,
    func.likely(gangs.c.server_id == bindparam("server")),  # so start at the row, not the server
)


def _rows_by(gang: Column[int]) -> Select[int]:
    """The rows in which this column is a gang with the word in its name. Only indexes are read."""
    return (
        select(ledger.c.id)
        .join(gangs, gangs.c.id == gang)
        .where(gangs.c.server_id == bindparam("server"))
        .where(func.instr(gangs.c.name_key, bindparam("word")) > 0)
    )


_OWN_ROWS = _rows_by(ledger.c.gang_id).where(_IS_RESULT)
_NEWEST = _SIDES.where(ledger.c.id.in_(_OWN_ROWS))

# A row does not say whether its gang is named first, so the text is tried both ways round.
_RIVALS = gangs.alias()
_OWN, _RIVAL = gangs.c.name_key, func.coalesce(_RIVALS.c.name_key, DELETED)
_NAMES = _OWN + VERSUS + _RIVAL, _RIVAL + VERSUS + _OWN
_WITH_WORD = _SIDES.outerjoin(_RIVALS, _RIVALS.c.id == ledger.c.rival_id).where(
    ledger.c.id.in_(union_all(_OWN_ROWS, _rows_by(ledger.c.rival_id)))
)
_CALLED = _WITH_WORD.where(bindparam("key").in_(_NAMES))
_MATCHING = _WITH_WORD.where(or_(*(func.instr(each, bindparam("key")) > 0 for each in _NAMES)))


async def sides_of(connection: AsyncConnection, battle: int) -> list[Side]:
    rows = (await connection.execute(_IN_BATTLE, {"battle": battle})).all()
    return list(map(_side, reversed(rows)))


async def find_game(connection: AsyncConnection, server: int, number: int) -> Game | None:
    values = {"server": server, "row": number}
    found = await _games(connection, _AT_ROW, values, lambda game: game.number == number, 1)
    return next(iter(found), None)


async def games_called(
    connection: AsyncConnection, server: int, key: str, most: int | None
) -> list[Game]:
    """The newest whose whole name has this key."""
    if VERSUS not in key:
        return []
    values = _search(server, key)
    return await _games(connection, _CALLED, values, lambda game: key == name_key(game.name), most)


async def games_matching(
    connection: AsyncConnection, server: int, key: str, most: int
) -> list[Game]:
    """The newest that have this key in their name."""
    query, values = _MATCHING if key else _NEWEST, _search(server, key)
    return await _games(connection, query, values, lambda game: key in name_key(game.name), most)


def _search(server: int, key: str) -> dict[str, object]:
    """A word that is not the referee's own lies within one gang's name, so narrows the search."""
    word = next((each for each in key.split() if each not in VERSUS + DELETED), "")
    return {"server": server, "key": key, "word": word}


async def _games(
    connection: AsyncConnection,
    query: Executable,
    values: Mapping[str, object],
    wanted: Callable[[Game], bool],
    most: int | None,
) -> list[Game]:
    """Read only as far back as it takes. A game's rows share a time, and name each other's gang."""
    games: list[Game] = []
    seconds: dict[tuple[int, int, int | None], Side] = {}
    async with connection.stream(query, values) as rows:
        async for row in rows:
            if row.rival_id is None:
                game = Game(row.title, row.at, (_side(row),))
            elif second := seconds.pop((row.at, row.rival_id, row.gang_id), None):
                game = Game(row.title, row.at, (_side(row), second))
            else:
                seconds[row.at, row.gang_id, row.rival_id] = _side(row)
                continue
            if wanted(game):
                games.append(game)
            if len(games) == most:
                break
    return games


def _side(row: Any) -> Side:
    return Side(row.id, row.gang_id, row.name, row.result)
