"""Loading what an import has to know of a saved gang: its last import, and its history."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.gangs.importing.effects import effects_of
from bot.gangs.importing.plan import IMPORTED, Fought, Past
from bot.gangs.importing.reconciling import LastImport
from bot.records.battles import Lineup, added_names
from bot.records.gangs import HistoryRow, LedgerLine
from bot.storage.battles import parse_entry
from bot.storage.tables import entries, gangs, ledger, seats
from rules.editions import EDITIONS
from rules.engine.events import Closed, FighterAdded
from rules.engine.outcome import Award
from rules.engine.state import fighter_at

_THIS_GANG = gangs.c.id == bindparam("gang")
_LAST_IMPORT = select(gangs.c.last_import).where(_THIS_GANG)
_REMEMBER = update(gangs).where(_THIS_GANG)
_BATTLES = (
    select(*ledger.c["battle_id", "at", "body"], *seats.c["seat", "names"], gangs.c.name)
    .select_from(ledger)
    .join(seats, (seats.c.battle_id == ledger.c.battle_id) & (seats.c.gang_id == ledger.c.gang_id))
    .outerjoin(gangs, gangs.c.id == ledger.c.rival_id)
    .where(ledger.c.gang_id == bindparam("gang"))
    .order_by(ledger.c.id)
)
_BETWEEN_BATTLES = (
    select(ledger.c.body)
    .where(ledger.c.gang_id == bindparam("gang"), ledger.c.battle_id.is_(None))
    .order_by(ledger.c.id)
)
_OTHERS = entries.alias()
_LAST_NUMBER = select(func.max(_OTHERS.c.number)).where(_OTHERS.c.battle_id == entries.c.battle_id)
# Of a whole log, only these matter here: the opening, any that may add a fighter, and the close.
_ENTRIES = (
    select(entries)
    .where(entries.c.battle_id.in_(select(_BATTLES.subquery().c.battle_id)))
    .where(
        (entries.c.number == 0)
        | entries.c.new_name.is_not(None)
        | (entries.c.number == _LAST_NUMBER.scalar_subquery())
    )
    .order_by(entries.c.number)
)


async def load_past(connection: AsyncConnection, gang: int) -> Past:
    last = await connection.scalar(_LAST_IMPORT, {"gang": gang})
    rows = (await connection.execute(_BATTLES, {"gang": gang})).all()
    logs = defaultdict(list)
    for entry in await connection.execute(_ENTRIES, {"gang": gang}):
        logs[entry.battle_id].append(entry)
    # A campaign can be any length, so it is parsed off the event loop.
    battles = await asyncio.to_thread(list, (_fought(row, logs[row.battle_id]) for row in rows))
    lines = (await connection.scalars(_BETWEEN_BATTLES, {"gang": gang})).all()
    entered = await asyncio.to_thread(_entered, lines)
    return Past(LastImport.model_validate_json(last or "{}"), battles, entered)


def _entered(lines: Sequence[str]) -> dict[str, list[Award]]:
    entered: dict[str, list[Award]] = {"credits": [], "reputation": []}
    for line in map(LedgerLine.model_validate_json, lines):
        for field, account in (("credits", line.credits), ("reputation", line.reputation)):
            if line.cause != IMPORTED:
                entered[field] += account.awards
            elif account.awards:
                entered[field] = []
    return entered


def _fought(row: Any, stored: Sequence[Any]) -> Fought:
    parsed = list(map(parse_entry, stored))
    log = [each.entry for each in parsed]
    opening, closed = log[0].opening, log[-1].events[-1]
    if opening is None or not isinstance(closed, Closed) or closed.outcome is None:
        raise ValueError("a battle that has paid runs from its opening to its outcome")
    added = (e.profile for entry in log for e in entry.events if isinstance(e, FighterAdded))
    profiles = [*opening.gangs[row.seat].fighters, *added]
    lineup = Lineup.model_validate_json(row.names)
    names = {fighter_at(row.seat, place): name for place, name in enumerate(lineup.fighters)}
    names |= added_names(parsed)
    edition = EDITIONS[opening.terms.edition]
    line = LedgerLine.model_validate_json(row.body)
    return Fought(
        HistoryRow(row.at, row.name, line),
        effects_of(closed.outcome.gangs[row.seat], profiles, names, line.cards, edition),
    )


async def remember_import(connection: AsyncConnection, gang: int, last: LastImport) -> None:
    body = last.model_dump_json(exclude_none=True)
    await connection.execute(_REMEMBER, {"gang": gang, "last_import": body})
