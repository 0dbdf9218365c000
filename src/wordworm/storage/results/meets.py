"""What entries mean to the meets that their tables belong to.

Every transaction locks tables, then meets, and then the meets' rows, so that none deadlocks.
"""

import time
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, delete, select, update

from wordworm.storage.results.progress import progress_of
from wordworm.storage.results.step import Step
from wordworm.storage.schema.meets import meet_tables, meets
from wordworm.storage.transactions import Conflict
from wordworm.tables.codec import to_json

_table_id = meet_tables.c.table_id


def keep_progress(connection: Connection, steps: Sequence[Step]) -> None:
    at_meets = [(step, meet) for step in steps if (meet := step.after.opened.meet)]
    _advance(connection, {meet for step, meet in at_meets if _concerns_entrants(step)})
    for step, _ in at_meets:
        table = step.after
        values = {"finished": table.finished, "progress": to_json(progress_of(table))}
        kept = connection.execute(update(meet_tables).where(_table_id == table.id).values(values))
        if step.before is None and not kept.rowcount:
            raise Conflict  # Its meet has just dropped it, and its names must not be left behind.


def withdraw(connection: Connection, tables: Collection[str]) -> None:
    """Take tables out of their meets, as if they had never been."""
    theirs = _table_id.in_(tables)
    _advance(connection, set(connection.scalars(select(meet_tables.c.meet).where(theirs))))
    connection.execute(delete(meet_tables).where(theirs))


def _concerns_entrants(step: Step) -> bool:
    """An ordinary move leaves the meet's version alone, so that its devices cost one row each."""
    before, after = step.before, step.after
    if before is None or step.ends_game:
        return True
    return before.seats != after.seats or before.history.resigned != after.history.resigned


def _advance(connection: Connection, ids: Collection[str]) -> None:
    for meet in sorted(ids):
        values = {"version": meets.c.version + 1, "touched_at": time.time()}
        connection.execute(update(meets).where(meets.c.id == meet).values(values))
