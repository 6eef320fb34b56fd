"""An SQLite that cannot run the referee's queries is refused before anything is written."""

import sqlite3
from functools import partial

import pytest

from bot.host_error import HostError
from bot.storage.upkeep import migrate


def test_an_old_sqlite_is_refused_with_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))

    with pytest.raises(HostError, match=r"has SQLite 3\.34\.1, .* needs 3\.35 or later: use"):
        migrate(tmp_path / "referee.db")
    assert not list(tmp_path.iterdir())


class WithoutJson(sqlite3.Connection):
    def execute(self, sql, *values):
        return super().execute(sql.replace("json_", "absent_"), *values)


def test_an_sqlite_without_json_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutJson))

    with pytest.raises(HostError, match="without JSON functions: use"):
        migrate(tmp_path / "referee.db")
