"""The lap race: a score is the steps that a worm has come round the hive."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING

from wordworm.rules.pieces.geometry import Cell
from wordworm.rules.pieces.track import LAP, STEPS, cells_at, steps_along, steps_between
from wordworm.rules.refusals import require
from wordworm.rules.variants.variant import Variant

if TYPE_CHECKING:
    from wordworm.rules.game import Game
    from wordworm.rules.house_rules import HouseRules
    from wordworm.rules.pieces.position import Position


@dataclass(frozen=True, slots=True, kw_only=True)
class Race(Variant):
    riding: bool = False

    def check(self, rules: HouseRules) -> None:
        """A score says where a worm stands, so nothing may change the one without the other."""
        require(rules.layout == "hive", "bad_rules", "The lap race is run on the hive track.")
        require(
            not rules.start_anywhere, "bad_rules", "In the lap race, a word starts by your worm."
        )
        require(
            not (rules.dispute_penalty or rules.own_word_bonus),
            "bad_rules",
            "The lap race counts only steps, so it has no penalty and no bonus.",
        )

    def opening_scores(self, rules: HouseRules, seats: int) -> tuple[int, ...]:
        """Moving first is worth about a step, unless the round is finished."""
        first, *others = Variant.opening_scores(self, rules, seats)
        stagger = 0 if rules.finish_round else 1
        return first, *(min(score + stagger, rules.target - 1) for score in others)

    def worm_places(self, game: Game) -> list[Cell]:
        return cells_at(game.scores[game.turn])

    def check_worm_place(self, game: Game, cell: Cell) -> None:
        require(
            cell in self.worm_places(game),
            "bad_cell",
            "Your worm starts on a cell at step {step} of the track.",
            step=game.scores[game.turn] % LAP,
        )

    def word_points(self, word: str, origin: Cell, path: Sequence[Cell]) -> int:
        return steps_along(origin, path)

    def crawl_points(self, origin: Cell, cell: Cell) -> int:
        return steps_between(origin, cell)

    def cell_points(self, position: Position) -> Mapping[Cell, int]:
        return _steps_from(position.worm)

    def gets_on(self, game: Game, points: int) -> bool:
        """Only new ground counts, or a worm that went to and fro could race for ever."""
        return game.scores[game.turn] + points > game.high_scores[game.turn]


@cache
def _steps_from(worm: Cell) -> Mapping[Cell, int]:
    return MappingProxyType({cell: steps_between(worm, cell) for cell in STEPS})
