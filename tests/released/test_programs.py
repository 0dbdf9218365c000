"""A program written against the first release keeps working."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.released import surface
from tests.released.simulations import RUNS, simulated
from tests.released.words import released_lexicon
from tests.server import wait_for
from tests.web.remote import RemoteTable
from wordworm import Lexicon

PINNED = Path(__file__).parent / "7aa4357"
PAGES = ("", "new", "learn", "puzzle", "games", "review", "companion", "rules", "metrics")


def pinned(name):
    text = (PINNED / name).read_text("utf-8")
    return json.loads(text) if name.endswith(".json") else text.splitlines()


def test_every_name_is_there_and_takes_the_arguments_that_it_took():
    broken = []
    for name, members in pinned("names.json").items():
        now = surface.describe(name)
        for member, parameters in members.items():
            if member not in now or not surface.accepts(now[member], parameters):
                broken.append((name, member, parameters, now.get(member)))
    assert broken == []
    assert set(pinned("names.json")) <= set(surface.public_names())


@pytest.mark.parametrize(
    ("now", "suits"),
    [
        (["a", "b=", "*c="], True),
        (["a=", "b=", "new=", "c="], True),
        (["b=", "a", "*c="], False),
        (["a", "*b=", "*c="], False),
        (["a", "b", "*c="], False),
        (["a", "b="], False),
        (["a", "b=", "*c=", "*new"], False),
    ],
)
def test_what_counts_as_the_same_arguments(now, suits):
    assert surface.accepts(now, ["a", "b=", "*c="]) == suits


def test_every_flag_is_there_with_its_default():
    now = json.loads(json.dumps(surface.flags()))
    assert {flag: now.get(flag, "gone") for flag in pinned("flags.json")} == pinned("flags.json")


def test_every_route_wire_tag_and_field_is_there(server):
    assert set(pinned("api.txt")) <= set(surface.api(server.http.get("/openapi.json").json()))
    table = f"t/{RemoteTable(server).id}"
    for page in (*PAGES, table, f"{table}/tv", f"{table}/review"):
        assert server.http.get(f"/{page}").status_code == 200


def test_no_refusal_code_has_gone():
    assert set(pinned("refusals.txt")) <= surface.strings()


@pytest.fixture(scope="module")
def released_words():
    return released_lexicon()


@pytest.mark.parametrize("run", RUNS)
def test_a_seed_plays_the_same_game_with_the_same_words(run, released_words, tmp_path, monkeypatch):
    monkeypatch.setattr(Lexicon, "builtin", staticmethod(lambda language="en": released_words))
    released = pinned(f"{run}.record")
    lines = simulated(run, tmp_path).splitlines()
    assert [line for line in lines if line in released or not line.startswith("rule ")] == released


@pytest.mark.parametrize("bot", [PINNED / "bot.py", PINNED.parents[2] / "examples/bot.py"])
def test_the_example_bot_plays_a_whole_game(server, bot):
    table = RemoteTable(server, [{}, {"computer": "beginner"}], target=25)
    command = [sys.executable, bot, f"{server.url}/t/{table.id}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            wait_for(lambda: table.view()["seats"][0]["name"], "the bot to sit down")
            table.host(type="start")
            output, _ = process.communicate(timeout=120)
        finally:
            process.kill()
    view = table.view()
    assert view["finished"]
    assert view["scores"][0] > 0
    assert output == "Final scores: {} {}\n".format(*view["scores"])


@pytest.mark.parametrize(
    "script",
    [
        "from wordworm.players.review import review",
        "from wordworm.players.puzzles import puzzle_for",
        "import wordworm.players.hints; wordworm.players.hints.hint",
        "from wordworm.tables import requests; from wordworm.tables.state.requests import Start\n"
        "assert requests.Start is Start",
        "from wordworm import actions; from wordworm.tables.codec import to_json\n"
        "assert 'draw' in to_json(actions.Draw())",
    ],
)
def test_a_released_import_works_with_nothing_else_imported(script):
    subprocess.run([sys.executable, "-c", script], check=True)
