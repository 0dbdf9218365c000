"""The logs of all tables, in SQL. A write returns once it is durable."""

import logging
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Double, Engine, bindparam, case, func, insert, select, update

from wordworm.storage import batches, checkpoints, results, schema
from wordworm.storage.attendance import AttendanceStore
from wordworm.storage.batches import CHANGES, EntryRow, IndexRow
from wordworm.storage.chat import ChatStore
from wordworm.storage.lookups import Lookup
from wordworm.storage.marks import MARKS_OF_ONE, Marks, marks_of
from wordworm.storage.notices import Notices
from wordworm.storage.results.step import Step
from wordworm.storage.transactions import Conflict, Transactions, Unavailable
from wordworm.tables.codec import to_json
from wordworm.tables.state.changes import Entry
from wordworm.tables.state.table import Table

log = logging.getLogger(__name__)

_tables, _entries = schema.tables.c, schema.entries.c
_OF_TABLE = select(schema.entries).where(_entries.table_id == bindparam("table"))
_BETWEEN = Lookup(
    _OF_TABLE.where(
        _entries.version > bindparam("since"), _entries.version <= bindparam("until")
    ).order_by(_entries.version)
)
_LAST_VERSION = 2**31 - 1
_NEXT_DUE = select(func.min(_tables.due_at))
_clock, _now, _longest = (
    schema.clock.c,
    bindparam("now", type_=Double),
    bindparam("longest_gap", type_=Double),
)
_CLOCK = select(schema.clock)
_gap = _now - _clock.beat_at
_stopped = case((_gap > _longest, _gap - _longest), (_gap < 0, _gap), else_=0)
_BEAT = (
    update(schema.clock)
    .values(beat_at=_now, stopped_for=_clock.stopped_for + _stopped)
    .returning(_clock.stopped_for)
)
_OF_ACTION = _OF_TABLE.where(_entries.action_id == bindparam("action"))


class Write(NamedTuple):
    """An entry, with what the index keeps of the table after it."""

    entry: Entry
    finished: bool
    due_at: float | None
    checkpoint: bytes | None = None
    """The whole table, packed."""
    step: Step | None = None


class Store:
    """One server's way to the database. `direct` passes by a pooler, to listen for notices.

    Transactions lock tables in the order of their ids, so that servers never deadlock.
    """

    def __init__(self, engine: Engine, direct: Engine | None = None) -> None:
        server = secrets.token_hex(8)
        self.is_local = engine.name == "sqlite"
        self.transactions = Transactions(engine)
        self.notices = Notices(server, engine, direct)
        self.chat = ChatStore(self.transactions, self.notices)
        self.attendance = AttendanceStore(server, self.transactions, self.notices)

    def close(self) -> None:
        self.transactions.close()

    def append(self, writes: Sequence[Write]) -> None:
        """All of them or none. Version 1 opens its table; any other must be its table's next."""
        now = time.time()
        index = [
            IndexRow(entry.table, entry.version, finished, due_at, now)
            for entry, finished, due_at, *_ in sorted(writes, key=lambda write: write.entry.table)
        ]
        opened = [row for row in index if row.version == 1]
        advanced = [row for row in index if row.version > 1]
        rows = [_row(write.entry) for write in writes]
        with self.transactions.write() as connection:
            batches.add(connection, schema.tables, opened)
            if advanced and batches.advance(connection, advanced) < len(advanced):
                raise Conflict
            batches.add(connection, schema.entries, rows)
            checkpoints.keep(connection, [(w.entry, w.checkpoint) for w in writes if w.checkpoint])
            checkpoints.drop(connection, [row.id for row in advanced if row.finished])
            results.record(connection, [write.step for write in writes if write.step], now)
        self.notices.send({entry.table: Marks(entry.version) for entry, *_ in writes})

    def entries(self, table: str, since: int = 0, until: int = _LAST_VERSION) -> list[Entry]:
        """Those after one version, up to and including another."""
        rows = self.transactions.look_up(_BETWEEN, table=table, since=since, until=until)
        return [_entry(*row) for row in rows]

    def checkpoint(self, table: str) -> Table | None:
        return checkpoints.latest(self.transactions, table)

    def entry_of(self, table: str, action_id: str) -> Entry | None:
        with self.transactions.read() as connection:
            row = connection.execute(_OF_ACTION, {"table": table, "action": action_id}).first()
        return _entry(*row) if row else None

    def marks(self, tables: Sequence[str]) -> dict[str, Marks]:
        """Of those of the tables that exist."""
        if len(tables) == 1:
            rows = self.transactions.look_up(MARKS_OF_ONE, table=tables[0])
            return {table: Marks(*marks) for table, *marks in rows}
        with self.transactions.read() as connection:
            return marks_of(connection, tables)

    def next_due(self) -> float | None:
        with self.transactions.read() as connection:
            due_at: float | None = connection.scalar(_NEXT_DUE)
        return due_at

    def claim_due(self, by: float, until: float, most: int) -> list[str]:
        """Take on tables with work due, and keep other servers off them for a while."""
        due = select(_tables.id).where(_tables.due_at <= by).order_by(_tables.due_at).limit(most)
        with self.transactions.write() as connection:
            claimed = list(connection.scalars(due.with_for_update(skip_locked=True)))
            claim = update(schema.tables).where(_tables.id.in_(claimed))
            connection.execute(claim.values(due_at=until))
        return claimed

    def hold(self, versions: Mapping[str, int], until: float) -> None:
        """Keep other servers off these tables for longer, unless they have moved on."""
        with self.transactions.write() as connection:
            batches.hold(connection, versions, until)

    def beat(self, now: float, longest_gap: float) -> float:
        """Note that a server is running, and return how long in all none has been.

        A time of day that was set back counts as well, negatively, so the clock never jumps.
        """
        with self.transactions.write() as connection:
            beat = connection.execute(_BEAT, {"now": now, "longest_gap": longest_gap})
            return float(beat.scalar_one())

    def last_beat(self) -> tuple[float, float]:
        """When a server last ran, and how long in all none had before that."""
        with self.transactions.read() as connection:
            row = connection.execute(_CLOCK).one()
        return row.beat_at, row.stopped_for

    def keep_lexicon(self, digest: str, data: bytes) -> None:
        with suppress(Conflict), self.transactions.write() as connection:
            connection.execute(insert(schema.lexicons).values(digest=digest, data=data))

    def lexicon(self, digest: str) -> bytes:
        lexicons = schema.lexicons.c
        with self.transactions.read() as connection:
            query = select(lexicons.data).where(lexicons.digest == digest)
            return bytes(connection.execute(query).scalar_one())


def _row(entry: Entry) -> EntryRow:
    return EntryRow(entry.table, entry.version, entry.action_id, entry.at, to_json(entry.changes))


def _entry(table: str, version: int, action_id: str, at: float, changes: str) -> Entry:
    try:
        return Entry(table, version, action_id, at, CHANGES.validate_json(changes))
    except ValidationError as error:
        raise damaged(
            table, f"version {version} can't be parsed: {error.errors()[0]['msg']}"
        ) from None


def damaged(table: str, cause: str) -> Unavailable:
    """What the players are told. The cause goes to the host's log."""
    _warn_once(table, cause)
    return Unavailable(
        "The server can't read this table: it is damaged, or a newer Word Worm wrote it."
    )


@lru_cache(maxsize=1000)
def _warn_once(table: str, cause: str) -> None:
    log.warning("Table %s can't be read: %r", table, cause)
