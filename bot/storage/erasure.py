"""Erasing a player, or a server that the bot has left."""

import json
from collections.abc import Collection

from sqlalchemy import ColumnElement, Select, delete, exists, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.battles import Lineup, StoredBattle, StoredEntry
from bot.storage.battles import load_battle, load_entries
from bot.storage.captives import name_captor
from bot.storage.servers import set_columns
from bot.storage.tables import (
    battles,
    drafts,
    entries,
    gangs,
    ledger,
    reported_games,
    scenario_drafts,
    scenarios,
    seats,
    servers,
    weapons,
)
from rules.engine.events import FighterAdded, OwnCardPlayed
from rules.engine.state import Seat, other, seat_of

_OPEN = battles.c.open_channel_id.is_not(None)
_OF_A_SERVER = battles, gangs, drafts, scenarios, scenario_drafts, weapons


def _played(user: int) -> Select[int]:
    return select(seats.c.battle_id).where(seats.c.user_id == user)


def _touched(user: int) -> ColumnElement[bool]:
    arbitrated = select(entries.c.battle_id).where(entries.c.user_id == user)
    return battles.c.id.in_(_played(user)) | battles.c.id.in_(arbitrated)


async def channels_of(connection: AsyncConnection, user: int) -> set[int]:
    """The channels whose battles erasing a player would change."""
    return set(await connection.scalars(select(battles.c.channel_id).where(_touched(user))))


async def open_battles_of(connection: AsyncConnection, user: int) -> list[StoredBattle]:
    """The challenges and unfinished battles that erasing a player would change."""
    found = await connection.scalars(select(battles.c.id).where(_touched(user), _OPEN))
    loaded = [await load_battle(connection, battle=battle) for battle in found.all()]
    return list(filter(None, loaded))


async def erase_player(connection: AsyncConnection, user: int) -> None:
    """Erase a player from every server.

    A battle stays, with their seat nameless and empty, if it was accepted and has another player.
    """
    played, touched = _played(user), _touched(user)
    accepted = exists().where(entries.c.battle_id == battles.c.id)
    opposed = exists().where(seats.c.battle_id == battles.c.id, seats.c.user_id != user)
    owned = select(gangs.c.id).where(gangs.c.user_id == user)
    await _forget_captors(connection, user)
    await _forget_new_names(connection, user)
    for statement in (
        delete(battles).where(battles.c.id.in_(played), ~(accepted & opposed)),
        update(battles).where(touched).values(panel_id=None, panel_record=""),
        update(battles).where(battles.c.id.in_(played)).values(plays_on=0),
        # A reason can be either player's words about either gang.
        update(entries).where(entries.c.battle_id.in_(played)).values(reason=None),
        update(entries).where(entries.c.user_id == user).values(user_id=None, reason=None),
        update(seats)
        .where(seats.c.user_id == user)
        .values(user_id=None, open_gang_id=None, names=None),
        update(ledger).where(ledger.c.user_id == user).values(user_id=None, reason=None),
        update(ledger).where(ledger.c.rival_id.in_(owned)).values(reason=None),
        # An arbitrator's unsaved import of one of their gangs.
        delete(drafts).where(func.json_extract(drafts.c.reading, "$.gang").in_(owned)),
        delete(gangs).where(gangs.c.user_id == user),
        delete(drafts).where(drafts.c.user_id == user),
        delete(reported_games).where(reported_games.c.user_id == user),
        delete(scenario_drafts).where(scenario_drafts.c.user_id == user),
    ):
        await connection.execute(statement)


async def _forget_new_names(connection: AsyncConnection, user: int) -> None:
    """The opponent's cards and added fighters keep theirs, which the report and payout need."""
    adds = exists().where(entries.c.battle_id == seats.c.battle_id, entries.c.new_name.is_not(None))
    query = select(seats.c.battle_id, seats.c.seat).where(seats.c.user_id == user, adds)
    for battle, seat in (await connection.execute(query)).all():
        log = await load_entries(connection, battle)
        kept = [each.entry.number for each in log if _named_for(each) == other(seat)]
        named = update(entries).where(entries.c.battle_id == battle, entries.c.number.not_in(kept))
        await connection.execute(named.values(new_name=None))


def _named_for(stored: StoredEntry) -> Seat | None:
    """The gang that an entry's new name belongs to."""
    for event in (stored.entry.proposal or stored.entry).events:
        if isinstance(event, FighterAdded):
            return seat_of(event.profile.id)
        if isinstance(event, OwnCardPlayed):
            return event.seat
    return None


async def _forget_captors(connection: AsyncConnection, user: int) -> None:
    """A captive names the gang that holds them, on their sheet and in an import of it."""
    for gang in (await connection.scalars(select(gangs.c.id).filter_by(user_id=user))).all():
        await name_captor(connection, gang, None)
    rivals = seats.alias()
    query = (
        select(seats.c.names, rivals.c.user_id)
        .join(rivals, rivals.c.battle_id == seats.c.battle_id)
        .where(seats.c.user_id == user, seats.c.names.is_not(None), rivals.c.user_id != user)
    )
    rows = await connection.execute(query)
    for captor, rival in {(Lineup.model_validate_json(names).gang, rival) for names, rival in rows}:
        # Each holds fighters as compact JSON, in which no player's text can look like a key.
        named = f'"captor":{json.dumps(captor, ensure_ascii=False)}'
        for column in (gangs.c.sheet, gangs.c.last_import, drafts.c.reading):
            theirs = update(column.table).where(column.table.c.user_id == rival)
            nameless = func.replace(column, named, '"captor":null')
            await connection.execute(theirs.values({column: nameless}))


async def erase_left_servers(
    connection: AsyncConnection, present: Collection[int], now: int, grace: int
) -> set[int]:
    """Note which servers the bot has left, and erase those that it left `grace` seconds ago.

    Returns the channels whose battles were erased.
    """
    left_at = dict((await connection.execute(select(servers.c.id, servers.c.left_at))).all())
    holding_data = union(*(select(table.c.server_id) for table in _OF_A_SERVER))
    channels: set[int] = set()
    for server in left_at.keys() | set(await connection.scalars(holding_data)):
        since = left_at.get(server)
        if server in present:
            if since is not None:
                await set_columns(connection, server, left_at=None)
        elif since is None:
            await set_columns(connection, server, left_at=now)
        elif now - since >= grace:
            held = select(battles.c.channel_id).where(battles.c.server_id == server)
            channels.update(await connection.scalars(held))
            for table in _OF_A_SERVER:
                await connection.execute(delete(table).where(table.c.server_id == server))
            await connection.execute(delete(servers).where(servers.c.id == server))
    return channels
