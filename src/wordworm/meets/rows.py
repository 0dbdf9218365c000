"""A meet as rows of the database, and back."""

import time
from collections.abc import Collection
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordworm.meets.meet import Entrant, Meet, MeetTable, Round, Stage, no_such_meet
from wordworm.meets.settings import MeetSettings
from wordworm.storage.deletion import delete_tables
from wordworm.storage.results.progress import Progress
from wordworm.storage.schema.meets import entrants, hunts, meet_tables, meets
from wordworm.tables.codec import FromJson, to_json

_meets, _entrants, _tables = meets.c, entrants.c, meet_tables.c
_VERSION = select(_meets.version).where(_meets.id == bindparam("meet"))

_SETTINGS: TypeAdapter[MeetSettings] = TypeAdapter(Annotated[MeetSettings, FromJson])
_PROGRESS: TypeAdapter[Progress] = TypeAdapter(Annotated[Progress, FromJson])
# A meet is read again whenever a game ends, and most of its games are as they were.
_progress = lru_cache(maxsize=4096)(_PROGRESS.validate_json)


def version_of(connection: Connection, meet: str, *, lock: bool = False) -> int:
    query = _VERSION.with_for_update(key_share=True) if lock else _VERSION
    version: int | None = connection.scalar(query, {"meet": meet})
    if version is None:
        raise no_such_meet()
    return version


def load(connection: Connection, meet_id: str) -> Meet:
    """All of one version, though each statement stands alone."""
    while True:
        meet = _load(connection, meet_id)
        if meet.version == version_of(connection, meet_id):
            return meet


def progress_at(connection: Connection, tables: Collection[str]) -> dict[str, Progress]:
    query = select(_tables.table_id, _tables.progress).where(_tables.table_id.in_(tables))
    return {table: _progress(text) for table, text in connection.execute(query) if text}


def add(connection: Connection, meet: Meet) -> None:
    connection.execute(insert(meets).values(_row(meet)))


def save(connection: Connection, old: Meet, new: Meet, due_at: float | None) -> None:
    """Write what differs. A table that the meet no longer has is deleted."""
    if dropped := dropped_tables(old, new):
        delete_tables(connection, dropped)
    changed = {**_row(new), "version": _meets.version + 1, "due_at": due_at}
    connection.execute(update(meets).where(_meets.id == changed.pop("id")).values(changed))
    _save_entrants(connection, old, new)
    if added := added_tables(old, new):
        connection.execute(insert(meet_tables), [_table_row(new, table) for table in added])
    if new.week != old.week:
        connection.execute(delete(hunts).where(hunts.c.entrant.in_(new.entrants)))


def added_tables(old: Meet, new: Meet) -> list[MeetTable]:
    known = {table.id for table in old.tables}
    return [table for table in new.tables if table.id not in known]


def dropped_tables(old: Meet, new: Meet) -> list[str]:
    return [table.id for table in added_tables(new, old)]


def _load(connection: Connection, meet: str) -> Meet:
    row = connection.execute(select(meets).where(_meets.id == meet)).first()
    if row is None:
        raise no_such_meet()
    people = connection.execute(select(entrants).where(_entrants.meet == meet))
    everyone = {e.id: Entrant(e.id, e.name, e.token_hash, e.away, e.expected) for e in people}
    recent = select(meet_tables).where(_tables.meet == meet, _tables.week >= row.first_week - 1)
    tables = (
        MeetTable(
            id=table.table_id,
            week=table.week,
            round=table.round,
            number=table.number,
            entrants=tuple(table.entrants.split()),
            progress=table.progress and _progress(table.progress),
        )
        for table in connection.execute(
            recent.order_by(_tables.week, _tables.round, _tables.number)
        )
    )
    return Meet(
        id=meet,
        code=row.code,
        host_hash=row.host_hash,
        settings=_SETTINGS.validate_json(row.settings),
        version=row.version,
        week=row.week,
        first_week=row.first_week,
        round=Round(row.round, Stage(row.stage), row.ends_at, row.paused_at),
        entrants=everyone,
        tables=tuple(tables),
    )


def _save_entrants(connection: Connection, old: Meet, new: Meet) -> None:
    if gone := old.entrants.keys() - new.entrants.keys():
        connection.execute(delete(entrants).where(_entrants.id.in_(gone)))
    for entrant in new.entrants.values():
        if entrant.id not in old.entrants:
            connection.execute(insert(entrants).values(meet=new.id, **asdict(entrant)))
        elif entrant != old.entrants[entrant.id]:
            theirs = update(entrants).where(_entrants.id == entrant.id)
            connection.execute(theirs.values(asdict(entrant)))


def _row(meet: Meet) -> dict[str, object]:
    return {
        "id": meet.id,
        "code": meet.code,
        "host_hash": meet.host_hash,
        "settings": to_json(meet.settings),
        "week": meet.week,
        "first_week": meet.first_week,
        "round": meet.round.number,
        "stage": meet.round.stage.value,
        "ends_at": meet.round.ends_at,
        "paused_at": meet.round.paused_at,
        "version": meet.version,
        "touched_at": time.time(),
    }


def _table_row(meet: Meet, table: MeetTable) -> dict[str, object]:
    return {
        "table_id": table.id,
        "meet": meet.id,
        "week": table.week,
        "round": table.round,
        "number": table.number,
        "entrants": " ".join(table.entrants),
        "finished": False,
    }
