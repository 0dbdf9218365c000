"""Reading and writing the database, with its failures as ours."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from wordworm.rules import Refusal
from wordworm.storage.lookups import Lookup, Lookups, Rows

_BEGIN = {
    "sqlite": "BEGIN IMMEDIATE",
    # A server that freezes in a transaction must not keep its tables locked.
    "postgresql": "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '15s'",
}
_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030")
_FAILURES = {
    ("read", "disk"): "The server can't read its games: its disk is full or failing.",
    ("read", "database"): "The server can't read its games: its database is out of reach.",
    ("write", "disk"): "The server can't save that: its disk is full or failing.",
    ("write", "database"): "The server can't save that: its database is out of reach.",
}


class Unavailable(Refusal):
    """The database can't be reached or written to. A write may have been saved all the same."""

    def __init__(self, message: str) -> None:
        super().__init__("unavailable", message)


class Conflict(Exception):
    """The log is not as the writer believed: that version, or that action, is there already."""


def writing(engine: Engine) -> Engine:
    """The same engine, for transactions that write.

    They begin by hand: the drivers would wrap every read in one, and SQLite's no change of schema.
    Only this engine listens, since a listener slows each connection that might call it.
    """
    writer, begin = engine.execution_options(), _BEGIN[engine.name]
    event.listen(writer, "begin", lambda connection: connection.exec_driver_sql(begin))
    return writer


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = writing(engine)
        self._lookups = Lookups(engine)

    def close(self) -> None:
        self._lookups.close()
        self._engine.dispose()

    def look_up(self, lookup: Lookup, **parameters: object) -> Rows:
        with _translated("read"):
            return self._lookups.rows(lookup, parameters)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement stands alone."""
        with _translated("read"), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All or nothing, and durable once the block has ended."""
        with _translated("write"), self._writing.begin() as connection:
            yield connection


@contextmanager
def _translated(task: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except SQLAlchemyError as error:
        cause = getattr(error, "orig", None)
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
        at_fault = "disk" if code.startswith(_DISK_FAULTS) else "database"
        raise Unavailable(_FAILURES[task, at_fault]) from error
