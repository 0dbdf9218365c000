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
from wordworm import Lexicon, choose, read_record
from wordworm.players import self_play
from wordworm.rules.actions import Draw, Lay, PlaceWorm, Spell, Swap, Turn
from wordworm.rules.events import Claimed, Drew, Laid, Placed, Swapped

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


def actions_of(level, record):
    """What the seats of one level did, other than answer claims."""
    steps, players = [], record.setup.players
    for event in record.events:
        match event:
            case Placed(seat, cell) if players[seat].computer == level:
                yield PlaceWorm(cell)
            case Drew(seat) if players[seat].computer == level:
                yield Draw()
            case Laid(_, place, rotation):
                steps.append(Lay(place, rotation))
            case Swapped(_, first, second, first_rotation, second_rotation):
                steps.append(Swap(first, second, first_rotation, second_rotation))
            case Claimed(seat, word, path) if players[seat].computer == level:
                yield Turn(steps[-1], Spell(word, path))


def champion_plays_as_recorded(run, monkeypatch):
    """The champion alone is free to get better. Its rivals must still answer it as they did."""
    actions = actions_of("champion", read_record(PINNED / f"{run}.record"))

    def recorded_or_chosen(game, seat, level, *rest):
        recorded = level == "champion" and not game.claim
        return next(actions) if recorded else choose(game, seat, level, *rest)

    monkeypatch.setattr(self_play, "choose", recorded_or_chosen)


@pytest.mark.parametrize("run", RUNS)
def test_a_seed_plays_the_same_game_with_the_same_words(run, released_words, tmp_path, monkeypatch):
    monkeypatch.setattr(Lexicon, "builtin", staticmethod(lambda language="en": released_words))
    champion_plays_as_recorded(run, monkeypatch)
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
