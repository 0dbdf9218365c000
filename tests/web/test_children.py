"""A table that is safe for children, as outsiders and its own people reach it."""

import json

import pytest

from tests.people.device import Device, game_of
from tests.web.remote import RESIGN, PrivateTable, RemoteTable, bearer, close_code, receive, refusal
from wordworm.rules import Phase, actions
from wordworm.tables.state.least_action import least_action

SAFE = {"child_safe": True, "chat": True}
PUPILS = ({"name": "Zelda"}, {"name": "Quentin"})


def test_the_switch_overrules_chat_and_offensive_words(server):
    table = PrivateTable(server, options=SAFE, offensive=True)
    view = table.view()
    assert (view["options"]["chat"], view["rules"]["offensive"]) == (False, False)
    assert refusal(table.post(table.tokens[0], {"text": "Hi"}, "/chat")) == (409, "no_chat")
    allowing = {"id": "a", "action": {"type": "allow_chat", "allow": True}}
    assert refusal(table.post(table.host_token, allowing)) == (409, "no_chat")


def test_every_route_that_reads_the_table_is_only_for_its_people(server):
    table, stranger = PrivateTable(server, PUPILS, SAFE), RemoteTable(server).tokens[0]
    table.act(1, RESIGN)
    paths = server.http.get("/openapi.json").json()["paths"]
    reading = [path for path in paths if "{table}" in path and "get" in paths[path]]
    assert len(reading) >= 6
    for path in (path.format(table=table.id, word="cat") for path in reading):
        assert server.http.get(path, headers=bearer(table.tokens[0])).status_code == 200, path
        assert server.http.get(path).status_code in (401, 403), path
        assert refusal(server.http.get(path, headers=bearer(stranger))) == (403, "private"), path
    either = bearer(f"{stranger},{table.tokens[1]}")
    assert server.http.get(table.path, headers=either).status_code == 200
    for page in ("", "/tv", "/review"):
        assert "Zelda" not in server.http.get(f"/t/{table.id}{page}").text
    assert refusal(server.http.post(f"{table.path}/asks", json={"seat": 0})) == (403, "private")
    with table.connect() as socket:
        socket.send(json.dumps({"tokens": [stranger]}))
        assert close_code(socket) == 4403


def test_a_guest_sees_nothing_until_they_sit_under_a_polite_name(server):
    table = PrivateTable(server, [PUPILS[0], {}], SAFE)
    assert refusal(server.http.get(table.path)) == (403, "join_first")
    seats = f"{table.path}/seats"
    assert refusal(server.http.post(seats, json={"name": "Sh1t head"})) == (422, "rude_name")
    table.tokens[1] = server.http.post(seats, json={"name": "Fanny"}).json()["token"]
    with table.watch(1) as socket:
        table.host(type="set_seat", seat_id=2)
        assert close_code(socket) == 4403

    plan = {"seats": [{"name": "Sh1t head"}]}
    assert server.http.post("/api/tables", json=plan).is_success
    assert refusal(server.http.post("/api/tables", json=plan | {"options": SAFE}))[1] == "rude_name"


def test_someone_who_is_removed_is_shut_out_at_once(server):
    table = PrivateTable(server, [*PUPILS, {"name": "Cy"}], SAFE)
    with table.watch(1) as removed, table.watch(0) as other:
        table.host(type="remove", seat_id=2)
        assert receive(other, "view")["playing"] == [0, 2]
        assert close_code(removed) == 4403
    assert refusal(server.http.get(table.path, headers=bearer(table.tokens[1]))) == (403, "removed")


@pytest.mark.parametrize("validity", ["disputes", "referee"])
def test_an_offensive_word_is_never_shown_to_the_others(server, validity):
    table = PrivateTable(server, options=SAFE, validity=validity)
    while (game := table.game()).phase != Phase.WORD_STEP:
        table.act(game.turn, least_action(game, game.turn))
    path = tuple(game.position.starts(game.rules))[:1]
    for word in ("fuck", "FUCKWITTY"):
        body = table.body(actions.Spell(word, path, appeal="a book"))
        assert refusal(table.post(table.tokens[0], body)) == (409, "offensive")


def test_profiles_come_in_by_cookie_and_meet_no_strangers(server):
    ada, bo, eve = (Device(server, name) for name in ("Ada", "Bo", "Eve"))
    waiting = RemoteTable(ada, [{"name": "Ada"}, {}], SAFE)
    assert refusal(ada.http.post(f"/api/listings/{waiting.id}")) == (403, "private")
    table = game_of(ada, bo, options=SAFE)
    assert bo.get(table.path)["unrated"] == "child_safe"
    assert refusal(eve.http.get(table.path, headers=bearer("1.profile"))) == (403, "private")
    seat = {"table": table.id, "seat": 0}
    assert refusal(eve.http.post("/api/me/blocks", json=seat)) == (403, "private")
    assert refusal(bo.http.post("/api/challenges", json=seat | {"pace": "quick"}))[1] == "private"
    assert bo.get("/api/opponents")["past"] == []
