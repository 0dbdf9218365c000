"""Search runs in other processes: one busy thread here would stall every table."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from wordworm.players.worker import ctrl_c_held, prepare_worker

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


class Thinkers:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or min(4, max(2, os.cpu_count() or 1))
        self._pool: ProcessPoolExecutor | None = None
        self._spare = asyncio.Semaphore(max(1, self._workers - 1))

    async def think(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For work that a person is waiting on."""
        try:
            return await self._run(call, *args)
        except BrokenExecutor:
            return await self._run(call, *args)  # A worker was killed, maybe over other work.

    async def think_when_free(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For work that can wait: it always leaves a worker for people's games."""
        async with self._spare:
            return await self.think(call, *args)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _run(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, multiprocessing.get_context("spawn"), prepare_worker
        )
        try:
            with ctrl_c_held():
                thought = pool.submit(call, *args)
            return await asyncio.wrap_future(thought)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
