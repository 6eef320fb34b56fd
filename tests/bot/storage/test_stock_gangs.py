"""Which of the first release's stock gangs an import may still replace."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage.upkeep import migrate
from tests.bot.storage.samples import FOLDER, restore

AS_GIVEN = (FOLDER / "0001-stock-gang.json").read_text(encoding="utf-8")
GANG = 99


@pytest.mark.parametrize(
    ("sheet", "has_history", "untouched"),
    [
        (AS_GIVEN, False, True),
        (AS_GIVEN, True, False),
        (AS_GIVEN.replace("Rust Rats", "Rust Mice"), False, False),
        (AS_GIVEN.replace('"cost":210', '"cost":215'), False, False),
    ],
    ids=["as given", "with history", "renamed", "edited"],
)
def test_only_a_stock_gang_as_it_was_given_is_marked(tmp_path, sheet, has_history, untouched):
    path = tmp_path / "released.db"
    restore(FOLDER / "0001.sql", path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "INSERT INTO gangs (id, server_id, user_id, name_key, sheet, stock, name, reputation, "
            "rating, won, drawn, lost) VALUES (?, 1, 1, '', ?, 1, '', 1, 1000, 0, 0, 0)",
            (GANG, sheet),
        )
        if has_history:
            database.execute("UPDATE ledger SET gang_id = ? WHERE id = 1", (GANG,))

    migrate(path)

    with closing(sqlite3.connect(path)) as database:
        marked = database.execute("SELECT id FROM gangs WHERE untouched").fetchall()
    assert marked == ([(GANG,)] if untouched else [])
