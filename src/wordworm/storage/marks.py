"""How far each table has got, which tells a server whether its copy is behind."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from wordworm.storage import schema
from wordworm.storage.lookups import Lookup

_tables = schema.tables.c
_MARKS = select(_tables.id, _tables.version, _tables.remarks, _tables.attendance)
MARKS_OF_ONE = Lookup(_MARKS.where(_tables.id == bindparam("table")))
_OF_MANY = _MARKS.where(_tables.id.in_(bindparam("tables", expanding=True)))
TOUCH = update(schema.tables).where(_tables.id == bindparam("table"))


class Marks(NamedTuple):
    """How far a table's log, chat and attendance have got. Each only rises; 0 says nothing."""

    version: int = 0
    remarks: int = 0
    attendance: int = 0


def marks_of(connection: Connection, tables: Sequence[str]) -> dict[str, Marks]:
    rows = connection.execute(_OF_MANY, {"tables": tables}).all()
    return {table: Marks(*marks) for table, *marks in rows}
