"""Seeded random positions, and the comparison of the search with its twin on them."""

from tests.search import twin
from wordworm.notation import standard_tiles
from wordworm.rules import ROTATIONS, Board, Layout, Place, Position
from wordworm.rules.layouts import FIRST_PLACES
from wordworm.rules.paths import check_claim

EVERY = 10**9


def random_position(random, size, *, hive=False):
    """`size` tiles grown at random, or on the hive track, with a worm on or beside them."""
    tiles = [t.rotated(random.choice(ROTATIONS)) for t in random.sample(standard_tiles(), size)]
    board = Board(zip(FIRST_PLACES[Layout.HIVE] if hive else [Place(0, 0)], tiles, strict=False))
    for tile in tiles[len(board) :]:
        board = board.with_tiles({random.choice(board.open_places): tile})
    return Position(board, (random.choice(board.cells if random.random() < 0.8 else board.rim),))


def assert_swaps_agree(search, position):
    steps = twin.swaps(position)
    expected = twin.words_after(search, position, steps)

    def best(count, **distinct):
        return search.best_swaps(position, count, **distinct)

    _assert_agrees(
        search, position, None, steps, expected, best, search.swap_plays(position, steps)
    )
    return expected


def assert_adds_agree(search, position, tile):
    steps = twin.lays(position)
    expected = twin.words_after(search, position, steps, tile)

    def best(count, **distinct):
        return search.best_adds(position, tile, count, **distinct)

    tried = search.add_plays(position, tile, steps)
    _assert_agrees(search, position, tile, steps, expected, best, tried)
    return expected


def _assert_agrees(search, position, tile, steps, expected, best, tried):
    words = {word for word, _ in expected}
    scores = sorted(map(len, words), reverse=True)
    everything = best(EVERY, by_last_cell=True)
    assert sorted((play.word, play.path[-1]) for play in everything) == sorted(expected)
    assert sorted(play.word for play in tried) == sorted(words)
    few = [best(count) for count in (1, 8)]
    assert [[play.score for play in plays] for plays in few] == [scores[:1], scores[:8]]
    assert len({play.word for play in few[1]}) == len(few[1])

    legal = {_unordered(step) for step in steps}
    for play in (*everything, *tried, *few[0], *few[1]):
        assert play.word in words
        assert _unordered(play.tile_step) in legal
        check_claim(twin.after(position, play.tile_step, tile), search.rules, play.word, play.path)


def _unordered(step):
    if hasattr(step, "place"):
        return step
    return frozenset({(step.first, step.first_rotation), (step.second, step.second_rotation)})
