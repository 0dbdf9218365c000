"""Connecting to a database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

_MIGRATIONS = Path(__file__).parent / "migrations"


class BadDatabase(Exception):
    """The database can't be used, for the reason given."""


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(url: str) -> Engine:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise BadDatabase("A database's address looks like sqlite:///FILE.") from None
    if address.drivername != "sqlite":
        raise BadDatabase("A database's address looks like sqlite:///FILE.")
    if address.database in (None, "", ":memory:"):
        raise BadDatabase("Games must be kept in a file: sqlite:///FILE.")
    try:
        engine = _sqlite(address)
        migrate(engine)
    except (OSError, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise BadDatabase(f"Can't open the database {address.database}: {cause}.") from None
    except CommandError:
        raise BadDatabase(f"{address.database} was written by a newer Word Worm.") from None
    return engine


def writing(engine: Engine) -> Engine:
    """The same engine, for transactions that write."""
    return engine.execution_options(writing=True)


def migrate(engine: Engine, revision: str = "head") -> None:
    """In one write transaction, so that a crash leaves no half and two servers migrate once."""
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with writing(engine).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def _sqlite(address: URL) -> Engine:
    Path(str(address.database)).parent.mkdir(parents=True, exist_ok=True)
    # The driver's own transactions leave out schema changes, so ours begin by hand.
    engine = create_engine(
        address, connect_args={"isolation_level": None, "timeout": 10}, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if connection.get_execution_options().get("writing"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
