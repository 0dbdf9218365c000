from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.rules.table import IDLE_SWAP, Table, seats
from wordworm.notation import standard_tiles
from wordworm.rules import (
    BY_THE_LETTER,
    Cell,
    HouseRules,
    Layout,
    Phase,
    Place,
    Player,
    Refusal,
    Tile,
    actions,
    deal,
    legal_actions,
)

HIVE_TRACK = Path(__file__).parents[2] / "examples" / "hive-track.txt"


def dealt(seed, players=2, tiles=None, **rules):
    return deal(seats(players), HouseRules(**rules), tiles or standard_tiles(), Random(seed))


def unturned(tiles):
    return Counter(min(tile.rotated(rotation) for rotation in range(3)) for tile in tiles)


def test_three_tiles_are_laid_and_the_rest_are_the_pile():
    setup, shuffle = dealt(1)
    assert set(setup.board) == {(0, 0), (1, 0), (0, 1)}
    assert len(shuffle) == 49
    assert unturned([*setup.board.values(), *shuffle]) == unturned(standard_tiles())


def test_the_deal_follows_its_seed():
    assert dealt(1) == dealt(1)
    assert dealt(1)[1] != dealt(2)[1]


def test_the_first_tiles_lie_in_random_rotations():
    same = [Tile("A", "B", "C")] * 52
    seen = {str(dealt(seed, tiles=same)[0].board[Place(0, 0)]) for seed in range(30)}
    assert seen == {"A B C", "B C A", "C A B"}


def test_the_public_state_hides_the_order_of_the_pile():
    table = Table.dealt()
    assert table.game.pile.unseen == tuple(sorted(table.shuffle)) != table.shuffle


@pytest.mark.parametrize("players", range(1, 7))
def test_worms_are_placed_in_seat_order_and_seat_one_plays_first(players):
    table = Table.dealt(players)
    assert table.game.scores == (0,) * players
    for seat in range(players):
        assert (table.game.phase, table.game.waiting_for) == (Phase.PLACE_WORM, {seat})
        table.do(actions.PlaceWorm(Cell(-1, 0, 0)))
    assert (table.game.phase, table.game.turn, table.game.round) == (Phase.TILE_STEP, 0, 1)
    assert table.game.position.worms == (Cell(-1, 0, 0),) * players


@pytest.mark.parametrize(
    "cell",
    [Cell(0, 0, 0), Cell(-1, 0, 1), Cell(9, 9, 0), Cell(-1, 0, 3), Cell(-1, 0, -3)],
    ids=["filled", "on a touching place but not touching", "far", "k too high", "k negative"],
)
def test_a_worm_starts_on_an_empty_cell_that_touches_a_filled_one(cell):
    assert Table.dealt().refusal(actions.PlaceWorm(cell)).code == "bad_cell"


def test_nothing_is_played_before_the_worms_are_placed_and_none_is_placed_twice():
    table = Table.dealt()
    assert table.refusal(actions.PlaceWorm(Cell(-1, 0, 0)), seat=1).code == "not_your_turn"
    for action in (actions.Draw(), IDLE_SWAP, actions.Crawl(Cell(0, 0, 0))):
        assert table.refusal(action).message == "Place your worm first."
    assert Table.at().refusal(actions.PlaceWorm(Cell(-1, 0, 0))).code == "wrong_phase"


@pytest.mark.parametrize("players", [0, 7])
def test_a_game_has_one_to_six_players(players):
    with pytest.raises(Refusal, match="1 to 6 players"):
        dealt(1, players)


@pytest.mark.parametrize("count", [2, 51, 53])
def test_a_game_has_52_tiles(count):
    with pytest.raises(Refusal, match=f"52 tiles, not {count}"):
        dealt(1, tiles=[Tile("A", "B", "C")] * count)


@pytest.mark.parametrize("fragment", ["", "ABCD", "a", "É", "1", "A "])
def test_a_fragment_is_one_to_three_capital_letters(fragment):
    with pytest.raises(Refusal, match="one to three letters"):
        dealt(1, tiles=[Tile(fragment, "B", "ING")] * 52)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "two\nlines", "\x1b[31m", "\ud800"])
def test_a_name_is_one_short_line(name):
    with pytest.raises(Refusal) as caught:
        Player(name)
    assert caught.value.code == "bad_text"


def test_the_standard_rules():
    assert HouseRules() == HouseRules(
        target=250,
        layout="open",
        validity="disputes",
        dispute_penalty=False,
        repeats=False,
        start_anywhere=False,
        shortest_word=1,
        names=True,
        offensive=True,
        head_start=(),
        finish_round=False,
    )
    assert replace(HouseRules(), repeats=True, start_anywhere=True) == BY_THE_LETTER


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 0},
        {"target": 1000},
        {"shortest_word": 0},
        {"shortest_word": 6},
        {"head_start": (-1,)},
        {"target": 50, "head_start": (0, 50)},
        {"head_start": (1, 1, 1)},
    ],
    ids=str,
)
def test_rules_out_of_range_are_refused(rules):
    with pytest.raises(Refusal):
        dealt(1, **rules)


@pytest.mark.parametrize("target", [1, 999])
def test_the_target_is_1_to_999(target):
    assert Table.dealt(target=target).game.rules.target == target


def test_a_head_start_is_points_for_any_seat():
    assert Table.dealt(3, target=50, head_start=(0, 49)).game.scores == (0, 49, 0)


def test_the_hive_track_deals_every_tile_onto_the_loop():
    rows = [line for line in HIVE_TRACK.read_text().splitlines() if not line.startswith("#")]
    game = Table.dealt(layout=Layout.HIVE).game
    assert sorted(map(str, game.board)) == sorted(" ".join(rows).split())
    assert unturned(game.board.values()) == unturned(standard_tiles())
    assert not game.pile


def test_on_the_hive_track_worms_start_inside_or_outside_and_every_tile_step_is_a_swap():
    table = Table.dealt(layout=Layout.HIVE)
    shape = set(table.game.board)
    table.do(actions.PlaceWorm(Cell(0, 2, 0)))
    table.do(actions.PlaceWorm(Cell(-1, 0, 0)))
    assert table.refusal(actions.Draw()).code == "empty_pile"
    kinds = {type(action) for action in legal_actions(table.game, 0)}
    assert kinds == {actions.Swap, actions.Stop, actions.Resign}
    table.do(actions.Swap(Place(0, 0), Place(-2, 11), 1, 2))
    assert set(table.game.board) == shape
