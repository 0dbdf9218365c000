"""Cases worked by hand."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.search.boards import random_position
from wordworm.lexicon import Flag, Lexicon
from wordworm.notation import read_position, standard_tiles
from wordworm.rules import Board, Cell, HouseRules, Place, Position, Refusal, Tile
from wordworm.rules.actions import Lay
from wordworm.search import Search, Vocabulary


def knowing(*words, **rules):
    return Search(Lexicon.from_words(words), HouseRules(**rules))


def row(*tiles, worm="0,0,0"):
    """Tiles side by side. Cell 0 of each touches cells 1 and 2 of the next."""
    lines = [f"tile {q},0 {tile}" for q, tile in enumerate(tiles)]
    return read_position("\n".join([*lines, f"worm red {worm}"]))


def words(found):
    return [each.word for each in found]


def test_in_and_on_read_both_ways_and_beside_their_separate_letters():
    search = knowing("tin", "nit", "not", "ton", "tea", "tae")
    spelled = search.words(row("T IN EA", "X I N"))
    assert {(spell.word, spell.path[-1]) for spell in spelled} == {
        ("TIN", Cell(0, 0, 1)),
        ("TIN", Cell(1, 0, 2)),
        ("NIT", Cell(0, 0, 0)),
        ("TEA", Cell(0, 0, 2)),
    }
    assert words(search.words(row("T ON X"))) == ["NOT", "TON"]


def test_the_worm_rides_to_a_word_that_no_swap_could_bring_to_it():
    position = row("Z Z Z", "Z Z Z", "Z Z Z", "R S T", "N A I", "Z Z Z")
    (play,) = knowing("strain").best_swaps(position)
    assert play.word == "STRAIN"
    assert Place(0, 0) in (play.tile_step.first, play.tile_step.second)
    assert play.path[0].touches(position.swapped(play.tile_step).worm)


def test_a_word_is_lost_when_every_swap_breaks_it():
    search, tiles = knowing("stationed"), ["A S T", "O T I", "D N E"]
    position = row(*tiles, worm="0,0,1")
    assert words(search.words(position)) == ["STATIONED"]
    assert search.best_swaps(row(*tiles, "Z Z Z", worm="0,0,1")) == []
    (play,) = search.best_swaps(row(*tiles, "Z Z Z", "Z Z Z", worm="0,0,1"))
    assert {play.tile_step.first, play.tile_step.second} == {Place(3, 0), Place(4, 0)}


def test_one_tile_has_no_swap():
    assert knowing("cat").best_swaps(row("C A T")) == []


def test_an_add_may_go_under_the_worm():
    position = row("T X X", worm="1,0,1")
    (play,) = knowing("cart").best_adds(position, Tile("C", "A", "R"))
    after = play.after(position, Tile("C", "A", "R"))
    assert isinstance(play.tile_step, Lay)
    assert [after.board.fragment(cell) for cell in play.path] == list("CART")
    assert (after.worm, after.played) == (Cell(0, 0, 0), {"CART"})
    with pytest.raises(ValueError, match="needs the tile"):
        play.after(position)


def test_a_worm_far_from_the_board_has_no_words():
    search, position = knowing("cat"), row("C A T", "C A T", worm="9,9,0")
    assert search.words(position) == search.best_swaps(position) == []
    assert search.add_scores(position, [Tile("C", "A", "T")]) == [0]


def test_used_up_words_return_only_with_repeats():
    position = replace(row("C A T", "X X X"), played=frozenset({"CAT"}))
    assert words(knowing("cat", "at").best_swaps(position)) == ["AT"]
    assert words(knowing("cat", "at", repeats=True).best_swaps(position)) == ["CAT"]


def test_a_word_of_thirty_letters():
    word = "ABCDEFGHIJKLMNOPQRSTUVWXYZABCD"
    threes = [word[at : at + 3] for at in range(0, 30, 3)] + ["EFG", "HIJ"]
    tiles = [f"{threes[at + 2]} {threes[at]} {threes[at + 1]}" for at in range(0, 12, 3)]
    position = row(*tiles, "X X X", "X X X", worm="0,0,1")
    search = knowing(word)
    assert words(search.words(position)) == words(search.best_swaps(position)) == [word]
    assert search.add_scores(position, [Tile("X", "X", "X")]) == [30]


def test_a_hidden_word_is_offered_only_when_asked_for():
    lexicon = Lexicon.builtin()
    slur = next(
        word
        for word, entry in lexicon.entries()
        if len(word) == 6 and entry.flags == Flag.OFFENSIVE | Flag.HIDDEN
    )
    position = row(f"{slur[2]} {slur[0]} {slur[1]}", f"{slur[5]} {slur[3]} {slur[4]}")
    everything = Vocabulary(hidden=True)
    assert slur in words(Search(lexicon, vocabulary=everything).words(position))
    assert slur not in words(Search(lexicon).words(position))
    assert slur not in words(
        Search(lexicon, HouseRules(offensive=False), everything).words(position)
    )


def test_the_order_in_which_tiles_were_laid_makes_no_difference():
    search, position = Search(Lexicon.builtin()), random_position(Random(3), 20)
    backwards = replace(position, board=Board(list(position.board.items())[::-1]))
    assert search.best_swaps(backwards, 20) == search.best_swaps(position, 20)


@pytest.mark.parametrize("letters", [0, 6, 8, 9, 31, 10**30])
def test_a_floor_only_leaves_out_the_shorter_words(letters):
    search, position = Search(Lexicon.builtin()), random_position(Random(3), 9)
    tiles = standard_tiles()
    for ask in (
        partial(search.words, position),
        partial(search.best_swaps, position, 40),
        partial(search.best_adds, position, tiles[0], 40),
    ):
        assert ask(at_least=letters) == [each for each in ask() if len(each.word) >= letters]
    scores = [score if score >= letters else 0 for score in search.add_scores(position, tiles)]
    assert search.add_scores(position, tiles, at_least=letters) == scores


def test_searches_run_side_by_side():
    search = Search(Lexicon.builtin())
    positions = [random_position(Random(seed), 6) for seed in range(12)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(search.best_swaps, positions))
    assert together == [search.best_swaps(position) for position in positions]


def scattered(count):
    """Tiles that touch no other, with the only C on the last."""
    tiles = [*[Tile("X", "X", "X")] * (count - 1), Tile("C", "A", "T")]
    return Position(Board((Place(3 * q, 0), t) for q, t in enumerate(tiles)), (Cell(1, 0, 1),))


def test_the_largest_board_and_pile():
    search = knowing("cat")
    assert words(search.best_swaps(scattered(64))) == ["CAT"]
    assert search.add_scores(scattered(64), list(scattered(64).board.values())) == [0] * 63 + [3]


def test_more_is_refused():
    with pytest.raises(Refusal, match="up to 64 tiles"):
        knowing("cat").best_swaps(scattered(65))
    with pytest.raises(ValueError, match="up to 64 tiles"):
        knowing("cat").add_scores(scattered(3), standard_tiles() * 2)


@pytest.mark.parametrize("count", [0, -1])
def test_a_count_must_be_positive(count):
    with pytest.raises(ValueError, match="at least one"):
        knowing("cat").best_swaps(row("C A T", "X X X"), count)


@pytest.mark.parametrize("limit", [{"tier": 0}, {"tier": 8}, {"longest": 0}, {"longest": 31}])
def test_a_vocabulary_checks_its_limits(limit):
    with pytest.raises(ValueError, match=f"not {max(limit.values())}"):
        Vocabulary(**limit)
