"""The questions that can be asked of a position."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from wordworm.lexicon import Lexicon
from wordworm.rules import Cell, HouseRules, Place, Position, Tile
from wordworm.rules.actions import Lay, Spell, Swap, TileStep
from wordworm.search.kernel import Find, PileWalk, TileWalk
from wordworm.search.plays import Play
from wordworm.search.shapes import Shape, distance, members, shape_of
from wordworm.search.vocabulary import Vocabulary

_ALL = sys.maxsize
_Walk = TypeVar("_Walk", bound=TileWalk)


@dataclass(frozen=True, slots=True)
class Search:
    """Searches for the worm on turn. Every answer is exact, and the same each time.

    Lists come longest word first. Two plays are distinct if their words differ, or, with
    `by_last_cell`, if they leave the worm on different cells.
    """

    lexicon: Lexicon
    rules: HouseRules = field(default_factory=HouseRules)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)

    def words(self, position: Position) -> list[Spell]:
        """All that can be spelled with no tile step: one path for each word and last cell."""
        shape = shape_of(position.board)
        walk = self._walk(TileWalk, position, shape, spare=())
        walk.keep(_ALL, True)
        walk.as_it_lies()
        return [Spell(find[0], _path(shape, find)) for find in _ranked(walk)]

    def best_swaps(
        self, position: Position, count: int = 1, *, by_last_cell: bool = False
    ) -> list[Play]:
        """The `count` distinct plays that score most after a swap."""
        shape = shape_of(position.board)
        walk = self._walk(TileWalk, position, shape)
        walk.keep(count, by_last_cell)
        walk.every_swap()
        return [
            _play(
                shape, find, next(shape.tile_steps(find), None) or _idle_swap(position, shape, find)
            )
            for find in _ranked(walk)[:count]
        ]

    def best_adds(
        self, position: Position, tile: Tile, count: int = 1, *, by_last_cell: bool = False
    ) -> list[Play]:
        """The `count` distinct plays that score most after laying this tile."""
        shape = shape_of(position.board, growing=True)
        walk = self._walk(TileWalk, position, shape, spare=[tile])
        walk.keep(count, by_last_cell)
        walk.every_add()
        return [
            _play(shape, find, next(shape.tile_steps(find), None) or _idle_add(position))
            for find in _ranked(walk)[:count]
        ]

    def add_scores(self, position: Position, tiles: Sequence[Tile]) -> list[int]:
        """The score of the best add for each tile, or 0: what a draw from them is worth."""
        shape = shape_of(position.board, growing=True)
        return self._walk(PileWalk, position, shape, spare=tiles).scores()

    def swap_plays(self, position: Position, swaps: Iterable[Swap]) -> list[Play]:
        """Every word that follows one of these legal swaps, each with the first that allows it."""
        shape = shape_of(position.board)
        walk = self._walk(TileWalk, position, shape)
        walk.keep(_ALL, False)
        numbers = shape.place_numbers
        for swap in swaps:
            first, second = numbers[swap.first], numbers[swap.second]
            walk.one_swap(first, second, swap.first_rotation, swap.second_rotation)
        return [_play(shape, find, next(shape.tile_steps(find))) for find in _ranked(walk)]

    def add_plays(self, position: Position, tile: Tile, lays: Iterable[Lay]) -> list[Play]:
        """Every word that follows one of these legal lays, each with the first that allows it."""
        shape = shape_of(position.board, growing=True)
        walk = self._walk(TileWalk, position, shape, spare=[tile])
        walk.keep(_ALL, False)
        for lay in lays:
            walk.one_add(shape.place_numbers[lay.place], lay.rotation)
        return [_play(shape, find, next(shape.tile_steps(find))) for find in _ranked(walk)]

    def _walk(
        self,
        kind: type[_Walk],
        position: Position,
        shape: Shape,
        spare: Sequence[Tile] | None = None,
    ) -> _Walk:
        """A walk on the position, with the spare tiles to move, or else the board's own."""
        walk = kind(shape.graph, self.lexicon.nodes, *self.vocabulary.limits(self.rules))
        board = shape.fragments(position.board)
        walk.set_up(board, board if spare is None else [face for tile in spare for face in tile])
        played = () if self.rules.repeats else position.played
        numbers = shape.cell_numbers
        if self.rules.start_anywhere:
            walk.aim(-1, list(numbers.values()), played)
        else:
            worm = position.worm
            starts = [numbers[cell] for cell in (worm, *worm.neighbours) if cell in numbers]
            walk.aim(numbers[worm] if position.board.is_filled(worm) else -1, starts, played)
        return walk


def _ranked(walk: TileWalk) -> list[Find]:
    return sorted(walk.finds.values(), key=lambda find: (-len(find[0]), *find[:2]))


def _path(shape: Shape, find: Find) -> tuple[Cell, ...]:
    return tuple(shape.cells[number] for number in find[1])


def _play(shape: Shape, find: Find, tile_step: TileStep) -> Play:
    return Play(tile_step, find[0], _path(shape, find))


def _idle_swap(position: Position, shape: Shape, find: Find) -> Swap:
    """For a word that needs no tile step: trade two tiles that are far from every worm."""
    unused = [shape.places[tile] for tile in members(find[4][0])]
    return Swap(*sorted(unused, key=lambda place: _from_worms(position, place))[-2:])


def _idle_add(position: Position) -> Lay:
    """For a word that needs no tile step: fill the snuggest place, to keep the board compact."""
    board = position.board
    return Lay(max(board.open_places, key=lambda at: sum(near in board for near in at.neighbours)))


def _from_worms(position: Position, place: Place) -> int:
    """How many places away the nearest worm is."""
    return min((distance(place, worm.place) for worm in position.worms if worm), default=0)
