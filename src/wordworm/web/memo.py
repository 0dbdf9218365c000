"""Answers that are costly to work out and the same for everyone who asks."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from fastapi import Request

from wordworm.web.site import site_of

_Answer = TypeVar("_Answer")


class Memo(Generic[_Answer]):
    """Keeps each application's latest answers. Those who ask at once share one piece of work."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._by_app: WeakKeyDictionary[object, OrderedDict[Hashable, asyncio.Task[_Answer]]]
        self._by_app = WeakKeyDictionary()

    async def get(
        self, asker: Request, key: Hashable, work: Callable[[], Coroutine[Any, Any, _Answer]]
    ) -> _Answer:
        """Only an asker who starts the work spends a search on it. Failures aren't kept."""
        tasks = self._by_app.setdefault(asker.app, OrderedDict())

        def forget_failure(task: asyncio.Task[_Answer]) -> None:
            if (task.cancelled() or task.exception()) and tasks.get(key) is task:
                del tasks[key]

        if key not in tasks:
            site_of(asker).throttle.searches.spend(asker)
            tasks[key] = asyncio.create_task(work())
            tasks[key].add_done_callback(forget_failure)
        tasks.move_to_end(key)
        if len(tasks) > self._size:
            tasks.popitem(last=False)
        return await asyncio.shield(tasks[key])  # One who gives up must not cancel it for the rest.
