"""What a word scores, when a game ends and who has won. Nothing else knows these."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from wordworm.rules.messages import marked
from wordworm.rules.refusals import require

if TYPE_CHECKING:
    from wordworm.rules.game import Game
    from wordworm.rules.house_rules import HouseRules
    from wordworm.rules.pieces.geometry import Cell
    from wordworm.rules.pieces.position import Position


class Ending(StrEnum):
    TARGET = "target"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    STALEMATE = "stalemate"
    HOST = "host"
    TIME = "time"

    @property
    def sentence(self) -> str:
        return _ENDINGS[self]


_ENDINGS = {
    Ending.TARGET: marked("The target was reached."),
    Ending.RESIGNATION: marked("The game ended by resignation."),
    Ending.AGREEMENT: marked("The players agreed to stop."),
    Ending.STALEMATE: marked("Ten rounds passed without a point."),
    Ending.HOST: marked("The host ended the game."),
    Ending.TIME: marked("Time was up."),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """The standard game. Another variant is a subclass that overrides what differs."""

    name: str
    version: int
    stalemate_rounds: int
    wrong_dispute_cost: int
    riding: bool = True
    """Whether a worm goes along when its tile is swapped."""

    def check(self, rules: HouseRules) -> None:
        """Refuse house rules that it can't be played by."""

    def opening_scores(self, rules: HouseRules, seats: int) -> tuple[int, ...]:
        return (*rules.head_start, *(0,) * seats)[:seats]

    def worm_places(self, game: Game) -> list[Cell]:
        """Where the worm on turn may start."""
        return game.board.rim

    def check_worm_place(self, game: Game, cell: Cell) -> None:
        require(
            cell in self.worm_places(game),
            "bad_cell",
            "A worm starts on an empty cell that touches a letter.",
        )

    def points(self, letters: int) -> int:
        """For a word of this length. The search seeks the longest, so more must not score less."""
        return letters

    def word_points(self, word: str, origin: Cell, path: Sequence[Cell]) -> int:
        """For a word that takes a worm from `origin` along a path."""
        return self.points(len(word))

    def crawl_points(self, origin: Cell, cell: Cell) -> int:
        return 0

    def cell_points(self, position: Position) -> Mapping[Cell, int] | None:
        """For the search: what a word scores by its last cell, or None if that goes by length."""
        return None

    def gets_on(self, game: Game, points: int) -> bool:
        """Whether a turn that scores these points puts off a stalemate."""
        return points > 0

    def penalty(self, rules: HouseRules, score: int) -> int | None:
        """What a wrong dispute costs someone with this score, or None if disputes are free."""
        return min(self.wrong_dispute_cost, score) if rules.dispute_penalty else None

    def reaches_target(self, rules: HouseRules, score: int) -> bool:
        return score >= rules.target

    def would_end(self, rules: HouseRules, scores: Iterable[int], *, round_is_over: bool) -> bool:
        """Whether a game would stop on these scores, for a player who is thinking ahead."""
        reached = any(self.reaches_target(rules, score) for score in scores)
        return reached and self._stops(rules, round_is_over)

    def ending(self, game: Game) -> Ending | None:
        if game.last_round and self._stops(game.rules, game.round > game.last_round):
            return Ending.TARGET
        if len(game.playing) < min(2, len(game.players)):
            return Ending.RESIGNATION
        if game.stop_votes and game.stop_votes >= game.people:
            return Ending.AGREEMENT
        if all(game.idle_turns[seat] >= self.stalemate_rounds for seat in game.playing):
            return Ending.STALEMATE
        return None

    def winners(self, scores: Mapping[int, int]) -> tuple[int, ...]:
        """From the scores of the seats that are still playing."""
        best = max(scores.values(), default=0)
        return tuple(seat for seat, score in scores.items() if score == best)

    def _stops(self, rules: HouseRules, round_is_over: bool) -> bool:
        """Once the target has been reached."""
        return round_is_over or not rules.finish_round
