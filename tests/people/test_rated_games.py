"""Which games are rated, and that each counts once."""

import pytest

from tests.forked_server import ForkedServer
from tests.people.device import FAIR, Device, game_of, play_out, play_rounds
from tests.server import wait_for
from tests.web.remote import RESIGN, RemoteTable
from wordworm.ratings import NEWCOMER
from wordworm.tables.state import requests

ADA = {"name": "Ada"}
CASUAL = {"computer": "casual"}


def test_a_result_counts_once_though_it_is_sent_again_and_the_server_is_killed(own_server):
    ada, bo = Device(own_server, "Ada"), Device(own_server, "Bo")
    table = game_of(ada, bo, target=200)
    play_rounds(table, 2)
    resignation = table.body(RESIGN)
    table.post(table.tokens[0], resignation).raise_for_status()
    ratings = [ada.me["rating"], bo.me["rating"]]
    own_server.kill()
    own_server.start()
    table.post(table.tokens[0], resignation).raise_for_status()
    table.host(type="rematch")
    assert ratings[0] < NEWCOMER.points < ratings[1]
    for device, rating in zip((ada, bo), ratings, strict=True):
        assert (device.me["rating"], device.me["rated_games"]) == (rating, 1)
        assert device.card(table)["rating"] == rating


def test_a_game_against_a_computer_is_rated_while_its_hints_go_unused(server):
    ada = Device(server, "Ada")
    table = RemoteTable(ada, [{**ADA, "hints": True}, CASUAL], **{**FAIR, "target": 60})
    play_out(table)
    assert (table.view()["unrated"], ada.me["rated_games"]) == (None, 1)
    assert (ada.me["rating"] > NEWCOMER.points) == ada.card(table)["players"][0]["won"]


@pytest.mark.parametrize(
    ("reason", "seats", "rules"),
    [
        ("alone", [ADA], {}),
        ("shared_screen", [ADA, {"name": "Bo"}], {}),
        ("head_start", [ADA, CASUAL], {"head_start": [5]}),
        ("hints", [ADA, {"hints": True}], {}),
        ("short", [ADA, CASUAL], {"target": 29}),
        (None, [ADA, {}], {}),
    ],
)
def test_a_table_says_beforehand_why_it_is_unrated(server, reason, seats, rules):
    assert RemoteTable(Device(server, "Ada"), seats, **rules).view()["unrated"] == reason


def test_a_hint_a_take_back_and_an_early_end_each_leave_ratings_alone(server):
    ada, bo = Device(server, "Ada"), Device(server, "Bo")
    hinted = RemoteTable(ada, [{**ADA, "hints": True}, CASUAL], **FAIR)
    hinted.play(1)
    wait_for(lambda: hinted.view()["round"] == 1, "the computer")
    ada.at(hinted).post("1.profile", {"step": 1}, "/hints").raise_for_status()
    taken_back, early = game_of(ada, bo), game_of(ada, bo)
    play_rounds(taken_back, 1)
    taken_back.act(1, requests.TakeBack())
    taken_back.act(0, requests.Respond(agree=True))
    play_out(taken_back)
    early.act(0, RESIGN)
    reasons = [table.view()["unrated"] for table in (hinted, taken_back, early)]
    assert (reasons, ada.me["rated_games"]) == (["hints", "take_back", "short"], 0)


def test_a_guest_cannot_make_a_game_rated_once_it_is_going_well(server):
    ada, guest = Device(server, "Ada"), Device(server)
    guest.name = "Bo"
    table = game_of(ada, guest)
    assert table.view()["unrated"] == "no_profile"
    guest.post("/api/profiles", name="Bo")
    guest.post("/api/me/carry", tokens={table.id: table.tokens[1:]})
    play_out(table)
    assert (table.view()["unrated"], ada.me["rated_games"]) == ("changed_hands", 0)


def test_a_stand_in_wins_nobody_any_rating(tmp_path):
    with ForkedServer(tmp_path, "--grace", 0) as server:
        ada, bo = Device(server, "Ada"), Device(server, "Bo")
        table = game_of(ada, bo, target=60)
        play_rounds(table, 1)
        while table.view()["turn"] == 0:
            table.play(1)
        hand_over = requests.HandOver(1, "champion")
        wait_for(lambda: table.post(table.tokens[0], table.body(hand_over)).is_success, "the grace")
        play_out(table)
        assert bo.card(table)["players"][1]["stand_in"]
        assert bo.me["rating"] < NEWCOMER.points < ada.me["rating"]
