import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.storage import upkeep
from bot.storage.tables import metadata
from tests.bot.storage.samples import SAMPLES, restore


def test_the_migrations_match_the_models(database):
    engine = create_engine(f"sqlite:///{database}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_each_migration_is_named_for_its_revision():
    scripts = ScriptDirectory(upkeep.SCRIPTS).walk_revisions()

    assert [each.revision for each in scripts][::-1] == upkeep.revisions()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """A database of this release, and a way to add the next release's migration."""
    path = tmp_path / "played.db"
    restore(SAMPLES[-1], path)
    upkeep.migrate(path)
    head = upkeep.revisions()[-1]
    scripts = shutil.copytree(upkeep.SCRIPTS, tmp_path / "scripts")
    monkeypatch.setattr(upkeep, "SCRIPTS", scripts)

    def add(*statements):
        body = "".join(f"    {each}\n" for each in statements)
        header = f"from alembic import op\nrevision, down_revision = '9999', '{head}'\n"
        (scripts / "versions" / "9999_next.py").write_text(f"{header}def upgrade():\n{body}")
        return path, path.with_name(f"played.db.{head}.bak")

    return add


def test_a_migration_is_preceded_by_a_backup_and_keeps_a_rebuilt_tables_children(later_release):
    path, backup = later_release("with op.batch_alter_table('battles', recreate='always'): pass")
    before = dump(path)

    upkeep.migrate(path)

    assert dump(backup) == before
    log = [line for line in before if line.startswith('INSERT INTO "entries"')]
    assert log
    assert set(log) <= set(dump(path))


def test_a_migration_that_fails_changes_nothing(later_release):
    path, _ = later_release("op.drop_table('ledger')", "raise RuntimeError('half done')")
    before = dump(path)

    with pytest.raises(RuntimeError, match="half done"):
        upkeep.migrate(path)

    assert dump(path) == before
