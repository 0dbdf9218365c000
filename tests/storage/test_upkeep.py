"""Copying, backing up and pruning the databases of real servers."""

import json
import threading

import pytest

from tests.forked_server import ForkedServer
from tests.server import wait_for
from tests.tables.party import Site
from tests.web.remote import RESIGN, RemoteTable, receive
from wordworm import Lexicon
from wordworm.cli.app import run
from wordworm.storage import upkeep
from wordworm.tables import open_database, sqlite_url

DAY = 24 * 3600


@pytest.fixture
def command(capsys):
    def command(*arguments):
        assert run([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


def test_a_copy_in_postgres_gives_the_same_records_and_its_seats_still_work(
    tmp_path, postgres, command
):
    (words := tmp_path / "mine.txt").write_text("a\ni\nat\nit\nto\nte\nea\nre\nzzyzx\n")
    with ForkedServer(tmp_path, "--lexicon", words) as server:
        finished, unfinished = RemoteTable(server), RemoteTable(server, validity="referee")
        timed = RemoteTable(server, options={"turn_seconds": 1000})
        waiting = RemoteTable(server, [{"name": "Ada"}, {}])
        for table in (finished, unfinished):
            table.lexicon = Lexicon.from_words(words.read_text().split())
            table.play(8)
        finished.act(0, RESIGN)
        unfinished.post(unfinished.tokens[1], {"text": "Brb 🐛"}, "/chat")
        records = [table.get("/record").text for table in (finished, unfinished, timed)]
    url, file = postgres.emptied(), tmp_path / "wordworm.db"
    open_database(url).dispose()
    Site(url, None).sql(f"UPDATE clock SET stopped_for = -{DAY}")  # It has been in use.
    assert command("copy", file, url) == {
        "tables": 4,
        "already_there": 0,
        "profiles": 0,
        "meets": 0,
    }
    assert command("copy", sqlite_url(file), url) == {
        "tables": 0,
        "already_there": 4,
        "profiles": 0,
        "meets": 0,
    }

    (elsewhere := tmp_path / "elsewhere").mkdir()
    with ForkedServer(elsewhere, "--db", url) as server:
        for table in (finished, unfinished, timed, waiting):
            table.server = server
        assert [table.get("/record").text for table in (finished, unfinished, timed)] == records
        assert 900 < timed.view()["seconds_left"] < 1000
        assert unfinished.get("/words/zzyzx").json()["valid"]
        with unfinished.watch(0) as ada:
            assert receive(ada, "chat")["remarks"][0]["text"] == "Brb 🐛"
            unfinished.act(1, RESIGN)
            assert receive(ada, "update")["finished"]
        waiting.host(type="start")
        finished.host(type="rematch")
    assert command("copy", url, tmp_path / "back.db") == {
        "tables": 5,
        "already_there": 0,
        "profiles": 0,
        "meets": 0,
    }


def test_a_backup_of_a_busy_server_is_whole(server, tmp_path, command):
    table, stop = RemoteTable(server), threading.Event()

    def keep_writing():
        while not stop.is_set():
            table.host(type="allow_chat", allow=True)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        wait_for(lambda: table.view()["version"] > 5, "the table to be busy")
        for number in range(3):
            acknowledged, file = table.view()["version"], tmp_path / f"it's {number}.db"
            assert command("backup", file, "--db", sqlite_url(server.folder / "wordworm.db"))
            backup = Site(sqlite_url(file), None)
            assert backup.sql("PRAGMA integrity_check") == [("ok",)]
            versions = dict(backup.sql("SELECT id, version FROM tables"))
            assert versions == dict(backup.sql("SELECT table_id, count(*) FROM entries GROUP BY 1"))
            assert versions[table.id] >= acknowledged
    finally:
        stop.set()
        writer.join()
    assert len(list(tmp_path.iterdir())) == 3


def test_pruning_takes_only_old_abandoned_tables(database_url, command, monkeypatch):
    monkeypatch.setattr(upkeep, "_TABLES_AT_ONCE", 1)
    open_database(database_url).dispose()
    database = Site(database_url, None)
    for table, finished, due_at, touched_at in (
        ("abandoned", "false", "NULL", 0),
        ("forgotten", "false", "NULL", DAY),
        ("finished", "true", "NULL", 0),
        ("timed", "false", 99, 0),
        ("recent", "false", "NULL", "9e9"),
    ):
        database.sql(
            f"INSERT INTO tables VALUES ('{table}', 1, 1, 0, {finished}, {due_at}, {touched_at})"
        )
        database.sql(f"INSERT INTO entries VALUES ('{table}', 1, 'open', 0, '[]')")
        database.sql(f"INSERT INTO remarks VALUES ('{table}', 1, 'Ada', 'Hi')")

    def left_after(*options, count):
        assert command("prune", "--days", 30, "--db", database_url, *options)["tables"] == count
        left = sorted(database.sql("SELECT id FROM tables"))
        for part in ("entries", "remarks"):
            assert sorted(database.sql(f"SELECT table_id FROM {part}")) == left
        return " ".join(table for (table,) in left)

    assert left_after("--dry-run", count=2) == "abandoned finished forgotten recent timed"
    assert left_after(count=2) == "finished recent timed"
    assert left_after("--finished", count=1) == "recent timed"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("copy missing.db new.db", "There is no database at missing.db"),
        ("copy notes.txt new.db", "file is not a database"),
        ("copy games.db games.db", "the same database"),
        ("copy games.db mysql://host/name", "looks like sqlite:///FILE"),
        ("backup new.db", "There is no database at"),
        ("backup notes.txt --db sqlite:///games.db", "notes.txt exists already"),
        ("backup nowhere/new.db --db sqlite:///games.db", "There is no folder nowhere"),
        ("backup new.db --db sqlite:///notes.txt", "file is not a database"),
        ("backup new.db --db postgresql:///worm", "use pg_dump"),
        ("prune --db sqlite:///games.db", "--days"),
        ("prune --days 0 --db sqlite:///games.db", "--days"),
    ],
)
def test_a_mistake_is_one_line_and_makes_no_file(tmp_path, monkeypatch, capsys, line, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDWORM_DATA", str(tmp_path))
    (tmp_path / "notes.txt").write_text("These are no games.\n" * 100)
    open_database("sqlite:///games.db").dispose()
    assert run(line.split()) == 2
    (error,) = capsys.readouterr().err.splitlines()
    assert cause in error
    assert {file.name for file in tmp_path.iterdir()} == {"games.db", "games.db-lock", "notes.txt"}
