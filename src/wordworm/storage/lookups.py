"""Reads by key that a crowd makes for every action or connection.

SQLite answers one in a fraction of the time that SQLAlchemy takes to borrow a connection and ask.
So they go straight to the driver, on a connection that is kept for them.
"""

import sqlite3
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Engine, Executable, PoolProxiedConnection, Select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

Rows = Sequence[Sequence[Any]]


class Lookup:
    """A query of numbers, text and bytes, which need no converting. Its parameters are named."""

    def __init__(self, query: Select[*tuple[Any, ...]]) -> None:
        self.query: Executable = query
        self.for_sqlite = str(query.compile(dialect=sqlite.dialect(paramstyle="named")))


class Lookups:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._kept: PoolProxiedConnection | None = None
        self._in_use = threading.Lock()

    def rows(self, lookup: Lookup, parameters: Mapping[str, object]) -> Rows:
        """The event loop must not wait for a thread, so whoever comes second goes the long way."""
        if self._engine.name == "sqlite" and self._in_use.acquire(blocking=False):
            try:
                return self._straight(lookup.for_sqlite, parameters)
            finally:
                self._in_use.release()
        with self._engine.connect() as connection:
            return connection.execute(lookup.query, parameters).all()

    def close(self) -> None:
        with self._in_use:
            if self._kept:
                self._kept.close()
                self._kept = None

    def _straight(self, sql: str, parameters: Mapping[str, object]) -> Rows:
        try:
            self._kept = self._kept or self._engine.raw_connection()
            rows: Rows = self._kept.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise DBAPIError(sql, None, error) from error
        return rows
