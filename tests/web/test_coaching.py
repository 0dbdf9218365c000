from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from tests.forked_server import ForkedServer
from tests.server import wait_for
from tests.web.remote import RESIGN, RemoteTable

IDS = count()
PUZZLE = "/api/puzzles/2026-03-02"
# The worm is on C, which touches A and T, and the second tile lies far away.
PRACTICE = {"board": [[[0, 0], ["C", "A", "T"]], [[1, 0], ["IN", "S", "H"]]], "worm": [0, 0, 0]}
CAT = {"word": "cat", "path": [[0, 0, 0], [0, 0, 1], [0, 0, 2]]}


class Sitting:
    """A table of people, each with a placed worm, on the hive so that words are plenty."""

    def __init__(self, server, *hints):
        self.http = server.http
        seats = [{"name": f"P{at}", "hints": allowed} for at, allowed in enumerate(hints)]
        rules = {"layout": "hive", "validity": "referee", "start_anywhere": True}
        table = self.http.post("/api/tables", json={"seats": seats, "rules": rules}).json()
        self.url, self.tokens = f"/api/tables/{table['id']}", table["tokens"]
        for seat in range(len(hints)):
            self.act(seat, type="place_worm", cell=[-1, 0, 0])

    def get(self, path=""):
        return self.http.get(self.url + path)

    def post(self, seat, path, body):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.http.post(self.url + path, json=body, headers=headers)

    def act(self, seat, version=None, **action):
        version = version or self.get().json()["version"]
        body = {"id": str(next(IDS)), "version": version, "action": action}
        return self.post(seat, "/actions", body).raise_for_status()

    def hint(self, seat, step):
        return self.post(seat, "/hints", {"step": step})

    def hinted(self):
        news = (event for receipt in self.get("/events").json() for event in receipt["events"])
        return [event["step"] for event in news if event["type"] == "hinted"]


def turn_of(hint):
    word_step = {"type": "spell", "word": hint["word"], "path": hint["path"]}
    return {"type": "turn", "tile_step": hint["tile_step"], "word_step": word_step}


def test_a_hint_can_be_played_as_it_comes(server):
    table = Sitting(server, True, False)
    hint = table.hint(0, 3).json()
    table.act(0, hint["version"], **turn_of(hint))
    view = table.get().json()
    assert view["scores"] == [hint["length"], 0]
    assert view["words"][0]["hinted"]


def test_each_step_is_recorded_once_and_only_the_asker_sees_the_word(server):
    table = Sitting(server, True, True)
    with ThreadPoolExecutor(3) as pool:
        firsts = list(pool.map(lambda _: table.hint(0, 1).json(), range(3)))
    assert firsts == [firsts[0]] * 3
    word = [table.hint(0, step).json() for step in (2, 3, 3, 1)][1]["word"]
    assert table.hinted() == [1, 2, 3]
    for path in ("", "/events", "/record"):
        assert word not in table.get(path).text


def test_hints_are_for_a_seat_that_has_them_on_its_own_turn(server):
    table = Sitting(server, False, True)
    for seat, says in ((0, "off for your seat"), (1, "your own turn")):
        refused = table.hint(seat, 1)
        assert (refused.status_code, refused.json()["code"]) == (409, "no_hint")
        assert says in refused.json()["message"]
    assert table.hint(1, 4).status_code == 422
    assert server.http.post(f"{table.url}/hints", json={"step": 1}).status_code == 401
    assert table.hinted() == []


def test_a_game_is_reviewed_only_once_it_is_over(server):
    table = Sitting(server, False, False)
    assert table.get("/review").json()["code"] == "not_over"
    table.act(0, type="resign")
    review = table.get("/review").json()
    assert (review["turns"], review["result"]["winners"]) == ([], [1])


def test_a_saved_record_has_the_same_review_as_its_table(server):
    plan = {"seats": [{"computer": "casual"}, {"computer": "beginner"}], "rules": {"target": 25}}
    url = f"/api/tables/{server.http.post('/api/tables', json=plan).json()['id']}"
    wait_for(lambda: server.http.get(url).json()["finished"], "the game to end")
    review = server.http.get(f"{url}/review")
    assert review.headers["content-encoding"] == "gzip"
    assert review.json()["turns"][-1]["scores"] == server.http.get(url).json()["scores"]
    as_notepad_saves = server.http.get(f"{url}/record").text.replace("\n", "\r\n").encode("utf-16")
    plain = {"Accept-Encoding": "identity"}
    imported = server.http.post("/api/reviews", content=as_notepad_saves, headers=plain)
    assert "content-encoding" not in imported.headers
    assert imported.json() == review.json()


@pytest.mark.parametrize(
    ("record", "says"),
    [
        (b"", "not a game record"),
        (b"wordworm record 1\n\nnonsense", "Line 3: "),
        (b"\x89PNG\0", ""),
    ],
)
def test_a_bad_record_is_refused_with_its_line(server, record, says):
    refused = server.http.post("/api/reviews", content=record)
    assert (refused.status_code, refused.json()["code"]) == (422, "bad_record")
    assert says in refused.json()["message"]


def test_a_puzzle_keeps_its_answer_until_asked_and_the_answer_scores_par(server):
    puzzle = server.http.get(PUZZLE).json()
    assert set(puzzle) == {"date", "language", "number", "board", "worm", "par"}
    assert puzzle["number"] == 61
    answers = server.http.get(f"{PUZZLE}/answer").json()
    for kind, answer in answers.items():
        verdict = server.http.post(f"{PUZZLE}/attempts", json=answer).json()
        assert (verdict["valid"], verdict["score"]) == (True, len(answer["word"])), kind
    assert len(answers["everyday"]["word"]) == verdict["par"] == puzzle["par"]
    unswapped = {**answers["everyday"], "tile_step": None}
    verdict = server.http.post(f"{PUZZLE}/attempts", json=unswapped).json()
    assert (verdict["valid"], verdict["score"]) == (False, 0)


def test_an_answer_is_worked_out_and_paid_for_once(tmp_path):
    with ForkedServer(tmp_path, "--limit", "searches_a_minute=1") as server:
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(server.http.get, [PUZZLE, f"{PUZZLE}/answer"] * 2))
        assert [each.status_code for each in replies] == [200] * 4
        assert server.http.post("/api/reviews", content=b"").json()["code"] == "too_many"


def test_puzzles_run_from_the_first_day_to_tomorrow(server):
    today = datetime.now(UTC).date()
    for day in ("2026-01-01", today + timedelta(1)):
        assert server.http.get(f"/api/puzzles/{day}").status_code == 200
    for day in ("2025-12-31", today + timedelta(3), "2026-02-30"):
        for path in ("", "/answer"):
            refused = server.http.get(f"/api/puzzles/{day}{path}")
            assert (refused.status_code, refused.json()["code"]) == (404, "no_such_puzzle")


@pytest.mark.parametrize(
    ("turn", "score", "reason"),
    [
        (CAT, 3, None),
        ({"word": "CTA", "path": [[0, 0, 0], [0, 0, 2], [0, 0, 1]]}, 0, "unknown"),
        ({**CAT, "word": "COT"}, 0, "wrong_spelling"),
        ({**CAT, "worm": [1, 0, 0]}, 0, "bad_start"),
        ({**CAT, "path": []}, 0, "broken_path"),
        ({**CAT, "tile_step": {"type": "lay", "place": [0, 1]}, "drawn": ["A", "B", "C"]}, 3, None),
        ({**CAT, "tile_step": {"type": "lay", "place": [0, 1]}}, 0, "wrong_phase"),
        ({**CAT, "drawn": ["A", "B", "C"]}, 0, "wrong_phase"),
        (
            {
                "tile_step": {"type": "swap", "first": [0, 0], "second": [1, 0]},
                "word": "CAT",
                "path": [[1, 0, 0], [1, 0, 1], [1, 0, 2]],
            },
            3,
            None,
        ),
    ],
)
def test_practice_is_judged_by_the_real_rules(server, turn, score, reason):
    verdict = server.http.post("/api/practice", json={**PRACTICE, **turn}).json()
    assert (verdict["score"], verdict["valid"]) == (score, reason is None)
    assert verdict["reason"] in ((reason, "abbreviation") if reason == "unknown" else (reason,))


@pytest.mark.parametrize(
    "board",
    [[], [[[0, 0], ["C", "a", ""]]], [[[0, 0], ["C", "A", "T"]]] * 2],
    ids=["empty", "no fragments", "a place twice"],
)
def test_practice_needs_a_real_board(server, board):
    refused = server.http.post("/api/practice", json={**PRACTICE, **CAT, "board": board})
    assert (refused.status_code, refused.json()["code"]) == (422, "bad_request")


@pytest.mark.parametrize(
    ("asked", "reason", "message"),
    [
        ("honey", None, "HONEY counts."),
        ("xqzzy", "unknown", "XQZZY is not in the lexicon."),
        ("gonna", "slang", "GONNA is slang."),
        ("London", None, "LONDON counts."),
        ("London?names=false", "name", "LONDON is a name, and names don't count in this game."),
    ],
)
def test_a_word_is_ruled_on_with_its_reason(server, asked, reason, message):
    ruling = server.http.get(f"/api/words/{asked}").json()
    assert (ruling["valid"], ruling["reason"], ruling["message"]) == (not reason, reason, message)
    assert ruling["url"].endswith(f"={asked.partition('?')[0]}")


def test_every_coaching_route_is_described(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    coaching = [
        op
        for path in paths.values()
        for op in path.values()
        if op["tags"][0] in ("coaching", "words")
    ]
    assert len(coaching) == 12
    for operation in coaching:
        assert operation["responses"]["200"]["content"]["application/json"]["schema"]


def test_a_hint_stays_seen_when_its_turn_is_taken_back(server):
    table = Sitting(server, True)
    turn = turn_of(table.hint(0, 3).json())
    table.act(0, **turn)
    table.act(0, type="take_back")
    assert table.get().json()["hint"] == 3
    table.act(0, **turn)
    view = table.get().json()
    assert ([word["hinted"] for word in view["words"]], view["hint"]) == ([True], 0)


def test_a_review_tells_a_time_out_from_a_crawl(server):
    table = RemoteTable(server, [{"name": "Ada"}], {"turn_seconds": 1})
    wait_for(lambda: table.view()["round"] > 1, "a turn to run out")
    table.post(table.tokens[0], {"id": "end", "action": RESIGN}).raise_for_status()
    turn = table.get("/review").json()["turns"][0]
    assert (turn["outcome"], turn["timed_out"]) == ("crawled", True)
    imported = server.http.post("/api/reviews", content=table.get("/record").text).json()
    assert not imported["turns"][0]["timed_out"]


def test_a_finished_game_of_disputes_rules_on_words(server):
    table = RemoteTable(server, names=False)
    table.post(table.tokens[0], {"id": "end", "action": RESIGN}).raise_for_status()
    assert table.get("/words/london").json()["reason"] == "name"


@pytest.mark.parametrize(("typed", "word"), [("œuvre", "OEUVRE"), ("Cæsar", "CAESAR")])
def test_a_word_in_a_path_is_folded_as_on_the_command_line(server, typed, word):
    for route in ("words", "definitions"):
        assert server.http.get(f"/api/{route}/{typed}").json()["word"] == word


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("/api/words/r2d2", None, "A word has only letters, with or without accents."),
        (f"/api/words/{'a' * 31}", None, "A word has at most 30 letters."),
        ("/api/puzzles/abc", None, "The date must be a year, month and day, such as 2026-01-01."),
        ("/api/qr", {"link": "ftp://x"}, "The link must be an http or https link."),
        (
            "/api/tables/x/seats",
            {"name": "A", "secret": "?" * 22},
            "The secret must be only letters, digits, - and _.",
        ),
    ],
)
def test_a_refusal_never_shows_a_regular_expression(server, path, body, message):
    reply = server.http.post(path, json=body) if body else server.http.get(path)
    assert (reply.status_code, reply.json()) == (422, {"code": "bad_request", "message": message})
