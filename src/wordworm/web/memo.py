"""Answers that are costly to work out and the same for everyone who asks."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from fastapi import Request

from wordworm.web.site import site_of

_Answer = TypeVar("_Answer")


class Memo(Generic[_Answer]):
    """Keeps the latest answers. Those who ask at once share one piece of work."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tasks: OrderedDict[Hashable, asyncio.Task[_Answer]] = OrderedDict()

    async def get(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, _Answer]], asker: Request
    ) -> _Answer:
        """Only an asker who starts the work spends a search on it. Failures aren't kept."""
        if key not in self._tasks:
            site_of(asker).throttle.searches.spend(asker)
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(lambda task: self._forget_failure(key, task))
        self._tasks.move_to_end(key)
        task = self._tasks[key]
        if len(self._tasks) > self._size:
            self._tasks.popitem(last=False)
        return await asyncio.shield(task)  # One who gives up must not cancel it for the rest.

    def _forget_failure(self, key: Hashable, task: asyncio.Task[_Answer]) -> None:
        if (task.cancelled() or task.exception()) and self._tasks.get(key) is task:
            del self._tasks[key]
