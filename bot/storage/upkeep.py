"""Claiming, migrating and backing up the database file. All block, so keep off the event loop."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError

import migrations
from bot.host_error import HostError
from bot.storage.database import configure

log = logging.getLogger(__name__)

SCRIPTS = Path(migrations.__file__).parent
OLDEST_SQLITE = (3, 35)  # for RETURNING
_NEWER_SQLITE = "use the Docker image, or a Python from uv or conda, which bring their own"
_BACKUP_MARK = 1
_REMEDIES = {
    "SQLITE_BUSY": "stop the program that has it open",
    "SQLITE_CORRUPT": "restore a backup",
    "SQLITE_FULL": "free some disk space",
    "SQLITE_NOTADB": "check DATABASE_PATH, or restore a backup",
}


def revisions() -> list[str]:
    """The migrations, oldest first. Each file's name begins with its revision."""
    return sorted(each.name.partition("_")[0] for each in SCRIPTS.glob("versions/*_*.py"))


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keep out a second referee, whose memory of the battles would fall behind the database.

    The lock is SQLite's, on an empty file: that works on any system, and ends with the process.
    """
    with _explaining(f"Cannot write the database at {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(f"{path}.lock", timeout=0)
    with closing(lock):
        with _explaining(f"Another referee is using {path}"):
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        yield


def is_outdated(path: Path) -> bool:
    with _opening(path) as connection:
        return _revision(connection, path) != revisions()[-1]


def migrate(path: Path) -> None:
    """Create the database, or make it fit to play on: up to date, and with no seed that is out."""
    with _opening(path) as connection:
        if (revision := _revision(connection, path)) != revisions()[-1]:
            if revision:
                copy = path.with_name(f"{path.name}.{revision}.bak")
                copy.unlink(missing_ok=True)  # left by an attempt that was rolled back
                back_up(path, copy)
                log.info("Backed up the database to %s before migrating it", copy)
            _upgrade(connection)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise HostError(f"Migrating {path} would break it, so it was left as it was.")
        if connection.exec_driver_sql("PRAGMA user_version").scalar() == _BACKUP_MARK:
            _resume_from_backup(connection)
        connection.commit()


def _opening(path: Path) -> AbstractContextManager[Connection]:
    _require_capable_sqlite()
    # Foreign keys are off, or rebuilding a table would delete the rows that refer to it.
    return _connect(path, f"Cannot write the database at {path}", writes=True)


def _require_capable_sqlite() -> None:
    """On Linux, Python uses the system's SQLite, which can be far older than Python itself."""
    found = f"This Python has SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise HostError(f"{found}, and the referee needs {needed} or later: {_NEWER_SQLITE}.")
    with closing(sqlite3.connect(":memory:")) as probe:
        try:
            probe.execute("SELECT json_extract('{}', '$')")  # optional before 3.38
        except sqlite3.OperationalError:
            raise HostError(f"{found}, built without JSON functions: {_NEWER_SQLITE}.") from None


def _resume_from_backup(connection: Connection) -> None:
    """A battle that was open in the backup may have closed since, and shown its seed."""
    from bot.storage.battles import replace_open_seeds  # `referee backup` has no use for the rules

    log.info("Restored a backup: %d open battles have a new seed", replace_open_seeds(connection))
    connection.exec_driver_sql("PRAGMA user_version=0")


def _revision(connection: Connection, path: Path) -> str | None:
    """The last migration applied, or None for an empty database."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if "alembic_version" not in tables:
        raise HostError(f"The database at {path} is another program's: check DATABASE_PATH.")
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in revisions():
        raise HostError(
            f"The database at {path} is from a newer release: upgrade the referee, "
            "or restore a backup."
        )
    return str(revision)


def _upgrade(connection: Connection) -> None:
    # Imported here, since most starts have no use for it and it would hold 10 MB for good.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")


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
            with closing(sqlite3.connect(copy)) as backup:
                backup.execute(f"PRAGMA user_version={_BACKUP_MARK}")
        except (DBAPIError, sqlite3.Error):
            copy.unlink()  # half a backup must not pass for one
            raise


@contextmanager
def _connect(path: Path, failure: str, *, writes: bool) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    configure(engine, writes=writes, foreign_keys=False)
    with _explaining(failure):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds and hands of open battles
        if writes:  # only at the start: closing the file would drop any lock that SQLite holds
            _require_own_journal(path)
        with engine.connect() as connection:
            yield connection


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
        kind = getattr(cause, "sqlite_errorname", "")
        remedy = _REMEDIES.get(kind, "check the path and its permissions")
        raise HostError(f"{failure} ({cause}): {remedy}.") from error


def _require_own_journal(path: Path) -> None:
    """SQLite would replay a crashed database's journal into the backup copied over it."""
    journal = path.with_name(f"{path.name}-wal")
    if not journal.is_file() or not journal.stat().st_size:
        return
    with path.open("rb") as file:
        keeps_a_journal = file.read(19)[18:] == b"\x02"  # a backup does not until it is opened
    if not keeps_a_journal:
        raise HostError(
            f"{journal} belongs to the database that {path.name} replaced: "
            "delete it to finish the restore."
        )
