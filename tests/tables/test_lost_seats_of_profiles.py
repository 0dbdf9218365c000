"""A lost seat that a profile held or asks for: its cookie, its ratings and its erasure."""

import pytest

from tests.forked_server import ForkedServer
from tests.people.device import Device, game_of, play_rounds
from tests.people.stored import text_of
from tests.server import wait_for
from tests.web.remote import RESIGN, refusal
from wordworm.tables import sqlite_url
from wordworm.tables.state.requests import GiveSeat, RetakeSeat


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("impatient"), "--grace", 0) as server:
        yield server


def given(table, asker):
    """The first seat, by the second. Gives the asker's token."""
    token = asker.post(f"{table.path}/asks", seat=0)["token"]
    table.act(1, GiveSeat(table.view()["asks"][0]["id"]))
    wait_for(lambda: not table.view()["asks"], "the seat to pass")
    return token


def by_cookie(device, table, token, action):
    reached = device.at(table)
    return reached.post(token.partition(".")[0] + ".profile", table.body(action))


def names(table):
    return [seat["name"] for seat in table.view()["seats"]]


def test_a_thief_wins_nothing_and_erasing_them_leaves_the_sleeper_whole(impatient):
    ada, bo, thief = (Device(impatient, name) for name in ("Ada", "Bo", "Bo again"))
    table = game_of(ada, bo, target=200)
    table.post(table.tokens[0], {"text": "Good night"}, "/chat").raise_for_status()
    play_rounds(table, 2)
    assert refusal(bo.http.post(f"{table.path}/asks", json={"seat": 0})) == (409, "seated")
    token = given(table, thief)
    assert thief.card(table)["your_turn"]
    assert (ada.card(table)["seat_given"], bo.card(table)["seat_given"]) == (True, False)
    assert refusal(by_cookie(ada, table, "1.", RESIGN)) == (403, "bad_token")
    assert refusal(by_cookie(thief, table, "1.", RetakeSeat())) == (403, "bad_token")
    by_cookie(thief, table, token, RESIGN).raise_for_status()
    assert [device.me["rated_games"] for device in (ada, bo, thief)] == [0, 0, 0]

    by_cookie(ada, table, "1.", RetakeSeat()).raise_for_status()
    assert (thief.cards, bo.card(table)["players"][1]["won"]) == ([], False)
    thief.http.delete("/api/me").raise_for_status()
    assert (names(table), ada.card(table)["held"]) == (["Ada", "Bo"], [0])
    assert "Good night" in text_of(sqlite_url(impatient.folder / "wordworm.db"))


@pytest.mark.parametrize("erased", ["Xanthe", "Yolanda"], ids=["the former", "the newcomer"])
def test_either_holder_of_a_seat_can_erase_its_name(impatient, erased):
    former, newcomer = Device(impatient, erased), Device(impatient, "Anew")
    table = game_of(former, Device(impatient, "Bo"))
    given(table, newcomer)
    (former if erased == "Xanthe" else newcomer).http.delete("/api/me").raise_for_status()
    assert names(table)[0].startswith("Former player")
    assert table.view()["finished"] == (erased == "Yolanda"), "only its holder resigns"
    if erased == "Xanthe":
        assert refusal(table.post(table.tokens[0], table.body(RetakeSeat()))) == (403, "bad_token")
    else:
        former.post("/api/me/name", name="Someone")
    assert erased not in text_of(sqlite_url(impatient.folder / "wordworm.db"))


def test_an_erased_profile_asks_for_nothing(impatient):
    ada, bo, asker = (Device(impatient, name) for name in ("Ada", "Bo", "Cy"))
    table = game_of(ada, bo)
    asker.post(f"{table.path}/asks", seat=0)
    asker.http.delete("/api/me").raise_for_status()
    assert (table.view()["asks"], names(table)) == ([], ["Ada", "Bo"])


def test_a_browser_keeps_the_token_by_which_it_may_take_a_seat_back(impatient):
    ada = Device(impatient)
    ada.name = "Ada"
    table = game_of(ada, Device(impatient, "Bo"))
    given(table, Device(impatient))
    ada.post("/api/profiles", name="Ada")
    assert ada.post("/api/me/carry", tokens={table.id: table.tokens[:1]}) == {"tables": []}
