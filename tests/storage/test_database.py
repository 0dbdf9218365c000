"""The schema, its migrations, and what the first release stored."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import TypeAdapter
from sqlalchemy import event, inspect, text

from tests.tables.party import Party, Site
from wordworm.rules import actions
from wordworm.storage import schema, upkeep
from wordworm.storage.database import migrate
from wordworm.tables import BadDatabase, Store, connect, open_database, sqlite_url
from wordworm.tables.codec import FromJson, to_json
from wordworm.tables.state.changes import Change

DATA = Path(__file__).parent / "data"
VERSION_1 = json.loads((DATA / "version-1.json").read_text("utf-8"))
NEWER_FIELDS = (
    ',"draw_lots":false,"suggestions":true',
    ',"variant":"standard"',
    ',"language":"en"',
    ',"rules_version":1',
    ',"favour":false',
    ',"(host_)?profile":null',
    r',"own_words":\[\],"own_word_bonus":0',
    ',"child_safe":false',
    ',"muted":false,"removed":false',
    ',"own_tiles":false,"meet":null',
)

START_ON_CUE = """
import sys, alembic.command, wordworm.tables as tables
engine = tables.connect(sys.argv[1])
print(flush=True), input()
tables.open_database(sys.argv[1])
"""


@pytest.fixture
def version_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((DATA / "version-1.sql").read_text("utf-8"))
    return sqlite_url(tmp_path / "old.db")


@pytest.fixture
def engine(database_url):
    engine = connect(database_url)
    yield engine
    engine.dispose()


def test_the_migrations_build_the_schema(engine):
    migrate(engine)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION


def test_what_was_stored_before_languages_is_english(engine):
    migrate(engine, "5")
    with engine.connect() as connection:
        for row in (
            "profiles VALUES ('p', 'Ada', 'hash', 0, 0, 0, 0)",
            "tables (id, version, finished, touched_at) VALUES ('t', 1, false, 0)",
            "devices VALUES ('d', 'p', 'hash', 'A program', 0)",
            "seekers VALUES ('p', null, 0, 0)",
            "challenges VALUES ('t', 'p', 'p', 'Ada', 'quick', 'open', false, 0, 0)",
        ):
            connection.execute(text(f"INSERT INTO {row}"))
    migrate(engine)
    with engine.connect() as connection:
        for part in ("devices", "seekers", "challenges"):
            assert connection.scalars(text(f"SELECT language FROM {part}")).all() == ["en"]


def test_a_migration_that_fails_leaves_nothing_behind(engine):
    @event.listens_for(engine, "before_cursor_execute")
    def fail_late(_connection, _cursor, statement, *_):
        if "CREATE TABLE clock" in statement:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        migrate(engine)
    assert inspect(engine).get_table_names() == []


def test_servers_that_start_together_migrate_once(database_url, engine):
    command, pipe = [sys.executable, "-c", START_ON_CUE, database_url], subprocess.PIPE
    servers = [subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(3)]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        server.stdin.write(b"\n")
    for server in servers:
        server.communicate(timeout=60)
    assert [server.returncode for server in servers] == [0, 0, 0]
    with engine.connect() as connection:
        assert connection.scalars(text("SELECT id FROM clock")).all() == [1]


def test_a_newer_database_is_refused(database_url, engine):
    migrate(engine)
    with engine.connect() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(BadDatabase, match="written by a newer Word Worm"):
        open_database(database_url)


def test_sqlite_waits_for_the_disk_at_every_commit(tmp_path):
    engine = open_database(sqlite_url(tmp_path / "new folder" / "50% ?#é.db"))
    with engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2
    engine.dispose()
    files = sorted(file.name for file in (tmp_path / "new folder").iterdir())
    assert files == ["50% ?#é.db", "50% ?#é.db-lock"]


def test_the_stored_database_has_every_kind_of_change_and_they_are_written_the_same(version_1):
    with closing(Store(open_database(version_1))) as store:
        log = [entry for table in VERSION_1 for entry in store.entries(table)]
    lines = (DATA / "later-changes.jsonl").read_text("utf-8").splitlines()
    later = list(map(TypeAdapter(Annotated[Change, FromJson]).validate_json, lines))
    assert list(map(to_json, later)) == lines
    changes = [*later, *(change for entry in log for change in entry.changes)]
    assert set(map(type, changes)) == set(get_args(Change))
    stored = Site(version_1, None).sql("SELECT changes FROM entries")
    written = (re.sub("|".join(NEWER_FIELDS), "", to_json(entry.changes)) for entry in log)
    assert sorted((text,) for text in written) == sorted(stored)


@pytest.mark.anyio
async def test_games_stored_by_version_1_go_on(site, version_1):
    old, new = open_database(version_1), open_database(site.url)
    assert upkeep.copy(old, new) == (3, 0, 0, 0)
    old.dispose()
    new.dispose()
    tables = await site.start()
    for table, stored in VERSION_1.items():
        view = json.loads(to_json(await tables.view(table)))
        for word in view["words"]:
            assert word.pop("fell") == (not word["points"])
        assert {field: view[field] for field in stored["view"]} == stored["view"]
        assert view["language"] == "en"
        party = Party(tables, table, None, stored["tokens"])
        if not view["finished"]:
            await party.act(0, actions.Resign())
