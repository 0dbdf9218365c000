"""The tables in memory, kept in step with the store. Memory is only a cache."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator

from wordworm.rules import Played, Refusal
from wordworm.storage.log import Write
from wordworm.storage.marks import Marks
from wordworm.storage.packing import pack
from wordworm.storage.results.step import Step
from wordworm.storage.transactions import Conflict
from wordworm.tables.live.clock import Clock
from wordworm.tables.live.database_threads import DatabaseThreads
from wordworm.tables.live.lexicon_store import LexiconStore
from wordworm.tables.live.live_table import LiveTable
from wordworm.tables.live.loading import load, replayed
from wordworm.tables.state.changes import Change, Entry, Forgotten
from wordworm.tables.state.chat import spared_by
from wordworm.tables.state.decisions import Decision
from wordworm.tables.state.table import Table, no_such_table
from wordworm.tables.state.views import View, message_for, view_of

ACTIONS_A_CHECKPOINT = 12

Decide = Callable[[Table], Decision]


class TableCache:
    def __init__(
        self, database: DatabaseThreads, lexicons: LexiconStore, clock: Clock, grace: int
    ) -> None:
        self.other_servers: frozenset[str] = frozenset()
        """Those whose word on who is at a table still holds."""
        self.stirred: set[str] = set()
        """Tables where anyone may have come or gone since other servers were told."""
        self._database = database
        self._store = database.store
        self._lexicons = lexicons
        self._clock = clock
        self._grace = grace
        self._tables: dict[str, LiveTable] = {}
        self._swept_at = 0.0
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._tables.values()))

    @property
    def ids(self) -> list[str]:
        return list(self._tables)

    def loaded(self, table_id: str) -> LiveTable | None:
        return self._tables.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> LiveTable:
        """With `fresh`, also take in what another server may have saved."""
        live = self._tables.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            return await asyncio.shield(self._loading[table_id])
        live.used_at = time.monotonic()
        if fresh:
            await self.follow(live, await self._marks(table_id))
        return live

    async def open(self, table_id: str, changes: tuple[Change, ...]) -> LiveTable:
        """Save a new table; if one with this id is there already, that is the table."""
        entry = Entry(table_id, 1, "open", self._clock.now(), changes)
        table = Table.from_log([entry])
        live = await self._live_table(table)
        try:
            await self._database.append(_write(entry, None, table))
        except Conflict:
            return await self.get(table_id)
        live = self._tables.setdefault(table_id, live)
        live.duty = max(live.duty, entry.version)
        return live

    async def commit(self, live: LiveTable, action_id: str, decide: Decide) -> Entry:
        """Decide an action on the latest table, save it, and only then tell of it.

        An action that is in the log already is not done again: its first entry comes back.
        """
        async with live.lock:
            while True:
                table = live.table
                try:
                    return await self._append(live, action_id, decide)
                except (Refusal, Conflict) as error:
                    missed, first = await self._database.read(self._look_back, table, action_id)
                    self._take_in(live, missed)
                    if first:
                        return first
                    if missed:
                        continue
                    if isinstance(error, Refusal):
                        raise
                await self._reload(live)

    async def follow(self, live: LiveTable, marks: Marks) -> None:
        """Bring a live table up to marks that the store has reached."""
        read, store, table_id = self._database.read, self._store, live.table.id
        if marks.version > live.table.version:
            missed = await read(store.entries, table_id, live.table.version)
            async with live.lock:
                self._take_in(live, missed)
        if marks.remarks > live.marks.remarks:
            live.hear(await read(store.chat.remarks, table_id, live.marks.remarks))
        if marks.attendance > live.attendance_mark:
            servers = self.other_servers
            others = await read(store.attendance.of_table, table_id, servers) if servers else []
            if marks.attendance > live.attendance_mark and servers == self.other_servers:
                live.attendance_mark = marks.attendance
                live.meet(others)

    def drop_idle(self, seconds: float) -> None:
        """Forget the tables that nobody has watched or asked for lately."""
        now = time.monotonic()
        if now < self._swept_at + seconds / 10:
            return
        self._swept_at = now
        for live in self:
            if live.used_at < now - seconds and not live.in_use:
                self.forget(live.table.id)

    def forget(self, table_id: str) -> None:
        """Anyone who is still watching is told that the table is no more."""
        if live := self._tables.pop(table_id, None):
            if live.alarm:
                live.alarm.cancel()
            for watcher in list(live.presence.watchers):
                live.dismiss(watcher, no_such_table())
            self.stirred.add(table_id)

    async def _append(self, live: LiveTable, action_id: str, decide: Decide) -> Entry:
        before = live.table
        decision = decide(before)
        game, changes = decision if isinstance(decision, Played) else (None, tuple(decision))
        entry = Entry(before.id, before.version + 1, action_id, self._clock.now(), changes)
        table = before.after(entry, game)
        write = _write(entry, before, table)
        # After an upgrade every table is due one at once, and they must not swamp the moves.
        due = entry.version >= live.checkpoint + ACTIONS_A_CHECKPOINT and not table.finished
        if due and not self._database.behind:
            write, live.checkpoint = write._replace(checkpoint=pack(table)), entry.version
        await self._database.append(write)
        live.duty, live.used_at = entry.version, time.monotonic()
        self._advance(live, table, entry)
        return entry

    def _look_back(self, table: Table, action_id: str) -> tuple[list[Entry], Entry | None]:
        """What has been saved since the table, and the action's entry if it has one."""
        missed = self._store.entries(table.id, table.version)
        return missed, self._store.entry_of(table.id, action_id)

    def _take_in(self, live: LiveTable, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.version > live.table.version:
                self._advance(live, replayed(live.table, entry), entry)

    def _advance(self, live: LiveTable, table: Table, entry: Entry) -> None:
        spared, live.table = spared_by(entry, live.table, table), table
        if isinstance(entry.changes[0], Forgotten):
            live.remarks = ()  # The next poll reads what is left of them.
        if live.presence.watchers:
            message = message_for(table, entry, self._clock.now())
            if isinstance(message, View):  # The seats may have changed.
                live.dismiss_outsiders()
                live.tell(message)
                live.tell(live.presence_message())
                self.stirred.add(table.id)
            else:
                live.tell(message)
        if spared is not None:
            live.erase_remarks(spared)

    async def _reload(self, live: LiveTable) -> None:
        """Memory is ahead of the store: the table was pruned, or a backup was restored."""
        table_id = live.table.id
        version = (await self._marks(table_id)).version
        if version == live.table.version:
            raise RuntimeError(f"The log of table {table_id} disagrees with its index.")
        live.table, live.checkpoint = await load(self._database, table_id, version)
        live.remarks, live.attendance_mark = (), 0  # The next poll reads them again.
        live.dismiss_outsiders()
        live.tell(view_of(live.table, self._clock.now()))

    async def _load(self, table_id: str) -> LiveTable:
        try:
            marks = await self._marks(table_id)
            live = await self._live_table(*await load(self._database, table_id, marks.version))
            await self.follow(live, marks)
            return self._tables.setdefault(table_id, live)
        finally:
            del self._loading[table_id]

    async def _marks(self, table_id: str) -> Marks:
        known = table_id in self._tables  # One that is opened meanwhile has not been deleted.
        well_formed = table_id.isascii() and table_id.isalnum()
        found = await self._database.read(self._store.marks, [table_id]) if well_formed else {}
        if table_id not in found:
            if known:
                self.forget(table_id)
            raise no_such_table()
        return found[table_id]

    async def _live_table(self, table: Table, checkpoint: int = 0) -> LiveTable:
        word_list = table.opened.word_list
        lexicon = self._lexicons.at_hand(word_list, table.rules.language)
        if lexicon is None:
            assert word_list, "a built-in lexicon is always at hand"
            lexicon = await self._database.read_in_turn(self._lexicons.fetch, word_list)
        return LiveTable(table, lexicon, self._grace, self.stirred, checkpoint=checkpoint)


def _write(entry: Entry, before: Table | None, table: Table) -> Write:
    """Work is never due before the entry that made it so: its server must have time to do it."""
    due_at = None if table.due_at is None else max(table.due_at, entry.at)
    return Write(entry, table.finished, due_at, step=Step(entry, before, table))
