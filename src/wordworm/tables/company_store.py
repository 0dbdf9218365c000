"""What servers share outside the log: the chat, and who is at each table. Every call blocks."""

import time
from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordworm.rules import Refusal
from wordworm.tables import schema
from wordworm.tables.company import Attendance
from wordworm.tables.notices import Marks, Notices
from wordworm.tables.transactions import Transactions
from wordworm.tables.views import REMARKS_KEPT, Remark

FORGOTTEN_SECONDS = 3600
"""What a server left behind when it was killed is cleared away after this long."""

_WHO = TypeAdapter(Attendance)
_tables, _remarks = schema.tables.c, schema.remarks.c
_servers, _attendance = schema.servers.c, schema.attendance.c
_MARKS = select(_tables.id, _tables.version, _tables.remarks, _tables.attendance).where(
    _tables.id.in_(bindparam("tables", expanding=True))
)
_TOUCH = update(schema.tables).where(_tables.id == bindparam("table"))


def marks_of(connection: Connection, tables: Sequence[str]) -> dict[str, Marks]:
    rows = connection.execute(_MARKS, {"tables": tables}).all()
    return {table: Marks(*marks) for table, *marks in rows}


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no such table.")


class CompanyStore:
    def __init__(self, server: str, database: Transactions, notices: Notices) -> None:
        self._server = server
        self._database = database
        self._notices = notices

    def add_remark(self, table: str, name: str, text: str) -> Marks:
        count = _TOUCH.values(remarks=_tables.remarks + 1, touched_at=time.time())
        with self._database.write() as connection:
            number = connection.scalar(count.returning(_tables.remarks), {"table": table})
            if number is None:
                raise no_such_table()
            connection.execute(
                insert(schema.remarks).values(table_id=table, number=number, name=name, text=text)
            )
            connection.execute(
                delete(schema.remarks).where(
                    _remarks.table_id == table, _remarks.number <= number - REMARKS_KEPT
                )
            )
        self._notices.send({table: Marks(remarks=number)})
        return Marks(remarks=number)

    def remarks(self, table: str, since: int = 0) -> tuple[Remark, ...]:
        query = select(_remarks.number, _remarks.name, _remarks.text).where(
            _remarks.table_id == table, _remarks.number > since
        )
        with self._database.read() as connection:
            return tuple(Remark(*row) for row in connection.execute(query.order_by("number")))

    def report(self, changed: Mapping[str, Attendance | None]) -> dict[str, Marks]:
        """Say that this server runs, and who is now at these tables. None is nobody."""
        now, marks = time.time(), {}
        with self._database.write() as connection:
            self._beat(connection, now)
            if changed:
                count = _TOUCH.values(attendance=_tables.attendance + 1, touched_at=now)
                connection.execute(count, [{"table": table} for table in sorted(changed)])
                marks = marks_of(connection, list(changed))
                self._replace(connection, {table: changed[table] for table in marks})
        self._notices.send(marks)
        return marks

    def sign_off(self) -> None:
        with self._database.write() as connection:
            connection.execute(delete(schema.servers).where(_servers.id == self._server))

    def other_servers(self, since: float) -> frozenset[str]:
        """Those that have reported since a time of day."""
        query = select(_servers.id).where(_servers.beat_at >= since, _servers.id != self._server)
        with self._database.read() as connection:
            return frozenset(connection.scalars(query))

    def attendance(self, table: str, servers: frozenset[str]) -> list[Attendance]:
        query = select(_attendance.who).where(
            _attendance.table_id == table, _attendance.server.in_(servers)
        )
        with self._database.read() as connection:
            return [_WHO.validate_json(who) for who in connection.scalars(query)]

    def _beat(self, connection: Connection, now: float) -> None:
        beat = update(schema.servers).where(_servers.id == self._server).values(beat_at=now)
        if not connection.execute(beat).rowcount:
            long_dead = _servers.beat_at < now - FORGOTTEN_SECONDS
            connection.execute(delete(schema.servers).where(long_dead))
            connection.execute(insert(schema.servers).values(id=self._server, beat_at=now))

    def _replace(self, connection: Connection, changed: Mapping[str, Attendance | None]) -> None:
        ours = _attendance.server == self._server, _attendance.table_id.in_(changed)
        connection.execute(delete(schema.attendance).where(*ours))
        rows = [
            {"table_id": table, "server": self._server, "who": _WHO.dump_json(who).decode()}
            for table, who in changed.items()
            if who
        ]
        if rows:
            connection.execute(insert(schema.attendance), rows)
