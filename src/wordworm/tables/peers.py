"""Keeping in step with the other servers on the database: their moves, chat and company."""

import asyncio
import operator
import threading
import time
from collections.abc import Mapping
from functools import partial

from wordworm.tables.chores import Chores, attempt
from wordworm.tables.company import Attendance
from wordworm.tables.notices import Marks
from wordworm.tables.room import Room
from wordworm.tables.rooms import Rooms
from wordworm.tables.storage import Storage

TABLES_A_ROUND = 500
"""Polled, or reported on. With more than this in memory, they take turns."""
BEAT_SECONDS = 2.0
DEAD_SECONDS = 6.0
"""Whoever was on a server that has been silent for this long is taken to have left."""


class Peers:
    def __init__(self, rooms: Rooms, storage: Storage) -> None:
        self._rooms = rooms
        self._storage = storage
        self._store = storage.store
        self._chores = Chores()
        self._unpolled: list[str] = []
        self._reported: dict[str, Attendance | None] = {}
        """What the store has from this server. None is in doubt, and must be said again."""
        self._reported_at = 0.0
        self._stop_listening = threading.Event()
        self._listener: threading.Thread | None = None

    def start(self) -> None:
        self._chores.repeat(self._poll)
        self._chores.repeat(self._report)
        if self._store.notices.available:
            loop = asyncio.get_running_loop()
            self._listener = threading.Thread(target=self._listen, args=[loop], daemon=True)
            self._listener.start()

    async def stop(self) -> None:
        self._stop_listening.set()
        await self._chores.stop()
        if self._reported_at:
            await attempt(partial(self._storage.write, self._store.company.sign_off))
        if self._listener:
            await asyncio.to_thread(self._listener.join, DEAD_SECONDS)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        self._store.notices.listen(
            lambda changed: loop.call_soon_threadsafe(self._hear, changed), self._stop_listening
        )

    def _hear(self, changed: Mapping[str, Marks]) -> None:
        self._storage.tally.notices += 1
        for room, marks in self._behind(changed):
            self._chores.spawn(partial(self._rooms.follow, room, marks))

    async def _poll(self) -> None:
        """Find what no notice told of."""
        since = time.time() - DEAD_SECONDS
        servers = await self._storage.read(self._store.company.other_servers, since)
        if servers != self._rooms.other_servers:
            self._rooms.other_servers = servers
            for room in self._rooms:
                room.attendance_mark = 0
        waiting = self._unpolled or [room.table.id for room in self._rooms]
        polled, self._unpolled = waiting[:TABLES_A_ROUND], waiting[TABLES_A_ROUND:]
        if polled:
            for room, marks in self._behind(await self._storage.read(self._store.marks, polled)):
                await attempt(partial(self._rooms.follow, room, marks))

    def _behind(self, changed: Mapping[str, Marks]) -> list[tuple[Room, Marks]]:
        return [
            (room, marks)
            for table_id, marks in changed.items()
            if (room := self._rooms.loaded(table_id)) and any(map(operator.gt, marks, room.marks))
        ]

    async def _report(self) -> None:
        """Tell the others who has come and gone, and that this server still runs."""
        now = time.time()
        silence = abs(now - self._reported_at)
        if silence > DEAD_SECONDS:  # The others may have cleared away all that we had said.
            self._reported = dict.fromkeys(self._reported)
        changed = self._changes()
        if not changed and (silence < BEAT_SECONDS or not self._reported):
            return
        self._reported |= dict.fromkeys(changed)
        marks = await self._storage.write(self._store.company.report, changed)
        self._reported_at = now
        for table_id, attendance in changed.items():
            if attendance:
                self._reported[table_id] = attendance
            else:
                del self._reported[table_id]
            room, mark = self._rooms.loaded(table_id), marks.get(table_id, Marks()).attendance
            if room and mark == room.attendance_mark + 1:
                room.attendance_mark = mark  # The only change is our own.

    def _changes(self) -> dict[str, Attendance | None]:
        reported = self._reported
        changed: dict[str, Attendance | None] = {}
        for table_id, attendance in reported.items():
            room = self._rooms.loaded(table_id)
            if room is None:
                changed[table_id] = None
            elif attendance is None:
                room.stirred = True
        for room in self._rooms:
            if room.stirred and len(changed) < TABLES_A_ROUND:
                room.stirred, table_id = False, room.table.id
                attendance = room.company.attendance(room.table.seats)
                if (attendance != reported.get(table_id)) if attendance else table_id in reported:
                    changed[table_id] = attendance
        return changed
