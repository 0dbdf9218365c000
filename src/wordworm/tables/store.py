"""The logs of all tables, in SQL. Every call blocks, and a write returns once it is durable."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Annotated, Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, bindparam, case, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from wordworm.rules import Refusal
from wordworm.tables import schema
from wordworm.tables.changes import Change, Entry
from wordworm.tables.codec import FromJson, to_json
from wordworm.tables.database import writing
from wordworm.tables.views import Remark

REMARKS_KEPT = 100

_CHANGES: TypeAdapter[tuple[Change, ...]] = TypeAdapter(Annotated[tuple[Change, ...], FromJson])
_tables, _entries, _remarks = schema.tables.c, schema.entries.c, schema.remarks.c
_OPEN = insert(schema.tables)
_TOUCH = update(schema.tables).where(_tables.id == bindparam("table"))
_APPEND = insert(schema.entries)
_SINCE = (
    select(schema.entries)
    .where(_entries.table_id == bindparam("table"), _entries.version > bindparam("since"))
    .order_by(_entries.version)
)


class Unavailable(Refusal):
    """The database can't be reached or written to."""


class Conflict(Exception):
    """That version, or that action, is in the log already."""


class Write(NamedTuple):
    """An entry, with what the index keeps of the table after it."""

    entry: Entry
    finished: bool
    due_at: float | None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = writing(engine)

    def close(self) -> None:
        self._engine.dispose()

    def append(self, writes: Sequence[Write]) -> None:
        """All of them or none. Version 1 opens its table."""
        now = time.time()
        opened, touched = [], []
        for entry, finished, due_at in writes:
            row = {"version": entry.version, "finished": finished, "due_at": due_at}
            if entry.version == 1:
                opened.append({"id": entry.table, "touched_at": now, **row})
            else:
                touched.append({"table": entry.table, "touched_at": now, **row})
        rows = [_row(write.entry) for write in writes]
        with self._write() as connection:
            for statement, values in ((_OPEN, opened), (_APPEND, rows), (_TOUCH, touched)):
                if values:
                    connection.execute(statement, values)

    def entries(self, table: str, since: int = 0) -> list[Entry]:
        with self._read() as connection:
            rows = connection.execute(_SINCE, {"table": table, "since": since}).all()
        return [_entry(row) for row in rows]

    def entry_of(self, table: str, action_id: str) -> Entry | None:
        query = select(schema.entries).where(
            _entries.table_id == table, _entries.action_id == action_id
        )
        with self._read() as connection:
            row = connection.execute(query).first()
        return _entry(row) if row else None

    def touched_since(self, moment: float) -> dict[str, int]:
        """The versions of the tables that have changed since a time of day."""
        query = select(_tables.id, _tables.version).where(_tables.touched_at >= moment)
        with self._read() as connection:
            return {row.id: row.version for row in connection.execute(query)}

    def next_due(self) -> float | None:
        with self._read() as connection:
            due_at: float | None = connection.scalar(select(func.min(_tables.due_at)))
        return due_at

    def claim_due(self, by: float, until: float) -> list[str]:
        """Take on the tables with work due, and keep other servers off them for a while."""
        claim = update(schema.tables).where(_tables.due_at <= by).values(due_at=until)
        with self._write() as connection:
            return list(connection.scalars(claim.returning(_tables.id)))

    def beat(self, now: float, longest_gap: float) -> float:
        """Note that a server is running, and return how long in all none has been."""
        clock = schema.clock.c
        gap = now - longest_gap - clock.beat_at
        stopped_for = clock.stopped_for + case((gap > 0, gap), else_=0)
        beat = update(schema.clock).values(beat_at=now, stopped_for=stopped_for)
        with self._write() as connection:
            return float(connection.execute(beat.returning(clock.stopped_for)).scalar_one())

    def last_beat(self) -> tuple[float, float]:
        """When a server last ran, and how long in all none had before that."""
        with self._read() as connection:
            row = connection.execute(select(schema.clock)).one()
        return row.beat_at, row.stopped_for

    def add_remark(self, table: str, name: str, text: str) -> Remark:
        here = _remarks.table_id == table
        with self._write() as connection:
            number = 1 + (connection.scalar(select(func.max(_remarks.number)).where(here)) or 0)
            connection.execute(
                insert(schema.remarks).values(table_id=table, number=number, name=name, text=text)
            )
            connection.execute(
                delete(schema.remarks).where(here, _remarks.number <= number - REMARKS_KEPT)
            )
        return Remark(number, name, text)

    def remarks(self, table: str) -> tuple[Remark, ...]:
        query = select(_remarks.number, _remarks.name, _remarks.text)
        with self._read() as connection:
            rows = connection.execute(query.where(_remarks.table_id == table).order_by("number"))
            return tuple(Remark(*row) for row in rows)

    def keep_lexicon(self, digest: str, data: bytes) -> None:
        with suppress(Conflict), self._write() as connection:
            connection.execute(insert(schema.lexicons).values(digest=digest, data=data))

    def lexicon(self, digest: str) -> bytes:
        lexicons = schema.lexicons.c
        with self._read() as connection:
            query = select(lexicons.data).where(lexicons.digest == digest)
            return bytes(connection.execute(query).scalar_one())

    @contextmanager
    def _read(self) -> Iterator[Connection]:
        with _translated("read its games"), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def _write(self) -> Iterator[Connection]:
        with _translated("save that"), self._writing.begin() as connection:
            yield connection


@contextmanager
def _translated(task: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except SQLAlchemyError as error:
        cause = getattr(getattr(error, "orig", None), "sqlite_errorname", "")
        why = (
            "its disk is full or failing"
            if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
            else "its database is out of reach"
        )
        raise Unavailable("unavailable", f"The server can't {task}: {why}.") from error


def _row(entry: Entry) -> dict[str, object]:
    return {
        "table_id": entry.table,
        "version": entry.version,
        "action_id": entry.action_id,
        "at": entry.at,
        "changes": to_json(entry.changes),
    }


def _entry(row: Any) -> Entry:
    changes = _CHANGES.validate_json(row.changes)
    return Entry(row.table_id, row.version, row.action_id, row.at, changes)
