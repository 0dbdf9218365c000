"""The store, for the event loop: one thread writes, and entries that wait share a commit."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

from wordworm.storage.log import Store, Write
from wordworm.storage.transactions import Conflict, Unavailable
from wordworm.tables.live.costly.turns import Turns
from wordworm.tables.live.pacing import Pacing
from wordworm.tables.live.tally import Tally

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8.0
"""A database that hangs is as lost as one that refuses."""
_SECONDS_BETWEEN_WARNINGS = 60
_LONG_QUEUE = 32

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")
_Batch = list[tuple[Write, asyncio.Future[None]]]


class DatabaseThreads:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tally = Tally()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self.turns = Turns(share=1)
        """At whatever grows with a table's log."""
        self._long_readers = ThreadPoolExecutor(self.turns.places, "long reader")
        self._prober = ThreadPoolExecutor(1, "prober")
        self._probe: asyncio.Future[object] | None = None
        self._waiting: _Batch = []
        self._saving: asyncio.Task[None] | None = None
        self._pacing = Pacing()
        self._quiet_until = 0.0

    @property
    def behind(self) -> bool:
        """Whether entries come faster than they are saved."""
        return len(self._waiting) >= _LONG_QUEUE

    async def read(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For a short read. SQLite's waits for no lock, and costs less than a thread's waking."""
        self.tally.reads += 1
        if self.store.is_local:
            with self._noting_failure():
                return call(*args)
        loop = asyncio.get_running_loop()
        return await self._outcome(loop.run_in_executor(self._readers, call, *args))

    async def read_in_turn(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For a read that grows with a table's log. It never holds up the short ones."""
        async with self.turns.take():
            self.tally.reads += 1
            work = asyncio.get_running_loop().run_in_executor(self._long_readers, call, *args)
            return await self._outcome(work)

    async def probe(self) -> None:
        """Raise Unavailable unless the database answers. It waits behind no other work."""
        if self.store.is_local:  # A thread would wait for the interpreter, behind a busy loop.
            with self._noting_failure():
                self.store.last_beat()
            return
        if self._probe is None or self._probe.done():
            loop = asyncio.get_running_loop()
            self._probe = loop.run_in_executor(self._prober, self.store.last_beat)
        await self._outcome(asyncio.shield(self._probe))

    async def write(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        self.tally.writes += 1
        loop = asyncio.get_running_loop()
        return await self._outcome(loop.run_in_executor(self._writer, call, *args))

    async def append(self, write: Write) -> None:
        """Return once the entry is durable. Raises Conflict or Unavailable if it may not be."""
        if not self._waiting:
            self._saving = asyncio.create_task(self._save(self._waiting, after=self._saving))
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        await saved
        self.tally.entries += 1

    async def close(self) -> None:
        if self._saving:
            await self._saving
        for threads in (self._writer, self._readers, self._long_readers, self._prober):
            threads.shutdown()
        self.store.close()

    async def _outcome(self, work: Awaitable[_Result]) -> _Result:
        with self._noting_failure():
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    return await work
            raise Unavailable("The server can't go on: its database is not answering.")

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except Unavailable as failure:
            self.tally.failures += 1
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
                cause = str(getattr(failure.__cause__, "orig", "")).partition("\n")[0]
                log.warning("%s %s", failure, cause)
            raise

    async def _save(self, batch: _Batch, after: asyncio.Task[None] | None) -> None:
        """The batch grows until the one before it has been saved."""
        if after:
            await after
        await self._pacing.gather()
        self._pacing.note_commit(write.entry.table for write, _ in batch)
        self._waiting = []
        errors: list[Exception | None]
        try:
            errors = await self.write(self._append_each, [write for write, _ in batch])
        except Exception as error:
            errors = [error] * len(batch)
        for (_, saved), fault in zip(batch, errors, strict=True):
            if saved.cancelled():
                continue
            if fault:
                saved.set_exception(fault)
            else:
                saved.set_result(None)

    def _append_each(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self.store.append(writes)
        except Conflict as conflict:
            if len(writes) == 1:
                return [conflict]
            half = len(writes) // 2  # One table's conflict must not refuse the others.
            return self._append_each(writes[:half]) + self._append_each(writes[half:])
        return [None] * len(writes)
