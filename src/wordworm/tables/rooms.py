"""The tables in memory, kept in step with the store. Memory is only a cache."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator

from wordworm.rules import Played, Refusal
from wordworm.tables.changes import Change, Entry
from wordworm.tables.clock import Clock
from wordworm.tables.company_store import no_such_table
from wordworm.tables.notices import Marks
from wordworm.tables.room import Room
from wordworm.tables.shelf import Shelf
from wordworm.tables.storage import Storage
from wordworm.tables.store import Write
from wordworm.tables.table import Table
from wordworm.tables.transactions import Conflict
from wordworm.tables.views import View, message_for, view_of

Decision = Played | Iterable[Change]
Decide = Callable[[Table], Decision]


class Rooms:
    def __init__(self, storage: Storage, shelf: Shelf, clock: Clock, grace: int) -> None:
        self.other_servers: frozenset[str] = frozenset()
        """Those whose word on who is at a table still holds."""
        self._storage = storage
        self._store = storage.store
        self._shelf = shelf
        self._clock = clock
        self._grace = grace
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        # After a restart all tables are wanted at once, and those loaded must be able to play.
        self._one_load = asyncio.Lock()

    def __len__(self) -> int:
        return len(self._rooms)

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def loaded(self, table_id: str) -> Room | None:
        return self._rooms.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> Room:
        """With `fresh`, also take in what another server may have saved."""
        room = self._rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            return await asyncio.shield(self._loading[table_id])
        room.used_at = time.monotonic()
        if fresh:
            await self.follow(room, await self._marks(table_id))
        return room

    async def open(self, table_id: str, changes: tuple[Change, ...]) -> Room:
        """Save a new table; if one with this id is there already, that is the table."""
        entry = Entry(table_id, 1, "open", self._clock.now(), changes)
        table = Table.from_log([entry])
        room = await self._storage.read(self._room, table)
        try:
            await self._storage.append(_write(entry, table))
        except Conflict:
            return await self.get(table_id)
        room = self._rooms.setdefault(table_id, room)
        room.duty = max(room.duty, entry.version)
        return room

    async def commit(self, room: Room, action_id: str, decide: Decide) -> Entry:
        """Decide an action on the latest table, save it, and only then tell of it.

        An action that is in the log already is not done again: its first entry comes back.
        """
        async with room.lock:
            while True:
                table = room.table
                try:
                    return await self._append(room, action_id, decide)
                except (Refusal, Conflict) as error:
                    missed, first = await self._storage.read(self._look_back, table, action_id)
                    self._take_in(room, missed)
                    if first:
                        return first
                    if missed:
                        continue
                    if isinstance(error, Refusal):
                        raise
                await self._reload(room)

    async def follow(self, room: Room, marks: Marks) -> None:
        """Bring a room up to marks that the store has reached."""
        read, store, table_id = self._storage.read, self._store, room.table.id
        if marks.version > room.table.version:
            missed = await read(store.entries, table_id, room.table.version)
            async with room.lock:
                self._take_in(room, missed)
        if marks.remarks > room.marks.remarks:
            room.hear(await read(store.company.remarks, table_id, room.marks.remarks))
        if marks.attendance > room.attendance_mark:
            servers = self.other_servers
            others = await read(store.company.attendance, table_id, servers) if servers else []
            if marks.attendance > room.attendance_mark and servers == self.other_servers:
                room.attendance_mark = marks.attendance
                room.meet(others)

    def drop_idle(self, seconds: float) -> None:
        """Forget the tables that nobody has watched or asked for lately."""
        cutoff = time.monotonic() - seconds
        for room in self:
            if room.used_at < cutoff and not room.in_use:
                if room.alarm:
                    room.alarm.cancel()
                del self._rooms[room.table.id]

    async def _append(self, room: Room, action_id: str, decide: Decide) -> Entry:
        before = room.table
        decision = decide(before)
        game, changes = decision if isinstance(decision, Played) else (None, tuple(decision))
        entry = Entry(before.id, before.version + 1, action_id, self._clock.now(), changes)
        table = before.after(entry, game)
        await self._storage.append(_write(entry, table))
        room.duty, room.used_at = entry.version, time.monotonic()
        self._advance(room, table, entry)
        return entry

    def _look_back(self, table: Table, action_id: str) -> tuple[list[Entry], Entry | None]:
        """What has been saved since the table, and the action's entry if it has one."""
        missed = self._store.entries(table.id, table.version)
        return missed, self._store.entry_of(table.id, action_id)

    def _take_in(self, room: Room, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.version == room.table.version + 1:
                self._advance(room, room.table.after(entry), entry)

    def _advance(self, room: Room, table: Table, entry: Entry) -> None:
        room.table = table
        if room.company.watchers:
            message = message_for(table, entry, self._clock.now())
            room.tell(message)
            if isinstance(message, View):  # The seats may have changed.
                room.tell(room.presence())
                room.stirred = True

    async def _reload(self, room: Room) -> None:
        """Memory is ahead of the store: the table was pruned, or a backup was restored."""
        if (await self._marks(room.table.id)).version == room.table.version:
            raise RuntimeError(f"The log of table {room.table.id} disagrees with its index.")
        room.table = (await self._storage.read(self._read, room.table.id)).table
        room.remarks, room.attendance_mark = (), 0  # The next poll reads them again.
        room.tell(view_of(room.table, self._clock.now()))

    async def _load(self, table_id: str) -> Room:
        try:
            marks = await self._marks(table_id)
            async with self._one_load:
                room = await self._storage.read(self._read, table_id)
            await self.follow(room, marks)
            return self._rooms.setdefault(table_id, room)
        finally:
            del self._loading[table_id]

    async def _marks(self, table_id: str) -> Marks:
        well_formed = table_id.isascii() and table_id.isalnum()
        found = await self._storage.read(self._store.marks, [table_id]) if well_formed else {}
        if table_id not in found:
            raise no_such_table()
        return found[table_id]

    def _read(self, table_id: str) -> Room:
        entries = self._store.entries(table_id)
        if not entries:
            raise no_such_table()
        return self._room(Table.from_log(entries))

    def _room(self, table: Table) -> Room:
        return Room(table, self._shelf.fetch(table.opened.word_list), self._grace)


def _write(entry: Entry, table: Table) -> Write:
    """Work is never due before the entry that made it so: its server must have time to do it."""
    due_at = table.due_at
    return Write(entry, table.finished, None if due_at is None else max(due_at, entry.at))
