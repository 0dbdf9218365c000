"""The questions that can be asked of a position."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self, TypeVar

from wordworm.lexicon import Lexicon
from wordworm.rules import Game, HouseRules, Position, Tile, Variant
from wordworm.rules.actions import Lay, Spell, Swap
from wordworm.rules.variants import variant_named
from wordworm.search.finds import plays_found, spells_found
from wordworm.search.kernel import PileWalk, RaceWalk, TileWalk
from wordworm.search.long_words import long_words
from wordworm.search.plays import Play
from wordworm.search.shapes import Shape, shape_of
from wordworm.search.vocabulary import Vocabulary

_ALL = sys.maxsize
_EVERY_WORD = Vocabulary()
_Walk = TypeVar("_Walk", bound=TileWalk)


@dataclass(frozen=True, slots=True)
class Search:
    """Searches for the worm on turn. Every answer is exact, and the same each time.

    Lists come longest word first. Two plays are distinct if their words differ, or, with
    `by_last_cell`, if they leave the worm on different cells. `at_least` leaves out the words of
    fewer letters, and the higher it is, the sooner a search ends.

    In a race a word scores by its last cell. Lists then come by score first, and a swap is offered
    only with a word that gains ground.
    """

    lexicon: Lexicon
    rules: HouseRules = field(default_factory=HouseRules)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    rules_version: int | None = None
    """Left out, the newest."""

    @classmethod
    def in_game(cls, game: Game, lexicon: Lexicon, vocabulary: Vocabulary = _EVERY_WORD) -> Self:
        """Under the very rules that a game is played by."""
        lexicon.check_fits(game.rules.language)
        return cls(lexicon, game.rules, vocabulary, game.variant.version)

    @property
    def variant(self) -> Variant:
        return variant_named(self.rules.variant, self.rules_version)

    def words(self, position: Position, *, at_least: int = 0) -> list[Spell]:
        """All that can be spelled with no tile step: one path for each word and last cell."""
        shape = shape_of(position.board)
        walk = self._walk(TileWalk, position, shape, spare=(), at_least=at_least)
        walk.keep(_ALL, by_last_cell=True)
        walk.as_it_lies()
        return spells_found(walk, shape, self._cell_points(position, shape))

    def best_swaps(
        self, position: Position, count: int = 1, *, by_last_cell: bool = False, at_least: int = 0
    ) -> list[Play]:
        """The `count` distinct plays that score most after a swap."""
        shape = shape_of(position.board)
        walk, points = self._swap_walk(position, shape, at_least)
        walk.keep(count, by_last_cell)
        walk.every_swap(long_words(self.lexicon))
        return plays_found(walk, shape, position, count, self.variant, points)

    def best_adds(
        self,
        position: Position,
        tile: Tile,
        count: int = 1,
        *,
        by_last_cell: bool = False,
        at_least: int = 0,
    ) -> list[Play]:
        """The `count` distinct plays that score most after laying this tile."""
        shape = shape_of(position.board, growing=True)
        walk = self._walk(TileWalk, position, shape, spare=[tile], at_least=at_least)
        walk.keep(count, by_last_cell)
        walk.every_add(long_words(self.lexicon))
        return plays_found(walk, shape, position, count, self.variant)

    def add_scores(
        self, position: Position, tiles: Sequence[Tile], *, at_least: int = 0
    ) -> list[int]:
        """The score of the best add for each tile, or 0: what a draw from them is worth."""
        shape = shape_of(position.board, growing=True)
        walk = self._walk(PileWalk, position, shape, spare=tiles, at_least=at_least)
        lengths = walk.scores(long_words(self.lexicon))
        points = self.variant.points
        return [letters and points(letters) for letters in lengths]

    def swaps_among(
        self, position: Position, swaps: Iterable[Swap], count: int = _ALL
    ) -> list[Play]:
        """As `best_swaps`, but trying only these legal swaps, and by default keeping every word."""
        shape = shape_of(position.board)
        walk, points = self._swap_walk(position, shape)
        walk.keep(count, by_last_cell=False)
        numbers = shape.place_numbers
        for swap in swaps:
            first, second = numbers[swap.first], numbers[swap.second]
            walk.one_swap(first, second, swap.first_rotation, swap.second_rotation)
        return plays_found(walk, shape, position, count, self.variant, points)

    def adds_among(
        self, position: Position, tile: Tile, lays: Iterable[Lay], count: int = _ALL
    ) -> list[Play]:
        """As `best_adds`, but trying only these legal lays, and by default keeping every word."""
        shape = shape_of(position.board, growing=True)
        walk = self._walk(TileWalk, position, shape, spare=[tile])
        walk.keep(count, by_last_cell=False)
        for lay in lays:
            walk.one_add(shape.place_numbers[lay.place], lay.rotation)
        return plays_found(walk, shape, position, count, self.variant)

    def _cell_points(self, position: Position, shape: Shape) -> list[int] | None:
        points = self.variant.cell_points(position)
        return None if points is None else [points.get(cell, 0) for cell in shape.cells]

    def _swap_walk(
        self, position: Position, shape: Shape, at_least: int = 0
    ) -> tuple[TileWalk, list[int] | None]:
        """A walk that seeks what the variant scores, and each cell's points if it goes by them."""
        points = self._cell_points(position, shape)
        if points is None:
            return self._walk(TileWalk, position, shape, at_least=at_least), None
        walk = self._walk(RaceWalk, position, shape, at_least=at_least)
        walk.value(points)
        return walk, points

    def _walk(
        self,
        kind: type[_Walk],
        position: Position,
        shape: Shape,
        spare: Sequence[Tile] | None = None,
        at_least: int = 0,
    ) -> _Walk:
        """A walk on the position, with the spare tiles to move, or else the board's own."""
        shortest, *limits = self.vocabulary.limits(self.rules)
        walk = kind(shape.graph, self.lexicon.trie, max(shortest, at_least), *limits)
        board = shape.fragments(position.board)
        walk.set_up(board, board if spare is None else [face for tile in spare for face in tile])
        played = () if self.rules.repeats else position.played
        numbers = shape.cell_numbers
        if self.rules.start_anywhere:
            walk.aim(-1, list(numbers.values()), played)
        else:
            worm = position.worm
            starts = [numbers[cell] for cell in (worm, *worm.neighbours) if cell in numbers]
            rides = position.riding and position.board.is_filled(worm)
            walk.aim(numbers[worm] if rides else -1, starts, played)
        return walk
