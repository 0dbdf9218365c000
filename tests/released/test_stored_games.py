"""What the first release stored opens whole and plays on, on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.databases import postgres
from tests.forked_server import ForkedServer
from tests.people.device import Device
from tests.released.pin import as_told
from tests.server import wait_for
from tests.web.remote import RemoteTable
from wordworm import Lexicon, read_record
from wordworm.tables import sqlite_url
from wordworm.tables.state import requests

__all__ = ["postgres"]

PINNED = Path(__file__).parent / "7aa4357"
TABLES = json.loads((PINNED / "tables.json").read_text("utf-8"))


@pytest.fixture(params=["sqlite", "postgresql"])
def old_server(request, tmp_path):
    script = (PINNED / f"{request.param}.sql").read_text("utf-8")
    if request.param == "sqlite":
        url = sqlite_url(tmp_path / "old.db")
        with closing(sqlite3.connect(tmp_path / "old.db")) as database:
            database.executescript(script)
    else:
        database = request.getfixturevalue("postgres")
        url = database.emptied()
        database.query(script)
    with ForkedServer(tmp_path, "--db", url) as server:
        yield server


def at(server, name):
    told = TABLES[name]
    return RemoteTable.existing(server, told["view"]["id"], told["host_token"], told["tokens"])


def only_as_in(released, now):
    """A later version may add fields anywhere."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: only_as_in(released[key], now[key]) for key in released.keys() & now.keys()}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return list(map(only_as_in, released, now))
    return now


def test_every_table_is_as_it_was_left(old_server):
    for name, released in TABLES.items():
        now = as_told(at(old_server, name))
        if released["record"]:
            assert read_record(now["record"]) == read_record(released["record"])
        now["record"] = released["record"]
        assert only_as_in(released, now) == released, name


def test_every_seat_can_be_carried_into_a_profile(old_server):
    ada, tables = Device(old_server, "Ada"), [at(old_server, name) for name in TABLES]
    tokens = {table.id: [table.host_token, *filter(None, table.tokens)] for table in tables}
    by_tokens = {card["id"]: card for card in ada.post("/api/games", tokens=tokens)["tables"]}
    assert set(ada.post("/api/me/carry", tokens=tokens)["tables"]) >= tokens.keys()
    for table in tables:
        card, before = ada.card(table), by_tokens[table.id]
        assert len(card["held"]) == len(tokens[table.id]) - 1
        assert (card["held"], card["players"]) == (before["held"], before["players"])
        assert card["at"] == before["at"] or not card["finished"]


def test_every_table_plays_on_to_its_end(old_server):
    tables = {name: at(old_server, name) for name in TABLES}
    tables["lobby"].host(type="start")
    tables["lobby"].tokens.remove(None)
    tables["stand_in"].act(0, requests.Reclaim())
    tables["take_back"].act(1, requests.Respond(agree=True))
    assert tables["take_back"].view()["target"] == 70
    listed = tables["word_list"]
    assert [listed.get(f"/words/{word}").json()["valid"] for word in ("zzyzx", "cat")] == [1, 0]
    listed.lexicon = Lexicon.from_words(["at", "it", "to", "as", "is", "he"])
    for name, table in tables.items():
        while not wait_for(lambda table=table: for_a_person(table), "the computer")["finished"]:
            table.play(1)
        words = TABLES[name]["view"]["words"]
        assert only_as_in(words, table.view()["words"][: len(words)]) == words
        assert table.get("/review").json()["result"] == table.view()["result"]


def for_a_person(table):
    view = table.view()
    return set(view["waiting_for"]) <= set(view["people"]) and view


@pytest.mark.parametrize("name", [name for name, told in TABLES.items() if told["record"]])
def test_a_saved_record_gives_the_game_that_it_was(name):
    game, view = read_record(TABLES[name]["record"]).game, TABLES[name]["view"]
    assert (list(game.scores), game.phase, game.turn) == (
        view["scores"],
        view["phase"],
        view["turn"],
    )
    assert {place: list(tile) for place, tile in game.board.items()} == {
        tuple(place): tile for place, tile in view["board"]
    }
