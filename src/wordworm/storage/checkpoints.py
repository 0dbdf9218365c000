"""A table as it stood at one entry, so that loading it replays only the entries after that."""

from collections.abc import Sequence

from sqlalchemy import Connection, and_, bindparam, delete, select

from wordworm.storage import schema
from wordworm.storage.batches import with_values
from wordworm.storage.lookups import Lookup
from wordworm.storage.packing import unpack
from wordworm.storage.transactions import Transactions
from wordworm.tables.state.changes import Entry
from wordworm.tables.state.table import Table

_kept, _entries = schema.checkpoints.c, schema.entries.c
# A checkpoint counts only while its own entry is in the log.
_LATEST = Lookup(
    select(_kept.data)
    .join(
        schema.entries,
        and_(*(_kept[key] == _entries[key] for key in ("table_id", "version", "at"))),
    )
    .where(_kept.table_id == bindparam("table"))
)
_KEEP = """
    INSERT INTO checkpoints (table_id, version, at, data) VALUES {}
    ON CONFLICT (table_id)
    DO UPDATE SET version = excluded.version, at = excluded.at, data = excluded.data
"""
_DROP = delete(schema.checkpoints).where(_kept.table_id == bindparam("table"))


def keep(connection: Connection, packed: Sequence[tuple[Entry, bytes]]) -> None:
    with_values(connection, _KEEP, [(one.table, one.version, one.at, data) for one, data in packed])


def drop(connection: Connection, tables: Sequence[str]) -> None:
    for table in tables:
        connection.execute(_DROP, {"table": table})


def latest(transactions: Transactions, table: str) -> Table | None:
    rows = transactions.look_up(_LATEST, table=table)
    return unpack(rows[0][0]) if rows else None
