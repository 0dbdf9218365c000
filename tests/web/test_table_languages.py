"""A table, a puzzle and practice, each with the tiles and words of its language."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.forked_server import ForkedServer
from tests.people.device import Device, game_of, play_out
from tests.people.stored import rows_of
from tests.web.remote import ADA_AND_BO, RESIGN, RemoteTable, refusal
from wordworm import Lexicon, read_record
from wordworm.languages import languages
from wordworm.notation import standard_tiles
from wordworm.rules import ENGLISH, ROTATIONS, Tile
from wordworm.tables import sqlite_url

OTHERS = [code for code in languages() if code != ENGLISH]
PUZZLE = "/api/puzzles/2026-03-02"


def unturned(tiles):
    return Counter(min(Tile(*tile).rotated(turn) for turn in ROTATIONS) for tile in tiles)


def opening(server, **plan):
    return server.http.post("/api/tables", json={"seats": ADA_AND_BO, **plan})


@pytest.mark.parametrize("language", languages())
def test_a_whole_game_is_played_replayed_reviewed_and_played_again(server, language):
    ada, lexicon = Device(server, "Ada"), Lexicon.builtin(language)
    seats = [{"name": "Ada", "hints": True}, {"computer": "casual"}]
    plan = {"seats": seats, "language": language, "rules": {"target": 25, "layout": "hive"}}
    new = ada.post("/api/tables", **plan)
    table = RemoteTable.existing(ada, new["id"], new["host_token"], new["tokens"])
    play_out(table)

    view, record = table.view(), table.get("/record").text
    replayed = read_record(record)
    assert view["language"] == view["rules"]["language"] == ada.card(table)["language"] == language
    assert (replayed.game.rules.language, list(replayed.game.scores)) == (language, view["scores"])
    assert max(view["scores"]) >= 25
    assert all(word["word"] in lexicon for word in view["words"])
    tiles = (*replayed.setup.board.values(), *replayed.setup.pile)
    assert unturned(tiles) == unturned(standard_tiles(language))

    review = table.get("/review").json()
    assert review == server.http.post("/api/reviews", content=record).json()
    best = [turn["best"]["word"] for turn in review["turns"] if turn["best"]]
    assert best
    assert all(map(lexicon.shown, best))

    table.host(type="rematch")
    assert server.http.get(f"/api/tables/{table.view()['rematch']}").json()["language"] == language


@pytest.mark.parametrize("language", OTHERS)
def test_a_hinted_word_counts_in_the_tables_language(server, language):
    seats = [{"name": "Ada", "hints": True}]
    table = RemoteTable(server, seats, layout="hive", validity="referee", language=language)
    table.play(1)
    hint = table.post(table.tokens[0], {"step": 3}, "/hints").json()
    assert Lexicon.builtin(language).shown(hint["word"])
    assert table.get(f"/words/{hint['word'].lower()}").json()["valid"]
    word_step = {"type": "spell", "word": hint["word"], "path": hint["path"]}
    table.act(0, {"type": "turn", "tile_step": hint["tile_step"], "word_step": word_step})
    assert table.view()["scores"] == [hint["length"]]


def test_a_program_may_send_a_word_with_its_accents(server):
    table = RemoteTable(server, validity="referee", layout="hive")
    seat, turn = table.play_to_a_word()
    word = turn.word_step.word
    typed = replace(turn.word_step, word=f"{word.lower()}\N{COMBINING ACUTE ACCENT}")
    table.act(seat, replace(turn, word_step=typed))
    assert table.view()["words"][-1]["word"] == word


def test_the_language_may_be_given_in_either_place_but_not_as_two(server):
    one, other = OTHERS[:2]
    for plan in (
        {"rules": {"language": one}},
        {"language": one, "rules": {"language": one}},
        {"language": one, "rules": {"language": ENGLISH}},
    ):
        table = opening(server, **plan).json()["id"]
        assert server.http.get(f"/api/tables/{table}").json()["language"] == one
    for plan in (
        {"language": "tlh"},
        {"language": ""},
        {"rules": {"language": "../en"}},
        {"language": other, "rules": {"language": one}},
        {"language": ENGLISH, "rules": {"language": one}},
    ):
        assert refusal(opening(server, **plan)) == (422, "bad_language")


def test_a_hosts_list_is_for_english_and_no_other_lexicon_is_stored(tmp_path):
    (tmp_path / "words.txt").write_text("zzz\ncat\n")
    with ForkedServer(tmp_path, "--lexicon", tmp_path / "words.txt") as server:
        english = RemoteTable(server, validity="referee")
        other = RemoteTable(server, validity="referee", layout="hive", language=OTHERS[0])
        other.play(14)
        server.stop()
        server.start()
        assert [table.view()["lexicon"] for table in (english, other)] == ["words.txt", None]
        assert [table.get("/words/zzz").json()["valid"] for table in (english, other)] == [
            True,
            False,
        ]
        assert other.get(f"/words/{other.view()['words'][0]['word']}").json()["valid"]
    assert len(rows_of(sqlite_url(tmp_path / "wordworm.db"))["lexicons"]) == 1


def test_a_game_in_any_language_is_rated(server):
    table = game_of(Device(server, "Ada"), Device(server, "Bo"), language=OTHERS[0])
    assert table.view()["unrated"] is None
    table.act(0, RESIGN)


def test_each_language_has_a_puzzle_of_its_own_that_solves_at_par(server):
    boards = []
    for language in languages():
        asked = {"params": {"language": language}}
        puzzle = server.http.get(PUZZLE, **asked).json()
        answer = server.http.get(f"{PUZZLE}/answer", **asked).json()["everyday"]
        verdict = server.http.post(f"{PUZZLE}/attempts", json=answer, **asked).json()
        assert (puzzle["language"], verdict["score"]) == (language, puzzle["par"])
        assert unturned(tile for _, tile in puzzle["board"]) <= unturned(standard_tiles(language))
        assert puzzle["board"] not in boards
        boards.append(puzzle["board"])
    assert server.http.get(PUZZLE).json()["board"] == boards[0]
    assert refusal(server.http.get(f"{PUZZLE}?language=tlh")) == (422, "bad_language")


def test_practice_reads_its_board_and_word_in_the_alphabet_that_is_asked_for(server):
    path = [[0, 0, k] for k in range(3)]
    turn = {"board": [[[0, 0], ["A", "Ñ", "O"]]], "worm": path[0], "path": path}

    def practise(word, language):
        return server.http.post(f"/api/practice?language={language}", json=turn | {"word": word})

    assert practise("an\N{COMBINING TILDE}o", "es").json()["message"] == "AÑO scores 3."
    assert not practise("ano", "es").json()["valid"]
    assert (
        refusal(practise("año", ENGLISH)) == refusal(practise("año", "de")) == (422, "bad_request")
    )
