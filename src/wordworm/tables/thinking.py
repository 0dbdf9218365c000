"""Search runs in other processes: one busy thread here would stall every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


class Thinkers:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or min(4, max(2, os.cpu_count() or 1))
        self._pool: ProcessPoolExecutor | None = None
        self._spare = asyncio.Semaphore(max(1, self._workers - 1))

    async def think(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For work that a person is waiting on."""
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, multiprocessing.get_context("spawn"), _prepare_worker
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, call, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def think_when_free(self, call: Callable[[*_Args], _Result], *args: *_Args) -> _Result:
        """For work that can wait: it always leaves a worker for people's games."""
        async with self._spare:
            return await self.think(call, *args)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed can't tell its workers to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
