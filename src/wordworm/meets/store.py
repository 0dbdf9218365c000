"""The meets in the database, and the latest few in memory. Memory is only a cache."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, Connection, func, select, update

from wordworm.meets import rows
from wordworm.meets.meet import Meet, no_such_meet
from wordworm.people.database import Database
from wordworm.storage.deletion import delete_meet, lock_tables
from wordworm.storage.results.progress import Progress
from wordworm.storage.schema.meets import meets
from wordworm.tables.service import Tables

HOLD_SECONDS = 3.0
"""A meet's tables are seen to by the server that changed it. This late, any server takes it on."""
_MEETS_KEPT = 200

_meets = meets.c

Change = Callable[[Meet], Meet]


class Locks:
    """One for each meet, while anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    def __getitem__(self, meet: str) -> asyncio.Lock:
        return self._locks.setdefault(meet, asyncio.Lock())


class MeetStore:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._kept: OrderedDict[str, Meet] = OrderedDict()
        self._loading = Locks()

    async def latest(self, meet_id: str) -> Meet:
        """It costs one row, unless the meet has changed. Then all who ask share one load."""
        if not (meet_id.isascii() and meet_id.isalnum()):
            raise no_such_meet()
        version = await self._database.read(partial(rows.version_of, meet=meet_id))
        seen = self._kept.get(meet_id)
        if seen and seen.version == version:
            self._kept.move_to_end(meet_id)
            return seen
        async with self._loading[meet_id]:
            meet = self._kept.get(meet_id)
            if meet is None or meet is seen or meet.version < version:
                meet = await self._database.read_in_turn(partial(rows.load, meet_id=meet_id))
                self._kept[meet_id] = meet
                if len(self._kept) > _MEETS_KEPT:
                    self._kept.popitem(last=False)
            return meet

    async def by_code(self, code: str) -> Meet | None:
        return await self._find(_meets.code == code)

    async def by_host(self, host_hash: str) -> Meet | None:
        return await self._find(_meets.host_hash == host_hash)

    async def progress(self, meet: Meet) -> dict[str, Progress]:
        """Of its games in play, to the latest move."""
        ids = [table.id for table in meet.in_play]
        return await self._database.read(partial(rows.progress_at, tables=ids)) if ids else {}

    async def add(self, meet: Meet) -> None:
        """Raises Conflict if its code or its host's token is another's."""
        await self._database.write(partial(rows.add, meet=meet))

    async def change(self, seen: Meet, change: Change) -> None:
        """Decide on the latest meet while no other server can, and note that its tables are due."""
        expected, due_at = change(seen), self._tables.now() + HOLD_SECONDS
        if expected == seen:
            return

        def write(connection: Connection) -> list[str]:
            if doomed := rows.dropped_tables(seen, expected):
                lock_tables(connection, doomed)
            is_latest = rows.version_of(connection, seen.id, lock=True) == seen.version
            old = seen if is_latest else rows.load(connection, seen.id)
            new = expected if is_latest else change(old)
            if new != old:
                rows.save(connection, old, new, due_at if new.to_attend else None)
            return rows.dropped_tables(old, new)

        self._tables.forget(await self._database.write(write))

    async def delete(self, meet: Meet) -> None:
        self._tables.forget(await self._database.write(partial(delete_meet, meet=meet.id)))
        self._kept.pop(meet.id, None)

    async def note_done(self, meet: Meet) -> bool:
        """That its tables are in line with this version. False if there is a later one by now."""
        still = update(meets).where(_meets.id == meet.id, _meets.version == meet.version)
        done = still.values(due_at=meet.deadline)
        return bool(
            await self._database.write(lambda connection: connection.execute(done).rowcount)
        )

    async def next_due(self) -> float | None:
        soonest = select(func.min(_meets.due_at))
        due_at: float | None = await self._database.read(lambda rows: rows.scalar(soonest))
        return due_at

    async def claim_due(self, now: float) -> list[str]:
        """Take on the meets that are due, and keep other servers off them for a while."""
        due = select(_meets.id).where(_meets.due_at <= now).with_for_update(skip_locked=True)

        def claim(connection: Connection) -> list[str]:
            ids = list(connection.scalars(due))
            held = update(meets).where(_meets.id.in_(ids)).values(due_at=now + HOLD_SECONDS)
            connection.execute(held)
            return ids

        return await self._database.write(claim)

    async def _find(self, condition: ColumnElement[bool]) -> Meet | None:
        query = select(_meets.id).where(condition)
        meet_id = await self._database.read(lambda connection: connection.scalar(query))
        return await self.latest(meet_id) if meet_id else None
