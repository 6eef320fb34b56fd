import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.upkeep import migrate

FIRST_RELEASE = Path(__file__).with_name("samples") / "0001.sql"
LAST_OPPONENTS = """
    SELECT own.gang_id, rival.gang_id, json_extract(rival.names, '$.gang')
    FROM seats AS own JOIN seats AS rival USING (battle_id)
    WHERE own.gang_id != rival.gang_id AND rival.names IS NOT NULL ORDER BY battle_id DESC
"""
CAPTURE = """
    UPDATE gangs SET sheet = json_set(sheet, '$.fighters[0].name', 'Bolt',
    '$.fighters[0].status', 'captured', '$.fighters[0].captor', ?) WHERE id = ?
"""


def test_a_captive_of_the_first_release_is_linked_to_the_gang_that_took_them(tmp_path):
    path = tmp_path / "referee.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(FIRST_RELEASE.read_text())
        gang, captor, name = database.execute(LAST_OPPONENTS).fetchone()
        database.execute(CAPTURE, (name, gang))

    migrate(path)

    with closing(sqlite3.connect(path)) as database:
        links = database.execute("SELECT gang_id, fighter, captor_id FROM captives").fetchall()
    assert links == [(gang, "Bolt", captor)]
