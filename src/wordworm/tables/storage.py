"""The store, off the event loop: one thread writes, and entries that wait share a commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from wordworm.tables.store import Conflict, Store, Write

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


class Storage:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._readers, call, *args)

    async def write(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._writer, call, *args)

    async def append(self, write: Write) -> None:
        """Return once the entry is durable. Raises Conflict or Unavailable if it is not."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await saved

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self.store.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await self.write(self._append_each, [write for write, _ in batch])
            for (_, saved), error in zip(batch, errors, strict=True):
                if saved.cancelled():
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
                return [self._append_each([write])[0] for write in writes]
            return [error] * len(writes)
        return [None] * len(writes)
