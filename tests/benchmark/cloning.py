"""Filling the database with copies of battles that were really played."""

import asyncio
import sqlite3
from contextlib import closing

from tests.benchmark import battles
from tests.benchmark.table import Table
from tests.standin.identity import snowflake

STORED_BATTLES = 10_000

# The rows of one battle. A copy takes new ids by adding its `shift` to the original's.
_GANGS = "(SELECT gang_id FROM seats WHERE battle_id = :battle)"
_ROWS = {
    "gangs": f"id IN {_GANGS}",
    "battles": "id = :battle",
    "seats": "battle_id = :battle",
    "entries": "battle_id = :battle",
    "ledger": f"gang_id IN {_GANGS}",
}
_SHIFTED = ("id", "battle_id", "gang_id", "open_gang_id", "rival_id")
_CHANGED = {
    **{column: f"{column} + copy.shift" for column in _SHIFTED},
    "channel_id": "copy.channel",
    "open_channel_id": "iif(open_channel_id, copy.channel, NULL)",
    "user_id": "iif(user_id = :first, copy.first, copy.second)",
    "interaction_id": "copy.shift * 10000 + number",
    "panel_id": "NULL",
}


async def store_finished_battles(host):
    """Battles of both scenarios, each with gangs and players of its own, all on one server."""
    for scenario in battles.SCENARIOS:
        table = Table(host)
        await battles.play(table, scenario)
        count = STORED_BATTLES // len(battles.SCENARIOS)
        places = [(snowflake(), snowflake(), snowflake()) for _ in range(count)]
        await clone(host, table, places)


async def clone(host, table, places):
    """Copy a table's battle to each place: the ids of a channel and of its two players."""
    await host.standin.settle()
    await asyncio.to_thread(_clone, host.process.database, table, places)


def _clone(database, table, places):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA cache_size=-200000")
        query = "SELECT max(id) FROM battles WHERE channel_id = ?"
        [battle] = connection.execute(query, [table.channel.id]).fetchone()
        original = {"battle": battle, "first": table.first.player.id}
        with connection:
            _list_copies(connection, places)
            for name, rows in _ROWS.items():
                connection.execute(_copying(connection, name, rows), original)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _list_copies(connection, places):
    highest = max(
        connection.execute(f"SELECT max(id) FROM {name}").fetchone()[0]
        for name in ("gangs", "battles", "ledger")
    )
    stride = 10  # more than the ids that one battle takes in any table
    connection.execute("CREATE TEMP TABLE copy (shift, channel, first, second)")
    connection.executemany(
        "INSERT INTO copy VALUES (?, ?, ?, ?)",
        [(highest + stride * number, *place) for number, place in enumerate(places)],
    )


def _copying(connection, name, rows):
    columns = [column for _, column, *_ in connection.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(_CHANGED.get(column, f'"{column}"') for column in columns)
    return f"INSERT INTO {name} SELECT {values} FROM copy CROSS JOIN {name} WHERE {rows}"
