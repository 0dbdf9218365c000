"""Downloading and erasing a profile, and what a host's commands do with it."""

import json

from tests.forked_server import ForkedServer
from tests.people.device import Device, game_of, play_out, play_rounds
from tests.people.stored import rows_of, text_of
from tests.tables.party import Site
from tests.web.remote import RESIGN, RemoteTable, receive, refusal
from wordworm.cli.app import run
from wordworm.storage import schema
from wordworm.tables import sqlite_url

NAME = "Zuleika"


def test_erasing_leaves_the_others_whole_games_and_no_trace_of_the_name(own_server, database_url):
    carried = RemoteTable(own_server, [{"name": NAME}, {"name": "Bo"}])
    gone, bo = Device(own_server, NAME), Device(own_server, "Bo")
    gone.post("/api/me/carry", tokens={carried.id: carried.tokens[:1]})
    gone.post("/api/me/memory", changes={"new-table": {"name-0": NAME}})
    finished, going = game_of(bo, gone), game_of(gone, bo, Device(own_server, "Cy"), target=200)
    play_out(finished)
    play_rounds(going, 4)
    waiting = RemoteTable(bo, [{"name": "Bo"}, {}])
    gone.join(waiting)
    for seat, text in enumerate(("I live at 5 Elm Road", "Hello")):
        going.post(going.tokens[seat], {"text": text}, "/chat").raise_for_status()
    before, rating = finished.game(), bo.me["rating"]
    assert NAME in finished.get("/review").text

    assert gone.http.delete("/api/me").status_code == 204
    recovery = bo.http.post("/api/profiles/recover", json={"recovery": gone.recovery})
    assert refusal(recovery) == (403, "bad_code")
    assert refusal(gone.http.get("/api/me/tables")) == (401, "no_profile")
    assert NAME not in text_of(database_url) + finished.get("/review").text + json.dumps(bo.cards)
    for restart in (False, True):
        if restart:
            own_server.kill()
            own_server.start()
        after = finished.game()
        assert [player.name for player in after.players] == ["Bo", "Former player 2"]
        assert (after.words, after.result, bo.me["rating"]) == (before.words, before.result, rating)
        assert [seat["name"] for seat in waiting.view()["seats"]] == ["Bo", None]
        going.server = bo
        with going.watch(1) as socket:
            said = [(one["name"], one["text"]) for one in receive(socket, "chat")["remarks"]]
        assert said == [("Former player 1", "(erased)"), ("Bo", "Hello")]
        assert going.view()["playing"] == [1, 2]
        going.play(2)


def test_the_download_has_ones_own_data_and_nobody_elses(server):
    ada, bo = Device(server, "Ada"), Device(server, "Bo")
    table = game_of(ada, bo)
    data = ada.get("/api/me/export")
    assert [row["name"] for row in data["profiles"]] == ["Ada"]
    assert (len(data["devices"]), [game["id"] for game in data["games"]]) == (1, [table.id])
    assert not any(word in json.dumps(data) for word in (bo.id, "_hash"))


def test_a_copy_of_a_backup_has_profiles_that_play_on(tmp_path, postgres, capsys):
    with ForkedServer(tmp_path) as server:
        ada, bo = Device(server, "Ada"), Device(server, "Bo")
        ada.post("/api/me/memory", changes={"theme": "dark"})
        play_out(game_of(ada, bo))
        timed = game_of(ada, bo, options={"turn_seconds": 1000})
        me = ada.me
    file, backup, url = tmp_path / "wordworm.db", tmp_path / "backup.db", postgres.emptied()
    assert run(["backup", str(backup), "--db", sqlite_url(file)]) == 0
    for _twice in range(2):
        assert run(["copy", str(backup), url]) == 0
    assert "Copied 2 tables and 2 profiles." in capsys.readouterr().out
    old, new = rows_of(sqlite_url(file)), rows_of(url)
    for part in schema.metadata.sorted_tables:
        assert part.info.get("passing") or len(new[part.name]) == len(old[part.name]), part.name
    with ForkedServer(tmp_path, "--db", url) as server:
        ada.http.base_url = server.url
        assert ada.me == me
        assert 900 < ada.card(timed)["seconds_left"] <= 1000
        ada.at(timed).act(0, RESIGN)


def test_every_part_of_the_schema_goes_with_its_owner_expires_or_is_known_to_stay():
    """So that neither pruning nor erasing can forget a new one."""
    parts = schema.metadata.sorted_tables
    assert all(key.ondelete == "CASCADE" for part in parts for key in part.foreign_keys)
    lasting = {part.name for part in parts if not part.foreign_keys and "expires_at" not in part.c}
    the_servers_own = {"lexicons", "push_keys", "challenge_key", "servers", "clock"}
    assert lasting <= {"tables", "profiles", "meets", *the_servers_own}


def test_pruning_takes_expired_codes_and_only_if_asked_profiles_with_nothing_left(
    own_server, database_url, capsys
):
    idle, playing = Device(own_server, "Ada"), Device(own_server, "Bo")
    idle.post("/api/me/codes")
    RemoteTable(playing)
    site = Site(database_url, None)
    for sql in ("profiles SET created_at", "devices SET seen_at", "codes SET expires_at"):
        site.sql(f"UPDATE {sql} = 0")
    lately = Device(own_server, "Cy")
    prune = ["prune", "--days", "30", "--db", database_url]
    for options in ([], ["--profiles", "--dry-run"]):
        assert run([*prune, *options]) == 0
    assert (idle.me["name"], rows_of(database_url)["codes"]) == ("Ada", [])
    assert run([*prune, "--profiles"]) == 0
    assert capsys.readouterr().out.endswith("Deleted 0 tables and 1 profile.\n")
    statuses = [device.http.get("/api/me").status_code for device in (idle, playing, lately)]
    assert statuses == [401, 200, 200]
