import sys
from dataclasses import replace

import pytest

from tests.cli.command import wordworm
from wordworm.notation import read_record
from wordworm.rules import PRESETS, HouseRules, Layout, Tile


def simulate(*options):
    return wordworm("simulate", "--workers", 1, "--target", 20, "--games", 4, *options)


def test_the_summary_agrees_with_the_records_and_the_seats_rotate(tmp_path):
    folder = tmp_path / "new" / "games"
    ran = simulate("--players", "Beginner, casual", "--seed", 3, "--json", "--records", folder)
    games = [read_record(path).game for path in sorted(folder.iterdir())]
    assert (ran.status, ran.err, ran.json["games"]) == (0, "", 4)
    assert [game.players[0].computer for game in games] == ["beginner", "casual"] * 2
    winners = [game.players[game.result.winners[0]].computer for game in games]
    for player, level in zip(ran.json["players"], ("beginner", "casual"), strict=True):
        assert (player["level"], player["wins"]) == (level, winners.count(level))
        assert player["points_per_turn"] > 1


def test_a_seed_decides_the_games():
    first = simulate("--seed", 1, "--json").json["players"]
    assert simulate("--seed", 1, "--json").json["players"] == first
    assert simulate("--seed", 2, "--json").json["players"] != first


def test_people_get_win_rates_with_intervals_and_the_first_seats_share():
    out = simulate().out
    assert out.startswith("4 games to 20, seed 0.\n")
    assert "95% interval" in out
    assert "The first seat won" in out


def test_a_game_that_hits_the_turn_cap_is_unfinished():
    assert simulate("--turn-cap", 1, "--json").json["unfinished"] == 4
    assert "Unfinished at the turn cap: 4 games." in simulate("--turn-cap", 1).out


def test_own_words_tiles_and_house_rules_reach_the_game(tmp_path):
    (tmp_path / "words.txt").write_text("tea\nate\n")
    (tmp_path / "tiles.txt").write_text("T E A\n" * 52)
    files = ["--lexicon", tmp_path / "words.txt", "--tiles", tmp_path / "tiles.txt"]
    rules = ["--layout", "hive", "--repeats", "--finish-round", "--shortest-word", 3]
    simulate(*files, *rules, "--records", tmp_path)
    record = read_record(tmp_path / "seed-0-game-0001.record")
    assert record.lexicon_name == "words.txt"
    assert record.setup.rules == HouseRules(
        target=20, layout=Layout.HIVE, repeats=True, finish_round=True, shortest_word=3
    )
    assert set(record.setup.board.values()) == {Tile("T", "E", "A").rotated(n) for n in range(3)}
    assert set() < record.game.position.played <= {"TEA", "ATE"}


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_gives_its_rules_and_options_change_them(tmp_path, name):
    def rules(*options):
        quickly = ("--games", 1, "--turn-cap", 1, "--records", tmp_path)
        wordworm("simulate", "--preset", name, *quickly, *options)
        return read_record(tmp_path / "seed-0-game-0001.record").setup.rules

    assert rules() == PRESETS[name].rules
    standard = ("--target", 250, "--layout", "open", "--no-finish-round", "--variant", "standard")
    assert rules(*standard) == replace(
        PRESETS[name].rules, target=250, layout=Layout.OPEN, finish_round=False, variant="standard"
    )


def test_an_unknown_preset_is_told_the_real_ones():
    ran = simulate("--preset", "fast")
    assert (ran.status, "quick, family" in ran.err) == (2, True)


def test_every_seat_has_its_share_of_the_wins(tmp_path):
    three = ("--players", "casual,casual,casual", "--preset", "quick")
    ran = simulate(*three, "--json", "--records", tmp_path)
    winners = [read_record(path).game.result.winners for path in tmp_path.iterdir()]
    shares = [sum((seat in won) / len(won) for won in winners) / 4 for seat in range(3)]
    assert [seat["value"] for seat in ran.json["seats"]] == pytest.approx(shares)
    assert ran.json["seats"][0] == ran.json["first_seat"]


BOTS = """
from wordworm import actions, choose

def Copycat(game, seat, lexicon, seed):
    return choose(game, seat, "casual", lexicon, seed)

def hasty(game, seat, lexicon, seed):
    return actions.Draw()

def deaf():
    pass
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "My_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("My_bots", None)


@pytest.mark.usefixtures("own_bots")
@pytest.mark.parametrize("workers", [1, 2])
def test_a_function_in_the_current_folder_plays_as_the_level_that_it_copies(workers):
    own = simulate("--players", "My_bots:Copycat,Beginner", "--json", "--workers", workers).json
    level = simulate("--players", "casual,beginner", "--json").json
    assert own["players"][0] == level["players"][0] | {"level": "Copycat"}


@pytest.mark.usefixtures("own_bots")
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere.bots:play", "There is no module nowhere.bots"),
        ("My_bots:play", "My_bots has no play"),
        ("My_bots.py:hasty", "Leave out the .py"),
        ("bots/mine:play", "as module:function"),
        ("My_bots:deaf", "a function of (game, seat, lexicon, seed)"),
        ("My_bots:actions", "a function of (game, seat, lexicon, seed)"),
        ("My_bots:hasty", "hasty 1 chose Draw() in game 1. Place your worm first."),
    ],
)
def test_a_wrong_strategy_is_told_in_one_line(name, cause):
    ran = simulate("--players", f"{name},casual")
    assert (ran.status, ran.err.count("\n"), cause in ran.err) == (2, 1, True)
