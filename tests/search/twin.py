"""The search's plain twin: short enough to be right by reading, and far too slow to play with."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, product
from typing import TypeVar

from wordworm.lexicon import Flag
from wordworm.rules import ROTATIONS, Cell, Position, Tile, readings
from wordworm.rules.actions import Lay, Swap, TileStep
from wordworm.search import Search

_Cell = TypeVar("_Cell")


@lru_cache(maxsize=2)
def known(search: Search) -> tuple[set[str], set[str]]:
    """The words that a search may offer, and every way that they begin."""
    rules, vocabulary = search.rules, search.vocabulary
    words = {
        word
        for word, entry in search.lexicon.entries()
        if rules.shortest_word <= len(word) <= vocabulary.longest
        and entry.tier <= vocabulary.tier
        and entry.objection(rules) is None
        and (vocabulary.names or Flag.NAME not in entry.flags)
        and (vocabulary.hidden or Flag.HIDDEN not in entry.flags)
    }
    return words, {word[:end] for word in words for end in range(1, len(word) + 1)}


def spellings(
    search: Search,
    fragments: Mapping[_Cell, str],
    neighbours: Mapping[_Cell, Iterable[_Cell]],
    starts: Iterable[_Cell],
) -> set[tuple[str, _Cell]]:
    """Each word on a graph, with its last cell."""
    words, beginnings = known(search)

    def walk(path: list[_Cell], before: str) -> Iterator[tuple[str, _Cell]]:
        for reading in readings(fragments[path[-1]]):
            text = before + reading
            if text in words:
                yield text, path[-1]
            if text in beginnings:
                for cell in neighbours[path[-1]]:
                    if cell in fragments and cell not in path:
                        yield from walk([*path, cell], text)

    return {found for start in starts for found in walk([start], "")}


def words(search: Search, position: Position) -> set[tuple[str, Cell]]:
    """Each word that the worm can spell, with its last cell."""
    fragments = {cell: position.board[cell.place][cell.k] for cell in position.board.cells}
    neighbours = {cell: cell.neighbours for cell in fragments}
    found = spellings(search, fragments, neighbours, position.starts(search.rules))
    used_up = () if search.rules.repeats else position.played
    return {(word, last) for word, last in found if word not in used_up}


def swaps(position: Position) -> list[Swap]:
    pairs = combinations(position.board, 2)
    return [Swap(*pair, *turns) for pair in pairs for turns in product(ROTATIONS, ROTATIONS)]


def lays(position: Position) -> list[Lay]:
    return [Lay(*choice) for choice in product(position.board.open_places, ROTATIONS)]


def after(position: Position, step: TileStep, tile: Tile | None) -> Position:
    if isinstance(step, Swap):
        return position.swapped(step)
    assert tile
    return position.with_tile(step.place, tile.rotated(step.rotation))


def words_after(
    search: Search, position: Position, steps: Iterable[TileStep], tile: Tile | None = None
) -> set[tuple[str, Cell]]:
    """Each word that follows any of the tile steps, with its last cell."""
    return {found for step in steps for found in words(search, after(position, step, tile))}
