"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Engine,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from wordworm.storage import schema
from wordworm.storage.commit_lock import LockingConnection
from wordworm.storage.transactions import writing

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"wordworm")
_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "cache_size=-16000",
    "secure_delete=ON",  # Otherwise a deleted name may stay in the file.
)
_BUSY_SECONDS = 10
_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING. An older one would open, and then fail at every tick of the clock."""
_FORMS = "A database's address looks like sqlite:///FILE or postgresql://USER@HOST/NAME."

# Without these, a database that vanishes from the network is waited on for many minutes.
_POSTGRES_DEFAULTS = {
    "application_name": "wordworm",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


class BadDatabase(Exception):
    """The database can't be used, for the reason given."""


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(url: str) -> Engine:
    """Connect, and create or upgrade the schema."""
    engine = connect(url)
    with explained(engine, "open"):
        if file := file_of(engine):
            file.parent.mkdir(parents=True, exist_ok=True)
        if _revision(engine) != schema.REVISION:
            migrate(engine)
    return engine


def connect(url: str) -> Engine:
    """An engine whose statements stand alone, but for those made through `writing`."""
    try:
        address = make_url(url)
        if address.drivername == "sqlite":
            return _sqlite(address)
        if address.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
            return _postgres(address)
    except (ArgumentError, ValueError):
        pass
    raise BadDatabase(_FORMS)


def file_of(engine: Engine) -> Path | None:
    return Path(str(engine.url.database)) if engine.name == "sqlite" else None


def name_of(engine: Engine) -> str:
    """What a message may call the database: never its password."""
    address = engine.url
    return str(file_of(engine) or f"{address.database or ''} on {address.host or 'this machine'}")


@contextmanager
def explained(engine: Engine, verb: str) -> Iterator[None]:
    """Turn a failure into one line that names the database."""
    try:
        yield
    except (OSError, DBAPIError) as error:
        engine.dispose()
        cause = str(error.orig if isinstance(error, DBAPIError) else error.strerror)
        line = cause.partition("\n")[0].rstrip(".")
        raise BadDatabase(f"Can't {verb} the database {name_of(engine)}: {line}.") from None


def migrate(engine: Engine, revision: str = "head") -> None:
    """In one locked transaction, so that a crash leaves no half and two servers migrate once."""
    from alembic import command  # Slow to import, and seldom needed.
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with writing(engine).begin() as connection:
        if engine.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, revision)
        except CommandError:
            raise BadDatabase(
                f"The database {name_of(engine)} was written by a newer Word Worm."
            ) from None


def _revision(engine: Engine) -> object:
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _sqlite(address: URL) -> Engine:
    if address.database in (None, "", ":memory:"):
        raise BadDatabase("Games must be kept in a file: sqlite:///FILE.")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise BadDatabase(
            f"Word Worm needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, and this Python"
            f" has {sqlite3.sqlite_version}. Use a newer Python or system, or PostgreSQL."
        )
    engine = _engine(address, timeout=_BUSY_SECONDS, factory=LockingConnection)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        _use_wal(connection)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """SQLite doesn't wait for this lock by itself, and two servers may start on one new file."""
    give_up_at = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > give_up_at:
                raise
            time.sleep(0.01)


def _postgres(address: URL) -> Engine:
    address = address.set(
        drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **address.query}
    )
    try:
        # Nothing is prepared or set for a session, so a transaction pooler may stand between.
        engine = _engine(address, prepare_threshold=None)
    except ImportError:
        raise BadDatabase(
            'PostgreSQL needs the extra `postgres`: pip install ".[postgres]" in the checkout.'
        ) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # A pooler may hand over a listener's notices, which the driver would hoard.
        connection.add_notify_handler(lambda _notice: None)

    return engine


def _engine(address: URL, **connect_args: object) -> Engine:
    return create_engine(
        address, isolation_level="AUTOCOMMIT", connect_args=connect_args, hide_parameters=True
    )
