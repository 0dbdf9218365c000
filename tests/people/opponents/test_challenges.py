"""Challenging a past opponent."""

import json

import pytest

from tests.forked_server import ForkedServer
from tests.notices.outbox import Outbox
from tests.notices.push_service import PushService
from tests.people.opponents.person import Person
from tests.web.remote import RESIGN, RemoteTable, refusal
from wordworm.rules import PRESETS
from wordworm.tables import sqlite_url

OVER = (409, "challenge_over")
ENOUGH = (409, "challenged_too_often")


@pytest.mark.parametrize("pace", ["quick", "move-a-day"])
def test_taking_the_seat_accepts_and_starts_the_game_without_the_challenger(server, rivals, pace):
    ada, bo = rivals
    table = ada.challenge(bo, pace)
    assert ada.challenge(bo, pace) == table
    assert (ada.challenges, bo.challenges) == ([("Bo", "open")], [("Ada", "open")])
    assert table not in [card["id"] for card in ada.cards]
    assert bo.id not in json.dumps([ada.prospects, ada.get("/api/me/export")])
    assert ada.id not in json.dumps([bo.prospects, bo.get("/api/me/export")])
    for stranger in (Person(server), Person(server, "Cy"), ada):
        assert refusal(stranger.try_seat(table)) == (409, "no_open_seat")
    assert refusal(ada.http.post(f"/api/listings/{table}")) == (409, "no_open_seat")

    first, again = (bo.try_seat(table).json() for _ in range(2))
    assert first == again == {"token": "2.profile", "profile": bo.id}
    game = bo.table(table)
    view = game.view()
    assert (view["phase"], view["unrated"], view["version"]) == ("place_worm", None, 2)
    assert view["target"] == PRESETS[pace].rules.target
    assert view["options"]["turn_seconds"] == PRESETS[pace].turn_seconds
    assert ada.card(game)["your_turn"] != bo.card(game)["your_turn"]
    assert ada.challenges == bo.challenges == []
    assert refusal(ada.end(table)) == (409, "started")
    game.act(bo.card(game)["held"][0], RESIGN)


def test_a_challenge_sends_one_notice_unless_its_sender_is_blocked(tmp_path):
    with PushService() as service, ForkedServer(tmp_path, "--push-service", service.url) as server:
        ada, bo, pest = (Person(server, name) for name in ("Ada", "Bo", "Pest"))
        ada.play(bo, pest)
        bo.block(pest)
        inbox = service.subscribe(bo)
        tables = [bo.table(sender.challenge(bo)) for sender in (pest, ada, ada)]
        Outbox(sqlite_url(tmp_path / "wordworm.db")).wait_until_sent(*tables)
        told = [(notice["body"], notice["page"]) for notice in inbox.notices]
        assert told == [("Ada asks you to play.", f"/t/{tables[1].id}")]


def test_only_someone_whom_one_has_played_can_be_challenged(server, rivals):
    ada, bo = rivals
    cy, played = Person(server, "Cy"), ada.naming(bo)
    waiting = RemoteTable(ada, [{"name": "Ada"}, {}])
    cy.join(waiting)
    computer = RemoteTable(ada, [{"name": "Ada"}, {"computer": "beginner"}])
    for sender, table, seat in [
        (cy, played["table"], 1),
        (ada, waiting.id, 1),
        (ada, computer.id, 1),
        *((ada, played["table"], seat) for seat in (0, -1, 2)),
    ]:
        reply = sender.http.post("/api/challenges", json={"table": table, "seat": seat})
        assert refusal(reply) == (404, "no_such_opponent")
    assert [one["name"] for one in ada.prospects["past"]] == ["Bo"]
    latest = cy.play(ada, bo)
    past = [(one["table"], one["seat"], one["name"]) for one in ada.prospects["past"]]
    assert sorted(past) == [(latest.id, 0, "Cy"), (latest.id, 2, "Bo")]
    table = ada.challenge(bo)
    assert refusal(cy.end(table)) == (404, "no_such_challenge")
    assert cy.get(f"/api/tables/{table}/waiting-room")["challenge"] is None


@pytest.mark.parametrize("end", ["declined", "withdrawn", "expired", "rearranged"])
def test_a_challenge_that_has_ended_can_not_be_accepted(rivals, shared_sql, end):
    ada, bo = rivals
    table = ada.challenge(bo)
    if end == "expired":
        shared_sql(f"UPDATE challenges SET open_until = sent_at WHERE table_id = '{table}'")
    elif end == "rearranged":
        ada.table(table).host(type="allow_hints", seat_id=1, allow=True)
    else:
        for _twice in range(2):
            (bo if end == "declined" else ada).end(table).raise_for_status()
    assert refusal(bo.try_seat(table)) == OVER
    assert bo.challenges == []
    assert ada.challenges == ([("Bo", end)] if end in ("declined", "expired") else [])
    ada.end(table).raise_for_status()
    assert (ada.challenges, len(ada.cards)) == ([], 1)


def test_challenges_that_cross_make_one_game(rivals):
    ada, bo = rivals
    table = ada.challenge(bo)
    answer = bo.try_challenge(ada).json()
    assert (answer["table"], answer["state"]) == (table, "accepted")
    assert ada.table(table).view()["phase"] == "place_worm"


def test_challenges_can_not_be_used_to_pester(rivals, shared_sql):
    ada, bo = rivals

    def pass_time(hours):
        earlier = f"sent_at = sent_at - {hours * 3600}, open_until = open_until - {hours * 3600}"
        shared_sql(f"UPDATE challenges SET {earlier} WHERE profile = '{ada.id}'")

    bo.end(ada.challenge(bo))
    assert refusal(ada.try_challenge(bo, "move-a-day")) == ENOUGH
    pass_time(2)
    for _ in range(2):
        ada.end(ada.challenge(bo))
    pass_time(6 * 24)
    assert refusal(ada.try_challenge(bo)) == ENOUGH
    pass_time(25)
    for _ in range(3):
        ada.end(ada.challenge(bo))
    assert refusal(ada.try_challenge(bo)) == ENOUGH
    bo.end(bo.challenge(ada))
    for _ in range(4):
        bo.try_seat(ada.challenge(bo)).raise_for_status()
