"""The tables in memory, kept in step with the store. Memory is only a cache."""

import asyncio
import time
from collections.abc import Callable, Iterable

from wordworm.rules import Refusal
from wordworm.tables.changes import Change, Entry
from wordworm.tables.clock import Clock
from wordworm.tables.room import Room
from wordworm.tables.shelf import Shelf
from wordworm.tables.storage import Storage
from wordworm.tables.store import Conflict, Write
from wordworm.tables.table import Table
from wordworm.tables.views import View, message_for

Decide = Callable[[Table], Iterable[Change]]


class Rooms:
    def __init__(self, storage: Storage, shelf: Shelf, clock: Clock, grace: int) -> None:
        self._storage = storage
        self._shelf = shelf
        self._clock = clock
        self._grace = grace
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    def loaded(self, table_id: str) -> Room | None:
        return self._rooms.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> Room:
        """With `fresh`, also take in what another server may have saved."""
        room = self._rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        elif fresh:
            async with room.lock:
                await self._catch_up(room)
        room.used_at = time.monotonic()
        return room

    async def open(self, table_id: str, changes: tuple[Change, ...]) -> Room:
        """Save a new table; if one with this id is there already, that is the table."""
        entry = Entry(table_id, 1, "open", self._clock.now(), changes)
        table = Table.from_log([entry])
        try:
            await self._storage.append(Write(entry, table.finished, table.due_at))
        except Conflict:
            return await self.get(table_id)
        return self._rooms.setdefault(table_id, await self._storage.read(self._room, table))

    async def commit(self, room: Room, action_id: str, decide: Decide) -> Entry:
        """Decide an action on the latest table, save it, and only then tell of it.

        An action that is in the log already is not done again: its first entry comes back.
        """
        store = self._storage.store
        async with room.lock:
            while True:
                try:
                    return await self._append(room, action_id, decide)
                except (Refusal, Conflict):
                    moved_on = await self._catch_up(room)
                    if first := await self._storage.read(store.entry_of, room.table.id, action_id):
                        return first
                    if not moved_on:
                        raise

    def drop_idle(self, seconds: float) -> None:
        """Forget the tables that nobody has watched or asked for lately."""
        cutoff = time.monotonic() - seconds
        for table_id, room in list(self._rooms.items()):
            if room.used_at < cutoff and not (room.watchers or room.working or room.lock.locked()):
                if room.alarm:
                    room.alarm.cancel()
                del self._rooms[table_id]

    async def _append(self, room: Room, action_id: str, decide: Decide) -> Entry:
        before = room.table
        changes = tuple(decide(before))
        entry = Entry(before.id, before.version + 1, action_id, self._clock.now(), changes)
        table = before.after(entry)
        await self._storage.append(Write(entry, table.finished, table.due_at))
        self._advance(room, table, entry)
        return entry

    async def _catch_up(self, room: Room) -> bool:
        table = room.table
        missed = await self._storage.read(self._storage.store.entries, table.id, table.version)
        for entry in missed:
            self._advance(room, room.table.after(entry), entry)
        return bool(missed)

    def _advance(self, room: Room, table: Table, entry: Entry) -> None:
        room.table = table
        room.used_at = time.monotonic()
        if room.watchers:
            message = message_for(table, entry, self._clock.now())
            room.tell(message)
            if isinstance(message, View):
                room.tell(room.presence())

    async def _load(self, table_id: str) -> Room:
        try:
            room = await self._storage.read(self._read, table_id)
            return self._rooms.setdefault(table_id, room)
        finally:
            del self._loading[table_id]

    def _read(self, table_id: str) -> Room:
        well_formed = table_id.isascii() and table_id.isalnum()
        entries = self._storage.store.entries(table_id) if well_formed else []
        if not entries:
            raise Refusal("no_such_table", "There is no such table.")
        return self._room(Table.from_log(entries))

    def _room(self, table: Table) -> Room:
        return Room(table, self._shelf.fetch(table.opened.word_list), self._grace)
