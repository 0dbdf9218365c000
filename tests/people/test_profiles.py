"""Ways into a profile, and that there is no other."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.forked_server import ForkedServer
from tests.people.device import Device, game_of
from tests.people.stored import rows_of, text_of
from tests.tables.party import Site
from tests.web.remote import RESIGN, RemoteTable, receive, refusal, sent

PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604.1"
BAD_CODE, NO_PROFILE = (403, "bad_code"), (401, "no_profile")


def link(device, code):
    return device.http.post("/api/profiles/link", json={"code": code})


def recover(device, code):
    return device.http.post("/api/profiles/recover", json={"recovery": code})


def test_a_name_makes_a_profile_behind_a_cookie_that_scripts_cannot_read(server):
    device = Device(server, **{"User-Agent": PHONE})
    assert refusal(device.http.get("/api/me/tables")) == NO_PROFILE
    reply = device.http.post("/api/profiles", json={"name": " Ada "})
    assert reply.json().keys() == {"id", "recovery"}
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["set-cookie"].split("; "))
    assert (device.me["name"], device.cards) == ("Ada", [])
    assert [one["label"] for one in device.me["devices"]] == ["Mobile Safari on iOS"]
    again = device.post("/api/profiles", name="Ada", reuse=True)
    assert again == {"id": reply.json()["id"], "recovery": None}


def test_the_cookie_keeps_to_https_where_there_is_any(server):
    secure = Device(server, **{"X-Forwarded-Proto": "https"})
    assert "Secure" in secure.http.post("/api/profiles", json={"name": "A"}).headers["set-cookie"]


@pytest.mark.parametrize("name", ["", "\u200b", "A\nB", "W" * 41])
def test_a_bad_name_is_refused(server, name):
    reply = Device(server).http.post("/api/profiles", json={"name": name})
    assert refusal(reply) == (422, "bad_text")


def test_another_device_plays_on_by_the_recovery_code_however_it_is_typed(server):
    ada, bo, phone = Device(server, "Ada"), Device(server, "Bo"), Device(server)
    table = game_of(ada, bo)
    typed = f" {ada.recovery.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    assert recover(phone, typed).json() == {"id": ada.id}
    assert [(c["id"], c["finished"], c["your_turn"]) for c in phone.cards] == [(table.id, 0, 1)]
    phone.at(table).play(1)
    assert (ada.card(table)["your_turn"], bo.card(table)["your_turn"]) == (False, True)
    newer = phone.post("/api/me/recovery")["code"]
    assert refusal(recover(Device(server), ada.recovery)) == BAD_CODE
    assert recover(Device(server), newer).is_success


def test_a_short_code_works_once_and_not_for_long(own_server, database_url):
    ada, rivals = Device(own_server, "Ada"), [Device(own_server) for _ in range(4)]
    replaced, code = (ada.post("/api/me/codes")["code"] for _ in range(2))
    assert refusal(link(Device(own_server), replaced)) == BAD_CODE
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda device: link(device, code), rivals)
    assert sorted(reply.status_code for reply in replies) == [200, 403, 403, 403]
    late = ada.post("/api/me/codes")["code"]
    Site(database_url, None).sql("UPDATE codes SET expires_at = expires_at - 601")
    assert refusal(link(Device(own_server), late)) == BAD_CODE


def test_a_device_that_is_signed_out_stops_at_once_and_so_does_its_code(server):
    ada, bo, lost = Device(server, "Ada"), Device(server, "Bo"), Device(server)
    link(lost, ada.post("/api/me/codes")["code"])
    table, code, device = lost.at(game_of(ada, bo)), lost.post("/api/me/codes"), lost.me["device"]
    bo.http.delete(f"/api/me/devices/{device}")
    with table.watch(0, additional_headers=lost.cookie) as socket:
        assert receive(socket, "presence")["away"][0] is None
        assert sent(socket, "1.profile", table.body(table.good_action()[1]))["type"] == "saved"
        ada.http.delete(f"/api/me/devices/{device}").raise_for_status()
        assert sent(socket, "1.profile", table.body(RESIGN))["code"] == "bad_token"
    assert refusal(lost.http.get("/api/me")) == NO_PROFILE
    assert refusal(table.post("1.profile", {"text": "Hi"}, "/chat")) == (403, "bad_token")
    assert refusal(link(Device(server), code["code"])) == BAD_CODE


def test_a_cookie_opens_only_its_own_seats(own_server, database_url):
    ada, bo = Device(own_server, "Ada"), Device(own_server, "Bo")
    table = bo.at(game_of(ada, bo))
    opening = next(row for row in rows_of(database_url)["entries"] if row.version == 1)
    stolen_hash = json.loads(opening.changes)[0]["seats"][0]["token_hash"]
    for token in ("1.profile", "host.profile", "profile", stolen_hash):
        assert refusal(table.post(token, table.body(RESIGN))) == (403, "bad_token")
    as_ada = bo.http.get("/api/me", headers={"Wordworm-Profile": ada.id})
    assert refusal(as_ada) == NO_PROFILE
    assert refusal(bo.http.post("/api/profiles/switch", json={"id": ada.id})) == NO_PROFILE
    assert ada.id not in table.get().text + table.get("/events").text + json.dumps(bo.cards)


def test_another_sites_form_can_do_nothing(server):
    ada = Device(server, "Ada")
    for origin in ("https://elsewhere.example", "null"):
        reply = ada.http.post("/api/me/recovery", headers={"Origin": origin})
        assert refusal(reply) == (403, "bad_origin")
    as_a_form = {"content": '{"name": "Eve"}', "headers": {"Content-Type": "text/plain"}}
    assert refusal(ada.http.post("/api/me/name", **as_a_form)) == (422, "bad_request")
    assert ada.me["name"] == "Ada"


def test_guessing_is_stopped_but_a_class_can_all_sign_in(tmp_path):
    with ForkedServer(tmp_path, "--limit", "guesses_a_minute=2") as server:
        ada, guesser = Device(server, "Ada"), Device(server)
        assert all(recover(Device(server), ada.recovery).is_success for _ in range(6))
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda n: link(guesser, f"{n:08}"), range(8)))
        assert sorted(reply.status_code for reply in replies) == [403] * 2 + [429] * 6
        assert refusal(recover(guesser, ada.recovery)) == (429, "too_many")


def test_no_secret_is_stored_or_logged(own_server, database_url):
    ada = Device(own_server, "Ada")
    code = ada.post("/api/me/codes")["code"]
    table = RemoteTable(ada)
    seen = text_of(database_url) + own_server.output + ada.http.get("/api/me/export").text
    assert ada.id in seen
    for secret in (ada.recovery, code, ada.http.cookies["wordworm"], table.tokens[0][2:]):
        assert secret not in seen
        assert secret.replace("-", "") not in seen


def test_a_shared_tablet_switches_between_people_and_an_old_tab_stays_its_own(server):
    tablet = Device(server, "Ada")
    adas = RemoteTable(tablet)
    bo = tablet.post("/api/profiles", name="Bo")["id"]
    assert (tablet.me["id"], tablet.cards) == (bo, [])
    assert tablet.me["others"] == [{"id": tablet.id, "name": "Ada"}]
    old_tab = {"Wordworm-Profile": tablet.id}
    assert tablet.http.get("/api/me/tables", headers=old_tab).json()["tables"][0]["id"] == adas.id
    tablet.post("/api/profiles/switch", id=tablet.id)
    assert tablet.me["name"] == "Ada"
    tablet.http.delete(f"/api/me/devices/{tablet.me['device']}")
    assert (tablet.me["name"], tablet.me["others"]) == ("Bo", [])


def test_two_devices_settings_merge_and_an_older_browser_only_fills_gaps(server):
    ada = Device(server, "Ada")
    amend = "/api/me/memory"
    ada.post(amend, changes={"theme": "dark", "puzzles": {"d1": {"solvedOn": "d1"}}})
    ada.post(amend, changes={"puzzles": {"d1": {"solvedOn": None, "hints": 1}}})
    ada.post(amend, changes={"theme": "light", "puzzles": {"d0": {"hints": 2}}}, older=True)
    kept = {row["name"]: json.loads(row["value"]) for row in ada.get("/api/me/export")["memories"]}
    puzzles = {"d0": {"hints": 2}, "d1": {"solvedOn": "d1", "hints": 1}}
    assert kept == {"theme": "dark", "puzzles": puzzles}
    not_a_number = {"content": '{"changes": {"level": NaN}}'}
    reply = ada.http.post(amend, **not_a_number, headers={"Content-Type": "application/json"})
    assert refusal(reply) == (422, "bad_request")
