"""The tables' database, for work that is written as a function of a connection."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from wordworm.storage.lookups import Lookup, Rows
from wordworm.tables.live.database_threads import DatabaseThreads

_Result = TypeVar("_Result")
_Work = Callable[[Connection], _Result]


class Database:
    def __init__(self, threads: DatabaseThreads) -> None:
        self._threads = threads
        self._transactions = threads.store.transactions

    async def read(self, work: _Work[_Result]) -> _Result:
        """For a few rows, by their keys."""
        return await self._threads.read(self._reading, work)

    async def look_up(self, lookup: Lookup, **parameters: object) -> Rows:
        return await self._threads.read(lambda: self._transactions.look_up(lookup, **parameters))

    async def read_in_turn(self, work: _Work[_Result]) -> _Result:
        """For rows that grow in number with a person's past."""
        return await self._threads.read_in_turn(self._reading, work)

    async def write(self, work: _Work[_Result]) -> _Result:
        """All or nothing."""
        return await self._threads.write(self._writing, work)

    def _reading(self, work: _Work[_Result]) -> _Result:
        with self._transactions.read() as connection:
            return work(connection)

    def _writing(self, work: _Work[_Result]) -> _Result:
        with self._transactions.write() as connection:
            return work(connection)
