"""What a host does to a whole database: copy it, back it up, prune it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Table, delete, exists, func, insert, select, update

from wordworm.storage import schema
from wordworm.storage.database import BadDatabase, explained, file_of, name_of
from wordworm.storage.deletion import delete_meet
from wordworm.storage.schema import people
from wordworm.storage.schema.meets import meet_tables, meets
from wordworm.storage.transactions import writing

_TABLES_AT_ONCE = 100
_DAY = 24 * 60 * 60
_tables = schema.tables.c
# Each with its table's id, and the column that is a time on the clock.
_LOGS = {
    schema.tables: ("id", "due_at"),
    schema.entries: ("table_id", "at"),
    schema.remarks: ("table_id", None),
}


class Copied(NamedTuple):
    tables: int
    already_there: int
    profiles: int = 0
    meets: int = 0


def copy(source: Engine, target: Engine) -> Copied:
    """Add a snapshot of the source's tables, profiles and meets to the target. Those there stay."""
    if source.url == target.url:
        raise BadDatabase("The source and the target are the same database.")
    with explained(target, "copy into"), _snapshot(source) as old, writing(target).begin() as new:
        there = set(new.scalars(select(_tables.id)))
        ids = list(old.scalars(select(_tables.id)))
        missing = [table for table in ids if table not in there]
        # Each database has its own clock, and a deadline must stay as far off as it was.
        shift = _clock_time(new) - _clock_time(old)
        for at in range(0, len(missing), _TABLES_AT_ONCE):
            _copy_tables(old, new, missing[at : at + _TABLES_AT_ONCE], shift)
        added: dict[Table, set[object]] = {schema.tables: set(missing)}
        for part in schema.metadata.sorted_tables:
            if part not in _LOGS and not part.info.get("passing"):
                added[part] = _copy_rows(old, new, part, added, shift)
        # A summary's deadline was on the other clock.
        new.execute(
            update(schema.summaries).where(~schema.summaries.c.finished).values(summary=None)
        )
    profiles = len(added[people.profiles])
    return Copied(len(missing), len(ids) - len(missing), profiles, len(added[meets]))


def back_up(engine: Engine, file: Path) -> int:
    """Write a snapshot of a SQLite database, which may be in use, and count its tables."""
    if not file_of(engine):
        raise BadDatabase("Only SQLite is backed up this way: for PostgreSQL, use pg_dump.")
    partial = file.with_name(f"{file.name}.{os.getpid()}.partial")
    try:
        with explained(engine, "back up"), engine.connect() as connection:
            count = connection.execute(select(func.count(_tables.id))).scalar_one()
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    return count


def prune(engine: Engine, days: int, *, finished: bool = False, dry_run: bool = False) -> int:
    """Delete the unfinished tables that nobody has played or watched for this long, and count them.

    A table whose clock is running is not abandoned. With `finished`, old finished games go too.
    So does whatever has expired, such as codes. A meet's tables go only with their meet.
    """
    old = select(_tables.id).where(
        _tables.touched_at < time.time() - days * _DAY,
        _tables.due_at.is_(None),
        ~exists().where(meet_tables.c.table_id == _tables.id),
    )
    if not finished:
        old = old.where(~_tables.finished)
    with explained(engine, "prune"):
        if dry_run:
            with engine.connect() as connection:
                return len(connection.execute(old).all())
        with writing(engine).begin() as connection:
            for part in schema.metadata.sorted_tables:
                if "expires_at" in part.c:
                    connection.execute(delete(part).where(part.c.expires_at < time.time()))
        # A few at a time, so that a running server's moves are saved in between.
        some, count = old.limit(_TABLES_AT_ONCE).with_for_update(skip_locked=True), 0
        while True:
            with writing(engine).begin() as connection:
                ids = list(connection.scalars(some))
                connection.execute(delete(schema.tables).where(_tables.id.in_(ids)))
            count += len(ids)
            if len(ids) < _TABLES_AT_ONCE:
                return count
            time.sleep(0.1)


def prune_meets(engine: Engine, days: int, *, finished: bool = False, dry_run: bool = False) -> int:
    """Delete the meets that have been left for this long, each with its names and tables.

    One that has a finished game goes only with `finished`.
    """
    since, its_own = time.time() - days * _DAY, meet_tables.c.meet == meets.c.id
    alive = (_tables.touched_at >= since) | _tables.due_at.is_not(None)
    old = select(meets.c.id).where(
        meets.c.touched_at < since,
        ~exists().where(its_own, meet_tables.c.table_id == _tables.id, alive),
    )
    if not finished:
        old = old.where(~exists().where(its_own, meet_tables.c.finished))
    with explained(engine, "prune"):
        with engine.connect() as connection:
            ids = list(connection.scalars(old))
        for meet in () if dry_run else ids:
            with writing(engine).begin() as connection:
                delete_meet(connection, meet)
    return len(ids)


def prune_profiles(engine: Engine, days: int, *, dry_run: bool = False) -> int:
    """Delete the profiles that have no table left and have not been used for this long."""
    profile, since = people.profiles.c, time.time() - days * _DAY
    unused = (
        profile.created_at < since,
        ~exists().where(people.devices.c.profile == profile.id, people.devices.c.seen_at >= since),
        ~exists().where(people.holdings.c.profile == profile.id),
    )
    with explained(engine, "prune"), writing(engine).begin() as connection:
        if dry_run:
            return connection.execute(select(func.count(profile.id)).where(*unused)).scalar_one()
        return connection.execute(delete(people.profiles).where(*unused)).rowcount


def check_exists(engine: Engine) -> None:
    """Connecting to a mistyped SQLite file would create it."""
    if (file := file_of(engine)) and not file.is_file():
        raise BadDatabase(f"There is no database at {name_of(engine)}.")


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        level = "" if file_of(engine) else " ISOLATION LEVEL REPEATABLE READ"
        connection.exec_driver_sql(f"BEGIN{level}")
        yield connection


def _clock_time(connection: Connection) -> float:
    clock = schema.clock.c
    return float(connection.execute(select(clock.beat_at - clock.stopped_for)).scalar_one())


def _copy_tables(old: Connection, new: Connection, ids: list[str], shift: float) -> None:
    for part, (key, on_clock) in _LOGS.items():
        columns = [
            (column + shift).label(column.name) if column.name == on_clock else column
            for column in part.c
        ]
        rows = old.execute(select(*columns).where(part.c[key].in_(ids))).mappings().all()
        if rows:
            new.execute(insert(part), [dict(row) for row in rows])


def _copy_rows(
    old: Connection, new: Connection, part: Table, added: dict[Table, set[object]], shift: float
) -> set[object]:
    """Copy the rows that belong to something just added, or to nothing, and give their keys.

    So a second copy never brings back a device that has been signed out since the first.
    """
    owners = [(key.parent.name, added[key.column.table]) for key in part.foreign_keys]
    key = part.primary_key.columns[0].name
    there = set() if owners else set(new.scalars(select(part.c[key])))
    copied: set[object] = set()
    columns = ((c + shift).label(c.name) if c.info.get("on_clock") else c for c in part.c)
    for some in old.execute(select(*columns)).mappings().partitions(_TABLES_AT_ONCE):
        rows = [
            dict(row)
            for row in some
            if (
                any(row[name] in keys for name, keys in owners) if owners else row[key] not in there
            )
        ]
        if rows:
            new.execute(insert(part), rows)
        copied.update(row[key] for row in rows)
    return copied
