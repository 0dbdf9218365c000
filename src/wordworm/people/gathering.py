"""Reads by key that are asked for together share one query, as a crowd's entries share a commit."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

_Found = TypeVar("_Found")

MOST_KEYS = 500


class Gathering(Generic[_Found]):
    """It is no cache: a query always begins after its keys were asked for."""

    def __init__(self, query: Callable[[list[str]], Awaitable[_Found]]) -> None:
        self._query = query
        self._keys: set[str] = set()
        self._next: asyncio.Task[_Found] | None = None

    async def read(self, keys: Iterable[str]) -> _Found:
        """What the query found, for these keys and for others."""
        if self._next is None or len(self._keys) >= MOST_KEYS:
            self._keys = set()
            self._next = asyncio.create_task(self._run(self._keys))
        self._keys.update(keys)
        return await asyncio.shield(self._next)

    async def _run(self, keys: set[str]) -> _Found:
        if keys is self._keys:
            self._next = None
        return await self._query(list(keys))
