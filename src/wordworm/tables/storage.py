"""The store, off the event loop: one thread writes, and entries that wait share a commit."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from wordworm.tables.store import Store, Write
from wordworm.tables.tally import Tally
from wordworm.tables.transactions import Conflict, Unavailable

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8.0
"""A database that hangs is as lost as one that refuses."""
_SECONDS_BETWEEN_WARNINGS = 60

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


class Storage:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tally = Tally()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def read(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        self.tally.reads += 1
        loop = asyncio.get_running_loop()
        return await self._outcome(loop.run_in_executor(self._readers, call, *args))

    async def write(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        self.tally.writes += 1
        loop = asyncio.get_running_loop()
        return await self._outcome(loop.run_in_executor(self._writer, call, *args))

    async def append(self, write: Write) -> None:
        """Return once the entry is durable. Raises Conflict or Unavailable if it may not be."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await self._outcome(saved)
        self.tally.entries += 1

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self.store.close()

    async def _outcome(self, work: Awaitable[_Result]) -> _Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await work
        except TimeoutError:
            failure = Unavailable("The server can't go on: its database is not answering.")
        except Unavailable as error:
            failure = error
        self.tally.failures += 1
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            cause = str(getattr(failure.__cause__, "orig", "")).partition("\n")[0]
            log.warning("%s %s", failure, cause)
        raise failure

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := [(write, saved) for write, saved in self._waiting if not saved.done()]:
            self._waiting = []
            self.tally.writes += 1
            writes = [write for write, _ in batch]
            errors = await loop.run_in_executor(self._writer, self._append_each, writes)
            for (_, saved), error in zip(batch, errors, strict=True):
                if saved.done():
                    continue
                if error:
                    saved.set_exception(error)
                else:
                    saved.set_result(None)

    def _append_each(self, writes: list[Write]) -> list[Exception | None]:
        try:
            self.store.append(writes)
        except Exception as error:
            if isinstance(error, Conflict) and len(writes) > 1:
                # One table's conflict must not refuse the others.
                half = len(writes) // 2
                return self._append_each(writes[:half]) + self._append_each(writes[half:])
            return [error] * len(writes)
        return [None] * len(writes)
