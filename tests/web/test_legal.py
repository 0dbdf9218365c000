"""The legal actions, and the JavaScript bot that plays by them."""

import shutil
import subprocess
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from tests.server import wait_for
from tests.tables.party import turn_along
from tests.web.remote import RemoteTable, bearer, refusal
from wordworm import PRESETS, HouseRules, actions

BOT = Path(__file__).parents[2] / "examples" / "bot.mjs"
needs_node = pytest.mark.skipif(
    not shutil.which("node"), reason="needs Node 20: apt install nodejs"
)
HINTED = ({"name": "Ada", "hints": True}, {"name": "Bo", "hints": False})


def legal(table, seat):
    reply = table.server.http.get(f"{table.path}/legal", headers=bearer(table.tokens[seat]))
    return reply.raise_for_status().json()


def words(table, seat, query=""):
    return table.post(table.tokens[seat], None, f"/legal/words{query}")


def to_the_word_step(table):
    while table.game().phase != "word_step":
        seat = table.game().turn
        table.act(seat, legal(table, seat)["actions"][0])


@pytest.mark.parametrize("preset", ["rulebook", "race"])
def test_whatever_is_listed_is_accepted_and_only_the_seat_on_turn_has_any(server, preset):
    table, random = RemoteTable(server, **asdict(PRESETS[preset].rules)), Random(1)
    for _ in range(14):
        seat = table.view()["turn"]
        own, other = legal(table, seat), legal(table, 1 - seat)
        assert other["actions"] == other["swappable"] == other["letters"] == []
        offered = own["actions"]
        if own["swappable"]:
            first, second = random.sample(own["swappable"], 2)
            offered.append({"type": "swap", "first": first, "second": second})
        table.act(seat, random.choice(offered))


def test_a_claim_is_listed_alike_whether_or_not_it_is_a_word(server):
    table = RemoteTable(server)
    table.play(2)
    table.act(0, turn_along(table.game(), 7))
    assert [action["type"] for action in legal(table, 1)["actions"]] == ["accept", "dispute"]
    table.act(1, actions.Dispute(1))
    assert [action["type"] for action in legal(table, 0)["actions"]] == ["appeal", "withdraw"]


def test_the_end_lists_nothing(server):
    table = RemoteTable(server)
    table.act(0, actions.Resign())
    assert (legal(table, 1)["phase"], legal(table, 1)["actions"]) == ("over", [])


def test_the_words_are_a_hint_on_record(server):
    table = RemoteTable(server, HINTED, validity="referee", start_anywhere=True)
    assert refusal(words(table, 0))[1] == "wrong_phase"
    to_the_word_step(table)
    listed = words(table, 0, "?limit=3").json()
    lengths = [len(action["word"]) for action in listed["actions"]]
    assert (len(lengths), lengths) == (3, sorted(lengths, reverse=True))
    assert (table.view()["hint"], table.view()["version"]) == (3, listed["version"])
    table.act(0, listed["actions"][0])
    assert table.view()["words"][0]["hinted"]
    to_the_word_step(table)
    assert refusal(words(table, 1))[1] == refusal(words(table, 0))[1] == "no_hint"


def test_no_words_are_listed_under_disputes_and_nothing_to_a_stranger(server):
    table = RemoteTable(server, HINTED)
    to_the_word_step(table)
    assert refusal(words(table, 0))[1] == "no_referee"
    assert table.view()["hint"] == 0
    stranger = server.http.get(f"{table.path}/legal", headers=bearer("1.guess"))
    assert refusal(stranger)[1] == "bad_token"


def played_by_bots(server, seats, rules, *word_list):
    """The finished game, whose scores every bot has printed."""
    table = RemoteTable(server, [{"hints": True}] * seats, **asdict(rules))
    command = ["node", BOT, f"{server.url}/t/{table.id}", *word_list]
    bots = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(seats)]
    try:
        wait_for(lambda: all(seat["name"] for seat in table.view()["seats"]), "the bots")
        table.host(type="start")
        printed = {bot.communicate(timeout=60)[0] for bot in bots}
    finally:
        for bot in bots:
            bot.kill()
    game = table.game()
    assert printed == {f"Final scores: {' '.join(map(str, game.scores))}\n"}
    assert game.result.ending == "target"
    return game


@pytest.fixture
def word_list(tmp_path):
    """Many of these are no words, so a bot must get over refusals too."""
    file = tmp_path / "words.txt"
    file.write_text("\n".join(map("".join, product(ascii_lowercase, repeat=2))) + "\na\ni\no")
    return file


@needs_node
def test_the_javascript_bot_plays_a_whole_game_with_the_tables_words(server):
    assert played_by_bots(server, 1, replace(PRESETS["quick"].rules, target=15)).words


@needs_node
def test_two_javascript_bots_play_a_whole_game_with_their_own_list(server, word_list):
    assert played_by_bots(server, 2, HouseRules(target=5), word_list).words


@needs_node
def test_the_javascript_bot_runs_a_race(server, word_list):
    played_by_bots(server, 1, replace(PRESETS["race"].rules, target=4), word_list)
