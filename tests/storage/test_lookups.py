"""The short way to SQLite answers, fails and closes as the long way does."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, func, select

from wordworm.storage.log import Write
from wordworm.storage.lookups import Lookup
from wordworm.storage.transactions import Unavailable
from wordworm.tables import Store, open_database, sqlite_url
from wordworm.tables.state.changes import Entry, Paused

ENTRY = Entry("table", 1, "open", 2.0, (Paused(0, True),))


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "games.db"
    with closing(Store(open_database(sqlite_url(file)))) as store:
        store.append([Write(ENTRY, finished=False, due_at=None)])
    return file


def test_a_lookup_sees_at_once_what_another_process_did(file):
    with closing(Store(open_database(sqlite_url(file)))) as store:
        assert store.entries("table") == [ENTRY]
        with closing(sqlite3.connect(file, isolation_level=None)) as other:
            other.execute("DELETE FROM entries")
            assert store.entries("table") == []
            other.execute("DROP TABLE entries")
            with pytest.raises(Unavailable, match="can't read its games"):
                store.entries("table")


def test_one_that_comes_during_another_does_not_wait_for_it(file):
    engine = open_database(sqlite_url(file))
    engine.dispose()

    @event.listens_for(engine, "connect")
    def add_function(connection, _record):
        connection.create_function("meanwhile", 0, lambda: store.entries("table") == [ENTRY])

    with closing(Store(engine)) as store:
        assert store.transactions.look_up(Lookup(select(func.meanwhile()))) == [(True,)]


def test_a_closed_store_leaves_all_in_its_one_file(file):
    with closing(Store(open_database(sqlite_url(file)))) as store:
        store.marks(["table"])
        assert file.with_name("games.db-wal").exists()
    assert not file.with_name("games.db-wal").exists()
