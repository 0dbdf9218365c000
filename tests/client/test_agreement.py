"""The browser's rules agree with Python's. Python sets the cases and `node --test` runs them."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import TypeAdapter

from tests.client.cases import BEST, POSITIONS, cases, foldings, layout, scenes
from wordworm import PRESETS, Lexicon, LiveGame
from wordworm.rules import Game, Phase, Pile, Player, actions, play
from wordworm.rules.pieces import track
from wordworm.tables.codec import FromJson, to_json

pytestmark = pytest.mark.skipif(
    not shutil.which("node"), reason="needs Node 20: apt install nodejs"
)

HERE = Path(__file__).parent


def node_test(script, **variables):
    env = os.environ | {name: str(value) for name, value in variables.items()}
    command = ["node", "--test", "--test-reporter=tap", HERE / script]
    ran = subprocess.run(command, env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout[-4000:] + ran.stderr


@pytest.fixture(scope="module")
def cases_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("client") / "cases.json"
    file.write_text(to_json(cases()))
    return file


def test_geometry_swaps_readings_and_starts(cases_file):
    node_test("geometry.test.js", CASES=cases_file)


def test_typing_is_folded_alike_in_every_alphabet(tmp_path):
    file = tmp_path / "foldings.json"
    file.write_text(json.dumps(foldings()))
    node_test("alphabet.test.js", FOLDINGS=file)


def test_the_race_track_and_what_words_gain_on_it(tmp_path):
    def race(seed):
        live = LiveGame(["Ada"], replace(PRESETS["race"].rules, head_start=(seed,)), seed=seed)
        live.play(live.actions()[0])
        plays = live.search.best_swaps(live.position, BEST)
        return layout(live.position) | {"plays": plays}

    course = {"lap": track.LAP, "steps": [*track.STEPS.items()], "line": track.line_before(0)}
    file = tmp_path / "races.json"
    file.write_text(to_json(course | {"races": [*map(race, range(track.LAP))]}))
    node_test("track.test.js", RACES=file)


def test_times_and_other_text():
    node_test("text.test.js")


def test_every_best_word_is_played_by_typing_it_and_at_most_two_taps(cases_file, tmp_path):
    node_test("following.test.js", CASES=cases_file, TURNS=tmp_path / "turns.json")
    asked = json.loads(cases_file.read_text())["positions"]
    made = json.loads((tmp_path / "turns.json").read_text())
    assert sum(map(len, made)) > 0.95 * POSITIONS * 2 * BEST
    read = TypeAdapter(Annotated[actions.Turn, FromJson]).validate_python
    for (_, position, rules, drawn), case, turns in zip(scenes(), asked, made, strict=True):
        words = []
        for turn in map(read, turns):
            laying = isinstance(turn.tile_step, actions.Lay)
            game = Game(
                players=(Player("Ada"), Player("Bea")),
                rules=rules,
                position=position,
                pile=Pile(()),
                scores=(0, 0),
                playing=(0, 1),
                idle_turns=(0, 0),
                phase=Phase.LAY if laying else Phase.TILE_STEP,
                round=1,
                drawn=drawn if laying else None,
            )
            words.append(play(game, 0, turn, Lexicon.builtin(), ()).game.claim.word)
        assert words == case["swap_words"] + case["add_words"]
