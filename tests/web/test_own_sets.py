"""Someone's own words and tiles through the API, from their reading to a table and a hunt."""

import json

import pytest

from tests.web.remote import ADA_AND_BO, RemoteTable, bearer
from wordworm.coaching.hunts import hunt_for
from wordworm.tables.codec import to_json

TILES = "A B E\n" * 51 + "qu, in, ñ\n"


def test_a_reading_tells_of_every_word_left_out_or_without_a_hunt(server):
    reading = server.http.post(
        "/api/word-lists?offensive=false&hunts=true", content="Week 1\nworm\nI\nshit\nzorp"
    ).json()
    assert reading["words"] == ["WORM", "I", "ZORP"]
    assert (reading["unknown"], reading["no_hunt"]) == (["ZORP"], ["I"])
    assert [(each["line"], each["reason"]) for each in reading["left_out"]] == [
        (1, "heading"),
        (4, "offensive"),
    ]
    assert "offensive words don't count" in reading["left_out"][1]["message"]


@pytest.mark.parametrize(
    ("route", "body", "status", "code", "cause"),
    [
        ("word-lists", "cat dog\nhen pig", 422, "unclear_file", "Line 1: 'cat dog' may be"),
        ("word-lists", "a" * (2**20 + 1), 413, "too_large", "1024 kB"),
        ("tile-sets", "A B C\nA B", 422, "bad_file", "Line 2: A tile has three fragments"),
        ("tile-sets?language=de", TILES, 422, "bad_file", "Line 52: Ñ is a letter of Español"),
    ],
    ids=["a grid", "too large", "a short tile", "another language"],
)
def test_what_cannot_be_read_is_refused_with_its_line(server, route, body, status, code, cause):
    refused = server.http.post(f"/api/{route}", content=body)
    assert (refused.status_code, refused.json()["code"]) == (status, code)
    assert cause in refused.json()["message"]


def test_a_table_is_dealt_the_tiles_that_were_read_and_is_not_rated(server):
    tiles = server.http.post("/api/tile-sets?language=es", content=TILES).json()["tiles"]
    plan = {"seats": ADA_AND_BO, "language": "es", "tiles": tiles}
    opened = server.http.post("/api/tables", json=plan).json()
    table = RemoteTable.existing(server, opened["id"], opened["host_token"], opened["tokens"])
    game = table.game()
    dealt = sorted(map(sorted, (*game.board.values(), *game.pile.unseen)))
    assert dealt == [["A", "B", "E"]] * 51 + [["IN", "QU", "Ñ"]]
    assert table.view()["unrated"] == "own_set"
    for wrong in ({"tiles": tiles[1:]}, {"language": "en"}, {"tiles": [["a", "B", "C"]] * 52}):
        refused = server.http.post("/api/tables", json=plan | {"seats": [{}, {}]} | wrong)
        assert refused.json()["code"] == "bad_setup"


def test_a_table_keeps_its_words_and_one_for_children_refuses_an_offensive_one(server):
    table = RemoteTable(server, own_words=["zörp"], own_word_bonus=2, validity="referee")
    assert table.get("/words/zorp").json()["valid"]
    assert (table.game().rules.own_words, table.view()["unrated"]) == (("ZORP",), "own_set")
    plan = {"seats": ADA_AND_BO, "rules": {"own_words": ["shit"]}, "options": {"child_safe": True}}
    assert server.http.post("/api/tables", json=plan).json()["code"] == "offensive"


def test_a_hunt_is_its_entrants_own_and_keeps_the_help_taken_before_the_find(server):
    settings = {"name": "3B", "rules": {"own_words": ["Bär", "Uhr"], "language": "de"}}
    meet = server.http.post("/api/meets", json=settings).raise_for_status().json()
    path = f"/api/meets/{meet['id']}"
    ada, bo = (
        bearer(server.http.post(f"{path}/entrants", json=name).json()["token"])
        for name in ADA_AND_BO
    )

    def send(route, body, who=ada):
        return server.http.post(f"{path}/hunts/{route}", json=body, headers=who).json()

    def progress(who):
        hunts = server.http.get(f"{path}/hunts", headers=who).json()["hunts"]
        assert set(hunts[0]) == {"word", "board", "worm", "found", "help"}
        return [(each["word"], each["found"], each["help"]) for each in hunts]

    hunt = hunt_for("BÄR", "de")
    answer = json.loads(to_json({"tile_step": hunt.swap, "word": "bär", "path": hunt.path}))
    assert len(send("bär/hints", {"step": 1})["places"]) == 1
    assert not send("bär/attempts", answer | {"tile_step": None})["valid"]
    assert progress(ada)[0] == ("BÄR", False, 1)
    assert send("bär/attempts", answer)["valid"]
    send("bär/hints", {"step": 3})
    send("bär/attempts", answer | {"tile_step": None})
    assert progress(ada) == [("BÄR", True, 1), ("UHR", False, 0)]
    assert progress(bo) == [("BÄR", False, 0), ("UHR", False, 0)]
    assert send("hund/hints", {"step": 1})["code"] == "no_such_hunt"
    assert send("bär/hints", {"step": 1}, {})["code"] == "no_token"


@pytest.mark.parametrize(
    ("letter", "cause"),
    [("Ж", "(A bis Z, Ä, Ö und Ü)"), ("Ñ", "Den Buchstaben Ñ gibt es in der Sprache Español")],
)
def test_a_tiles_wrong_letter_is_explained_in_the_readers_language(server, letter, cause):
    german = {"Accept-Language": "de"}
    refused = server.http.post(
        "/api/tile-sets?language=de", content=f"A B C\nA B {letter}", headers=german
    )
    assert cause in refused.json()["message"]
