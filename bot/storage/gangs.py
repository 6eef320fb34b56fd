"""Loading and saving gangs and their ledgers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Executable, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.gangs import HistoryRow, LedgerLine, Owner, SavedGang, StashOffer
from bot.storage.standings import season_of
from bot.storage.tables import battles, gangs, ledger, seats, servers
from rules.campaign.stock import STOCK_CREDITS
from rules.engine.outcome import total
from rules.gangs import Gang
from rules.names import name_key

_SAVED = gangs.c["id", "name", "stock", "sheet", "rating", "reputation", "untouched"]
_UNSTATED = func.json_extract(gangs.c.sheet, "$.credits").is_(None)
_WITH_BATTLES = (
    select(_UNSTATED, gangs.c.user_id, *_SAVED, battles.c.channel_id)
    .outerjoin(seats, seats.c.open_gang_id == gangs.c.id)
    .outerjoin(battles, battles.c.id == seats.c.battle_id)
)
_OF_SERVER = _WITH_BATTLES.where(gangs.c.server_id == bindparam("server")).order_by(gangs.c.id)
_OWNED = _OF_SERVER.where(gangs.c.user_id == bindparam("user"))
_NUMBERED = _OF_SERVER.where(gangs.c.id == bindparam("gang"))
_FIGHTING = _OF_SERVER.where(seats.c.open_gang_id > 0)
_KEY = bindparam("key", type_=gangs.c.name_key.type)
_FOUND_AT = func.instr(gangs.c.name_key, _KEY)
_BEST_FIRST = gangs.c.name_key != _KEY, _FOUND_AT, gangs.c.name_key, gangs.c.id
_BEST = (  # chosen from an index, so that only their sheets are read
    select(gangs.c.id)
    .where(gangs.c.server_id == bindparam("server"), _FOUND_AT > 0)
    .order_by(*_BEST_FIRST)
    .limit(bindparam("most"))
)
_MATCHING = _WITH_BATTLES.where(gangs.c.id.in_(_BEST)).order_by(*_BEST_FIRST)
_COUNT = select(func.count()).where(gangs.c.server_id == bindparam("server"))
_INSERT = insert(gangs).returning(gangs.c.id)
_UPDATE = update(gangs).where(gangs.c.id == bindparam("gang"))
_STOCK = select(gangs.c.stock).where(gangs.c.id == bindparam("gang"))
_HAS_HISTORY_CHANNEL = exists().where(
    gangs.c.id == bindparam("gang"),
    servers.c.id == gangs.c.server_id,
    func.json_extract(servers.c.settings, "$.history_channel").is_not(None),
)
_RECORD = insert(ledger).values(gang_id=bindparam("gang"), unposted=_HAS_HISTORY_CHANNEL)
_LINES = select(ledger.c.body).where(ledger.c.gang_id == bindparam("gang"))
_MET = (
    select(ledger.c.id)
    .where(ledger.c.gang_id == bindparam("gang"), ledger.c.rival_id == bindparam("rival"))
    .limit(1)
)
_RIVALS = gangs.alias()
HISTORY_ROWS = (
    select(_RIVALS.c.name.label("rival"), *ledger.c["at", "body", "user_id", "reason"])
    .select_from(ledger)
    .outerjoin(_RIVALS, _RIVALS.c.id == ledger.c.rival_id)
)
"""Each is read by `history_row`."""
_HISTORY = (
    HISTORY_ROWS.where(ledger.c.gang_id == bindparam("gang"))
    .order_by(ledger.c.id.desc())
    .offset(bindparam("skip"))
    .limit(bindparam("count"))
)


def _columns(gang: Gang) -> dict[str, object]:
    return {
        "name": gang.name,
        "name_key": name_key(gang.name),
        "sheet": gang.model_dump_json(exclude_none=True),
        "reputation": gang.reputation,
        "rating": gang.rating,
    }


async def gangs_of(connection: AsyncConnection, owner: Owner) -> list[SavedGang]:
    return await _load(connection, _OWNED, owner.server, user=owner.user)


async def gangs_on(connection: AsyncConnection, server: int) -> list[SavedGang]:
    return await _load(connection, _OF_SERVER, server)


async def gangs_fighting(connection: AsyncConnection, server: int) -> list[SavedGang]:
    return await _load(connection, _FIGHTING, server)


async def gangs_matching(
    connection: AsyncConnection, server: int, key: str, most: int
) -> list[SavedGang]:
    """With this key in their name: whole names first, then the earliest matches, then by name."""
    return await _load(connection, _MATCHING, server, key=key, most=most)


async def find_gang(connection: AsyncConnection, server: int, gang: int) -> SavedGang | None:
    """Whoever owns it. A handler asks `bot.gangs.access`, which checks who wants it."""
    return next(iter(await _load(connection, _NUMBERED, server, gang=gang)), None)


async def _load(
    connection: AsyncConnection, query: Executable, server: int, **values: object
) -> list[SavedGang]:
    found = []
    rows = await connection.execute(query, {"server": server, **values})
    for unstated, user, *columns in rows.all():
        saved = SavedGang(Owner(server, user), *columns)
        if unstated:
            saved = replace(saved, offer=await stash_offer(connection, saved.id))
        found.append(saved)
    return found


async def stash_offer(connection: AsyncConnection, gang: int) -> StashOffer:
    stock = await connection.scalar(_STOCK, {"gang": gang})
    lines = map(LedgerLine.model_validate_json, await connection.scalars(_LINES, {"gang": gang}))
    won = sum(total(line.credits.awards) for line in lines if line.result)
    return StashOffer(STOCK_CREDITS if stock else 0, won)


async def count_gangs(connection: AsyncConnection, server: int) -> int:
    return await connection.scalar(_COUNT, {"server": server}) or 0


async def insert_gang(
    connection: AsyncConnection, owner: Owner, gang: Gang, *, stock: bool = False
) -> SavedGang:
    values = _columns(gang) | {"server_id": owner.server, "user_id": owner.user}
    values |= {"stock": stock, "untouched": stock}
    new_id = (await connection.execute(_INSERT, values)).scalar_one()
    sheet = str(values["sheet"])
    return SavedGang(
        owner, new_id, gang.name, stock, sheet, gang.rating, gang.reputation, untouched=stock
    )


async def update_gang(
    connection: AsyncConnection,
    saved: SavedGang,
    gang: Gang,
    *,
    untouched: bool = False,
) -> SavedGang:
    values = _columns(gang) | {"gang": saved.id, "stock": saved.stock, "untouched": untouched}
    await connection.execute(_UPDATE, values)
    return replace(
        saved,
        name=gang.name,
        sheet=str(values["sheet"]),
        rating=gang.rating,
        reputation=gang.reputation,
        untouched=untouched,
        offer=saved.offer if gang.credits is None else None,
    )


async def note_form(connection: AsyncConnection, gang: int, form: int) -> bool:
    """Remember the last form that changed a gang. False if it was this one already."""
    noting = update(gangs).where(gangs.c.id == gang, gangs.c.last_form.is_distinct_from(form))
    return bool((await connection.execute(noting.values(last_form=form))).rowcount)


async def delete_gang(connection: AsyncConnection, gang: int) -> None:
    await connection.execute(delete(gangs).where(gangs.c.id == gang))


async def record(
    connection: AsyncConnection,
    gang: int,
    at: int,
    line: LedgerLine,
    *,
    battle: int | None = None,
    rival: int | None = None,
    user: int | None = None,
    reason: str = "",
    amends: int | None = None,
) -> None:
    body = line.model_dump_json()
    values = {"gang": gang, "at": at, "body": body, "battle_id": battle, "rival_id": rival}
    values |= {"user_id": user, "reason": reason or None, "amends_id": amends}
    if line.result:
        values |= {"result": line.result, "season": await season_of(connection, gang)}
    await connection.execute(_RECORD, values)


async def have_met(connection: AsyncConnection, gang: int, rival: int) -> bool:
    return await connection.scalar(_MET, {"gang": gang, "rival": rival}) is not None


async def history(
    connection: AsyncConnection, gang: int, skip: int, count: int
) -> Sequence[HistoryRow]:
    """Newest first."""
    rows = await connection.execute(_HISTORY, {"gang": gang, "skip": skip, "count": count})
    return list(map(history_row, rows))


def history_row(row: Any) -> HistoryRow:
    line = LedgerLine.model_validate_json(row.body)
    return HistoryRow(row.at, row.rival, line, row.user_id, row.reason)
