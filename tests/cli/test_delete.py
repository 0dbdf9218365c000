"""`wordworm delete`, beside a server that is running."""

from contextlib import closing
from sqlite3 import connect

import pytest

from tests.cli.command import wordworm
from tests.people.device import Device, game_of
from tests.web.remote import RESIGN, RemoteTable, bearer, close_code, receive, refusal


@pytest.fixture
def delete(server, monkeypatch):
    monkeypatch.setenv("WORDWORM_DATA", str(server.folder))
    return lambda *args: wordworm("delete", *args)


def is_stored(server, text):
    with closing(connect(server.folder / "wordworm.db")) as database:
        return any(text in row for row in database.iterdump())


def test_a_table_goes_from_the_database_and_from_its_watchers(server, delete):
    table, other = RemoteTable(server), RemoteTable(server)
    table.post(table.tokens[0], {"text": "Hello"}, "/chat")
    with table.watch() as socket:
        ran = delete("table", f"{server.url}/t/{table.id}#keys=1.a")
        assert ran == (0, f"Deleted table {table.id}.\n", "")
        assert close_code(socket) == 4404
    reply = table.post(table.tokens[0], {"id": "late", "action": RESIGN})
    assert refusal(reply) == (404, "no_such_table")
    assert not is_stored(server, table.id)
    assert other.view()["version"] == 1
    assert "There is no such table." in delete("table", table.id).err


def test_a_guest_is_erased_from_a_whole_run_of_rematches(server, delete):
    first = RemoteTable(server, [{"name": "Ada"}, {"name": "Xiomara"}])
    first.post(first.tokens[1], {"text": "I live at Elm Close"}, "/chat")
    first.act(0, RESIGN)
    first.host(type="rematch")
    second = RemoteTable.existing(server, first.view()["rematch"], first.host_token, first.tokens)
    with first.watch() as socket:
        ran = delete("person", "xiomara", "--table", second.id)
        assert ran.out == "Erased their name at 2 tables.\n"
        receive(
            socket, "chat", remarks=[{"number": 1, "name": "Former player 2", "text": "(erased)"}]
        )
    assert not any(is_stored(server, text) for text in ("Xiomara", "Elm Close"))
    assert second.game().result.winners == (1,)


def test_a_profile_is_erased_by_its_seat_or_its_id(server, delete):
    ada, bo = Device(server, "Wilhelmina"), Device(server, "Yevgenia")
    table = game_of(ada, bo)
    erased = {"tables": 1, "profiles": 1}
    assert delete("person", "Yevgenia", "--table", table.id, "--json").json == erased
    assert delete("person", "--profile", ada.id, "--json").json == erased
    assert [one.http.get("/api/me").status_code for one in (ada, bo)] == [401, 401]
    assert not any(is_stored(server, one.name) for one in (ada, bo))


def test_a_pupil_is_erased_from_their_meet(server, delete):
    meet = server.http.post("/api/meets", json={"name": "Class", "seats_per_table": 2}).json()
    path, host = f"/api/meets/{meet['id']}", bearer(meet["host_token"])
    for name in ("Ada", "Ottoline"):
        server.http.post(f"{path}/entrants", json={"name": name}).raise_for_status()
    (table,) = server.http.post(f"{path}/rounds", headers=host).json()["tables"]
    assert delete("person", "Ottoline", "--table", table).status == 0
    assert not is_stored(server, "Ottoline")
    assert "Ada" in server.http.get(f"{path}/standings.csv", headers=host).text


def test_a_mistake_deletes_nothing_and_is_named(server, delete):
    table = RemoteTable(server)
    for args, cause in (
        (("person", "Ada"), "Give either a NAME and --table, or --profile."),
        (("person", "Cy", "--table", table.id), "It has 'Ada', 'Bo'."),
        (("person", "--profile", "nobody"), "There is no such profile."),
        (("table", "not an id"), "by its id or its link"),
        (("table", table.id, "--db", f"sqlite:///{server.folder}/typo.db"), "There is no database"),
    ):
        ran = delete(*args)
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert table.view()["version"] == 1
