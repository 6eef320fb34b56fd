"""Migrating and backing up the database file. Both block, so call them off the event loop."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.settings import HostError
from bot.storage.database import configure

log = logging.getLogger(__name__)


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    return config


def migrate(path: Path) -> None:
    """Create the database, or bring it up to date after backing it up."""
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    # Foreign keys are off, or rebuilding a table would delete the rows that refer to it.
    with _connect(path, f"Cannot write the database at {path}", writes=True) as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision == scripts.get_current_head():
            return
        if revision is not None:
            if revision not in {script.revision for script in scripts.walk_revisions()}:
                raise HostError(
                    f"The database at {path} is from a newer release: upgrade the referee, "
                    "or restore a backup."
                )
            copy = path.with_name(f"{path.name}.{revision}.bak")
            copy.unlink(missing_ok=True)  # left by an attempt that was rolled back
            back_up(path, copy)
            log.info("Backed up the database to %s before migrating it", copy)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise HostError(f"Migrating {path} would break it, so it was left as it was.")
        connection.commit()


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, even while the bot is playing."""
    if not path.is_file():
        raise HostError(f"There is no database at {path}: check DATABASE_PATH.")
    if copy.exists():
        raise HostError(f"{copy} already exists: name a new file.")
    with _connect(path, f"Cannot back up {path} to {copy}", writes=False) as connection:
        copy.touch(mode=0o600)
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        except DBAPIError:
            copy.unlink()  # half a backup must not pass for one
            raise


@contextmanager
def _connect(path: Path, failure: str, *, writes: bool) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    configure(engine, writes=writes, foreign_keys=False)
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds and hands of open battles
        with engine.connect() as connection:
            yield connection
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise HostError(f"{failure} ({cause}): check the path and its permissions.") from error
