"""A board's places and cells, numbered for the kernel."""

from functools import lru_cache

from wordworm.rules import Board, Place
from wordworm.rules.refusals import require
from wordworm.search.kernel import MOST_TILES, Graph


class Shape:
    """The filled places in order, and after them any that a tile may be added to."""

    def __init__(self, filled: tuple[Place, ...], empty: tuple[Place, ...]) -> None:
        self.filled = filled
        self.places = filled + empty
        self.cells = [cell for place in self.places for cell in place.cells]
        self.place_numbers = {place: number for number, place in enumerate(self.places)}
        self.cell_numbers = numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.graph = Graph(  # The kernel wants six links a cell, so a bare side links to the cell.
            [numbers.get(near, own) for near in cell.neighbours] for cell, own in numbers.items()
        )

    def fragments(self, board: Board) -> list[str]:
        return [fragment for place in self.filled for fragment in board[place]]


def shape_of(board: Board, *, growing: bool = False) -> Shape:
    require(
        len(board) <= MOST_TILES, "too_large", "A search takes up to {most} tiles.", most=MOST_TILES
    )
    return _shape(frozenset(board), board.open_places if growing else ())


@lru_cache(maxsize=32)  # A swap keeps the shape, so most searches find theirs here.
def _shape(filled: frozenset[Place], empty: tuple[Place, ...]) -> Shape:
    return Shape(tuple(sorted(filled)), empty)


def distance(start: Place, end: Place) -> int:
    """The fewest steps from one place to another."""
    q, r = end.q - start.q, end.r - start.r
    return max(abs(q), abs(r), abs(q + r))
