"""A board's places and cells, numbered for the kernel."""

from collections.abc import Iterator
from functools import lru_cache

from wordworm.rules import ROTATIONS, Board, Place
from wordworm.rules.actions import Lay, Swap, TileStep
from wordworm.rules.refusals import require
from wordworm.search.kernel import MOST_TILES, Find, Graph


class Shape:
    """The filled places in order, and after them any that a tile may be added to."""

    def __init__(self, filled: tuple[Place, ...], empty: tuple[Place, ...]) -> None:
        self.filled = filled
        self.places = filled + empty
        self.cells = [cell for place in self.places for cell in place.cells]
        self.place_numbers = {place: number for number, place in enumerate(self.places)}
        self.cell_numbers = numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.graph = Graph(
            [[numbers[near] for near in cell.neighbours if near in numbers] for cell in self.cells]
        )

    def fragments(self, board: Board) -> list[str]:
        return [fragment for place in self.filled for fragment in board[place]]

    def tile_steps(self, find: Find) -> Iterator[TileStep]:
        """Tile steps that lead to a find; none if its word needs no tile step."""
        _, _, wild, back, tile_sets = find
        for rotation in ROTATIONS if wild >= 0 else ():
            for tile in members(tile_sets[rotation]):
                if wild < len(self.filled):
                    yield Swap(self.places[tile], self.places[wild], rotation, back)
                else:
                    yield Lay(self.places[wild], rotation)


def shape_of(board: Board, *, growing: bool = False) -> Shape:
    require(len(board) <= MOST_TILES, "too_large", f"A search takes up to {MOST_TILES} tiles.")
    return _shape(frozenset(board), board.open_places if growing else ())


@lru_cache(maxsize=64)  # A swap keeps the shape, so most searches find theirs here.
def _shape(filled: frozenset[Place], empty: tuple[Place, ...]) -> Shape:
    return Shape(tuple(sorted(filled)), empty)


def members(tiles: int) -> Iterator[int]:
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def distance(start: Place, end: Place) -> int:
    """The fewest steps from one place to another."""
    q, r = end.q - start.q, end.r - start.r
    return max(abs(q), abs(r), abs(q + r))
