"""Reading and writing the database, with its failures as ours. Every call blocks."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from wordworm.rules import Refusal
from wordworm.tables.database import writing

_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030")


class Unavailable(Refusal):
    """The database can't be reached or written to. A write may have been saved all the same."""

    def __init__(self, message: str) -> None:
        super().__init__("unavailable", message)


class Conflict(Exception):
    """The log is not as the writer believed: that version, or that action, is there already."""


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = writing(engine)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement stands alone."""
        with _translated("read its games"), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All or nothing, and durable once the block has ended."""
        with _translated("save that"), self._writing.begin() as connection:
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
        full = code.startswith(_DISK_FAULTS)
        why = "its disk is full or failing" if full else "its database is out of reach"
        raise Unavailable(f"The server can't {task}: {why}.") from error
