"""Keeping in step with the other servers on the database: their moves, chat and people."""

import asyncio
import operator
import threading
import time
from collections.abc import Mapping
from functools import partial

from wordworm.storage.attendance import Attendance
from wordworm.storage.marks import Marks
from wordworm.tables.live.background import Background, attempt
from wordworm.tables.live.cache import TableCache
from wordworm.tables.live.database_threads import DatabaseThreads
from wordworm.tables.live.live_table import LiveTable

TABLES_A_ROUND = 500
"""Polled, or reported on. With more than this in memory, they take turns."""
BEAT_SECONDS = 2.0
DEAD_SECONDS = 6.0
"""Whoever was on a server that has been silent for this long is taken to have left."""


class OtherServers:
    def __init__(self, cache: TableCache, database: DatabaseThreads) -> None:
        self._cache = cache
        self._database = database
        self._store = database.store
        self._background = Background()
        self._unpolled: list[str] = []
        self._reported: dict[str, Attendance] = {}
        """What the store has from this server."""
        self._in_doubt: set[str] = set()
        """Tables whose report may have been lost, and must be made again."""
        self._reported_at = 0.0
        self._stop_listening = threading.Event()
        self._listener: threading.Thread | None = None

    def start(self) -> None:
        self._background.repeat(self._poll)
        self._background.repeat(self._report)
        if self._store.notices.available:
            loop = asyncio.get_running_loop()
            self._listener = threading.Thread(target=self._listen, args=[loop], daemon=True)
            self._listener.start()

    async def stop(self) -> None:
        self._stop_listening.set()
        await self._background.stop()
        if self._reported_at or self._in_doubt:  # The first report may be on its way.
            await attempt(partial(self._database.write, self._store.attendance.sign_off))
        if self._listener:
            await asyncio.to_thread(self._listener.join, DEAD_SECONDS)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        self._store.notices.listen(
            lambda changed: loop.call_soon_threadsafe(self._hear, changed), self._stop_listening
        )

    def _hear(self, changed: Mapping[str, Marks]) -> None:
        self._database.tally.notices += 1
        for live, marks in self._behind(changed):
            self._background.spawn(partial(self._cache.follow, live, marks))

    async def _poll(self) -> None:
        """Find what no notice told of."""
        since = time.time() - DEAD_SECONDS
        servers = await self._database.read(self._store.attendance.other_servers, since)
        if servers != self._cache.other_servers:
            self._cache.other_servers = servers
            for live in self._cache:
                live.attendance_mark = 0
        # With no other server to be seen, this is only for one that has no people, or a command.
        count = TABLES_A_ROUND if servers else TABLES_A_ROUND // 10
        waiting = self._unpolled or self._cache.ids
        polled, self._unpolled = waiting[:count], waiting[count:]
        if polled:
            found = await self._database.read(self._store.marks, polled)
            for deleted in set(polled).difference(found):
                self._cache.forget(deleted)
            for live, marks in self._behind(found):
                await attempt(partial(self._cache.follow, live, marks))

    def _behind(self, changed: Mapping[str, Marks]) -> list[tuple[LiveTable, Marks]]:
        return [
            (live, marks)
            for table_id, marks in changed.items()
            if (live := self._cache.loaded(table_id)) and any(map(operator.gt, marks, live.marks))
        ]

    async def _report(self) -> None:
        """Tell the others who has come and gone, and that this server still runs."""
        now = time.time()
        silence = abs(now - self._reported_at)
        if silence > DEAD_SECONDS:  # The others may have cleared away all that we had said.
            self._in_doubt.update(self._reported)
        self._cache.stirred.update(self._in_doubt)
        changed = self._changes()
        if not changed and (silence < BEAT_SECONDS or not self._reported):
            return
        self._in_doubt.update(changed)
        marks = await self._database.write(self._store.attendance.report, changed)
        self._in_doubt.difference_update(changed)
        self._reported_at = now
        for table_id, attendance in changed.items():
            if attendance:
                self._reported[table_id] = attendance
            else:
                self._reported.pop(table_id, None)
            live, mark = self._cache.loaded(table_id), marks.get(table_id, Marks()).attendance
            if live and mark == live.attendance_mark + 1:
                live.attendance_mark = mark  # The only change is our own.

    def _changes(self) -> dict[str, Attendance | None]:
        changed: dict[str, Attendance | None] = {}
        stirred = self._cache.stirred
        while stirred and len(changed) < TABLES_A_ROUND:
            table_id = stirred.pop()
            live = self._cache.loaded(table_id)
            attendance = live.presence.attendance(live.table.seats) if live else None
            if attendance != self._reported.get(table_id) or table_id in self._in_doubt:
                changed[table_id] = attendance
        return changed
