"""The tile-step search: against its plain twin, and against trying every swap."""

from collections.abc import Iterator
from random import Random

from benchmarks.search.results import Result, fastest
from tests.search import twin
from tests.search.boards import assert_adds_agree, assert_swaps_agree, random_position
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import Position
from wordworm.search import Search

_SIZES = (*[3, 4, 5, 6] * 5, 8, 10, 13, 17, 22, 29, 38, 52)
_FULL_BOARDS = 30


def agreement() -> Iterator[Result]:
    """A disagreement is an AssertionError, whose traceback says what differs."""
    search, random, found = Search(Lexicon.builtin()), Random(2026), []
    for size in _SIZES:
        position = random_position(random, size)
        found.append(sorted(assert_swaps_agree(search, position)))
        found.append(sorted(assert_adds_agree(search, position, random.choice(standard_tiles()))))
    figures = f"the same {sum(map(len, found)):,} plays on {len(_SIZES)} boards of 3 to 52 tiles"
    yield Result("Kernel and plain twin", figures, True, found)


def speed() -> Iterator[Result]:
    random = Random(2026)
    for name, hive in (("open board", False), ("hive track", True)):
        yield _race(name, [random_position(random, 52, hive=hive) for _ in range(_FULL_BOARDS)])


def _race(name: str, positions: list[Position]) -> Result:
    search, wordless = Search(Lexicon.builtin()), Search(Lexicon.from_words([]))
    boards = [(position, twin.swaps(position)) for position in positions]

    def exact() -> list[int]:
        return [search.best_swaps(position)[0].score for position in positions]

    def in_turn(search: Search = search) -> list[int]:
        return [play.score for board in boards for play in search.swaps_among(*board, count=1)]

    # With no words to find, all that is left is making the swaps. That is not held against them.
    fast, slow, making = fastest(exact, in_turn, lambda: in_turn(wordless), rounds=2)
    slow -= making
    each, scores = 1e3 / len(positions), exact()
    figures = (
        f"{fast * each:.2f} ms, each in turn {slow * each:.1f} ms: {slow / fast:.1f} times as fast"
    )
    return Result(
        f"Best swap, full {name}", figures, scores == in_turn() and slow >= 10 * fast, scores
    )
