"""Deleting tables and meets, with all that belongs to them."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select, update

from wordworm.storage.results.meets import withdraw
from wordworm.storage.schema import tables
from wordworm.storage.schema.meets import entrants, meet_tables, meets


def delete_tables(connection: Connection, ids: Collection[str]) -> int:
    """Count those that were there. A meet's table is taken out of its standings too."""
    lock_tables(connection, ids)
    withdraw(connection, ids)  # First, so that one that is just being opened is waited for.
    return connection.execute(delete(tables).where(tables.c.id.in_(ids))).rowcount


def delete_meet(connection: Connection, meet: str) -> list[str]:
    """With its entrants, hunts and games. Gives the ids of its tables."""
    its_tables = select(meet_tables.c.table_id).where(meet_tables.c.meet == meet)
    lock_tables(connection, connection.scalars(its_tables).all())
    connection.execute(select(meets.c.id).where(meets.c.id == meet).with_for_update())
    ids = list(connection.scalars(its_tables))
    delete_tables(connection, ids)
    connection.execute(delete(meets).where(meets.c.id == meet))
    return ids


def forget_entrant(connection: Connection, table: str, seat: int) -> list[tuple[str, int]]:
    """Remove whoever has this seat from its meet. Gives all their seats there, oldest first."""
    rows = meet_tables.c
    here = connection.execute(select(meet_tables).where(rows.table_id == table)).first()
    if here is None:
        return []
    entrant = here.entrants.split()[seat]
    # A server will find the meet due, and take them out of any game in play.
    changed = update(meets).values(version=meets.c.version + 1, due_at=0)
    connection.execute(changed.where(meets.c.id == here.meet))
    connection.execute(delete(entrants).where(entrants.c.id == entrant))
    theirs = select(meet_tables).where(rows.meet == here.meet, rows.entrants.contains(entrant))
    played = connection.execute(theirs.order_by(rows.week, rows.round))
    return [(row.table_id, row.entrants.split().index(entrant)) for row in played if row.progress]


def lock_tables(connection: Connection, ids: Collection[str]) -> None:
    """In the order that moves lock them."""
    these = select(tables.c.id).where(tables.c.id.in_(ids)).order_by(tables.c.id)
    connection.execute(these.with_for_update())
