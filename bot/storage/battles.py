"""Loading and saving battles and their logs."""

import asyncio
import secrets
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.battles import Lineup, Note, Panel, Player, StoredBattle, StoredEntry
from bot.records.gangs import Owner
from bot.storage.database import Database, Writer
from bot.storage.shared_commits import Meanwhile
from bot.storage.tables import battles, entries, seats
from rules.engine.entries import ENTRY_JSON
from rules.engine.muster import Terms

_TERMS = TypeAdapter(Terms)
_OLD_SEEDS = TypeAdapter(tuple[tuple[str, int], ...])


def new_seed() -> str:
    return secrets.token_hex(16)


_WITH_SEATS = select(battles, seats).join(seats).order_by(seats.c.seat)
_BY_ID = _WITH_SEATS.where(battles.c.id == bindparam("battle"))
_IN_CHANNEL = (
    select(battles.c.id)
    .where(battles.c.channel_id == bindparam("channel"))
    .order_by(battles.c.id.desc())
    .limit(1)
    .correlate(None)
)
_LATEST = _WITH_SEATS.where(battles.c.id == _IN_CHANNEL.scalar_subquery())
_LAST_ACCEPTED = _IN_CHANNEL.where(exists().where(entries.c.battle_id == battles.c.id))
_ENTRIES = select(entries).where(entries.c.battle_id == bindparam("battle")).order_by("number")
_NEW_BATTLE = insert(battles).returning(battles.c.id)
_NEW_SEAT, _NEW_ENTRY = insert(seats), insert(entries)
_CHANGE_BATTLE = update(battles).where(battles.c.id == bindparam("battle"))
_CHANGE_SEATS = update(seats).where(seats.c.battle_id == bindparam("battle"))
_CHANGE_SEAT = _CHANGE_SEATS.where(seats.c.seat == bindparam("at"))


async def load_battle(
    connection: AsyncConnection, *, channel: int | None = None, battle: int | None = None
) -> StoredBattle | None:
    """A battle by its id, or a channel's latest."""
    query = _LATEST if battle is None else _BY_ID
    rows = (await connection.execute(query, {"channel": channel, "battle": battle})).all()
    if not rows:
        return None
    players = tuple(
        Player(row.user_id, row.gang_id, Lineup.model_validate_json(row.names or "{}"))
        for row in rows
    )
    row = rows[0]
    panel = Panel(row.panel_id, row.panel_record) if row.panel_id else None
    terms = _TERMS.validate_json(row.terms)
    return StoredBattle(
        row.id,
        row.server_id,
        row.channel_id,
        terms,
        row.seed,
        row.created_at,
        players,
        row.shown,
        panel,
        row.shown_at,
        _OLD_SEEDS.validate_json(row.old_seeds),
        planned=bool(row.plays_on),
    )


async def last_accepted(connection: AsyncConnection, channel: int) -> int | None:
    """A channel's latest battle that is more than a challenge."""
    battle: int | None = await connection.scalar(_LAST_ACCEPTED, {"channel": channel})
    return battle


async def load_entries(connection: AsyncConnection, battle: int) -> list[StoredEntry]:
    rows = (await connection.execute(_ENTRIES, {"battle": battle})).all()
    # A log can be any length, so it is parsed off the event loop.
    return await asyncio.to_thread(list, map(parse_entry, rows)) if rows else []


def parse_entry(row: Any) -> StoredEntry:
    note = Note(row.reason, row.new_name)
    return StoredEntry(
        ENTRY_JSON.validate_json(row.body), row.interaction_id, row.at, row.user_id, note
    )


async def open_channels(connection: AsyncConnection, owner: Owner) -> list[int]:
    """Where a player has a battle or a challenge open."""
    query = (
        select(battles.c.open_channel_id)
        .join(seats)
        .where(seats.c.user_id == owner.user, battles.c.server_id == owner.server)
        .where(battles.c.open_channel_id.is_not(None))
        .distinct()
    )
    return list(await connection.scalars(query))


async def channels_in_play(connection: AsyncConnection, since: int) -> list[int]:
    played = exists().where(entries.c.battle_id == battles.c.id, entries.c.at >= since)
    query = select(battles.c.channel_id).where(battles.c.open_channel_id.is_not(None), played)
    return list(await connection.scalars(query))


async def insert_challenge(connection: AsyncConnection, battle: StoredBattle) -> int:
    values = {
        "server_id": battle.server,
        "channel_id": battle.channel,
        "open_channel_id": battle.channel,
        "terms": _TERMS.dump_json(battle.terms).decode(),
        "seed": battle.seed,
        "created_at": battle.created_at,
    }
    new_id = (await connection.execute(_NEW_BATTLE, values)).scalar_one()
    rows = [
        {"battle_id": new_id, "seat": seat, "user_id": player.user, "gang_id": player.gang_id}
        for seat, player in enumerate(battle.players)
    ]
    await connection.execute(_NEW_SEAT, rows)
    return int(new_id)


async def delete_challenge(connection: AsyncConnection, battle: int) -> None:
    await connection.execute(delete(battles).where(battles.c.id == battle))


async def seat_players(
    connection: AsyncConnection, battle: int, players: tuple[Player, ...]
) -> None:
    rows = [
        {
            "battle": battle,
            "at": seat,
            "user_id": player.user,
            "gang_id": player.gang_id,
            "open_gang_id": player.gang_id,
            "names": player.names.model_dump_json(),
        }
        for seat, player in enumerate(players)
    ]
    await connection.execute(_CHANGE_SEAT, rows)


async def release(connection: AsyncConnection, battle: int) -> None:
    """Free a closed battle's channel and gangs."""
    await connection.execute(_CHANGE_BATTLE, {"battle": battle, "open_channel_id": None})
    await connection.execute(_CHANGE_SEATS, {"battle": battle, "open_gang_id": None})


def replace_open_seeds(connection: Connection) -> int:
    """Give every open battle and challenge a new seed, and return how many there are."""
    length = select(func.count()).where(entries.c.battle_id == battles.c.id).scalar_subquery()
    query = select(battles.c.id, battles.c.seed, battles.c.old_seeds, length)
    rows = connection.execute(query.where(battles.c.open_channel_id.is_not(None))).all()
    for battle, seed, old, until in rows:
        old_seeds = _OLD_SEEDS.dump_json((*_OLD_SEEDS.validate_json(old), (seed, until))).decode()
        values = {"battle": battle, "seed": new_seed(), "old_seeds": old_seeds}
        connection.execute(_CHANGE_BATTLE, values)
    return len(rows)


def _entry_row(battle: int, stored: StoredEntry) -> dict[str, object]:
    return {
        "battle_id": battle,
        "number": stored.entry.number,
        "interaction_id": stored.interaction,
        "at": stored.at,
        "body": ENTRY_JSON.dump_json(stored.entry).decode(),
        "user_id": stored.user,
        "reason": stored.note.reason,
        "new_name": stored.note.new_name,
    }


async def insert_entry(connection: AsyncConnection, battle: int, stored: StoredEntry) -> None:
    await connection.execute(_NEW_ENTRY, _entry_row(battle, stored))


async def commit_entry(
    writer: Writer, battle: int, stored: StoredEntry, meanwhile: Meanwhile
) -> None:
    """Insert an entry that needs nothing else in its transaction."""
    await writer.write_one(_NEW_ENTRY, _entry_row(battle, stored), meanwhile)


def commit_shown(database: Database, battle: StoredBattle) -> asyncio.Future[None]:
    values = {
        "battle": battle.id,
        "shown": battle.shown,
        "shown_at": battle.shown_at,
        "panel_id": battle.panel.id if battle.panel else None,
        "panel_record": battle.panel.record if battle.panel else "",
    }
    return database.write_one(_CHANGE_BATTLE, values)
