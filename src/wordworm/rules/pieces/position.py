"""A board with its worms and used-up words: all that a search needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordworm.rules.actions import Swap, TileStep
from wordworm.rules.house_rules import HouseRules
from wordworm.rules.pieces.board import Board
from wordworm.rules.pieces.geometry import Cell, Place
from wordworm.rules.pieces.tiles import Tile

WORM_COLOURS = ("red", "blue", "green", "purple", "orange", "teal")


@dataclass(frozen=True, slots=True)
class Position:
    """Its methods move pieces and judge nothing."""

    board: Board
    worms: tuple[Cell | None, ...]
    """Each seat's cell, or None until its worm is placed."""
    played: frozenset[str] = frozenset()
    turn: int = 0
    names: Sequence[str] = WORM_COLOURS
    """What a written position calls each worm."""
    riding: bool = True
    """Whether a worm goes along when its tile is swapped. In the lap race it stays."""

    def _repr_svg_(self) -> str:
        return self.picture(None if self.riding else 0)

    def picture(self, finish: int | None) -> str:
        """As SVG, with the track of a race that finishes at this step."""
        from wordworm.drawing.svg import svg  # Notebooks ask the value itself for its picture.

        return svg(self.board, self.worms, finish)

    @property
    def worm(self) -> Cell:
        """Where the worm on turn stands."""
        cell = self.worms[self.turn]
        if cell is None:
            raise ValueError("the worm on turn has not been placed")
        return cell

    def starts(self, rules: HouseRules) -> list[Cell]:
        """The cells where a word may start."""
        if rules.start_anywhere:
            return self.board.cells
        return [cell for cell in (self.worm, *self.worm.neighbours) if self.board.is_filled(cell)]

    def with_worm(self, seat: int, cell: Cell) -> Position:
        return replace(self, worms=(*self.worms[:seat], cell, *self.worms[seat + 1 :]))

    def with_tile(self, place: Place, tile: Tile) -> Position:
        return replace(self, board=self.board.with_tiles({place: tile}))

    def after_tile_step(self, step: TileStep, drawn: Tile | None = None) -> Position:
        if isinstance(step, Swap):
            return self.swapped(step)
        if drawn is None:
            raise ValueError("An add needs the tile that was drawn.")
        return self.with_tile(step.place, drawn.rotated(step.rotation))

    def swapped(self, swap: Swap) -> Position:
        """The two tiles trade places, and `riding` worms on them go along on their fragments."""
        trips = {
            swap.first: (swap.second, swap.first_rotation),
            swap.second: (swap.first, swap.second_rotation),
        }

        def ride(worm: Cell | None) -> Cell | None:
            if worm is None or worm.place not in trips or not self.riding:
                return worm
            place, rotation = trips[worm.place]
            return place.cells[(worm.k + rotation) % 3]

        landed = {to: self.board[at].rotated(rotation) for at, (to, rotation) in trips.items()}
        return replace(
            self, board=self.board.with_tiles(landed), worms=tuple(map(ride, self.worms))
        )
