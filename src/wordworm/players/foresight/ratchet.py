"""Looking ahead in a duel where words may repeat and may start anywhere.

A rival can then replay any word, and undo any swap that broke one, so the longest word only
grows. Whoever lengthens it gains those letters once, and from then on both score alike. The game
turns on who gets the first look at each new tile, and on timing: a longer word changes where the
two scores will stand when they near the target, and so who crosses it first.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import islice
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from wordworm.players.computer import Computer
from wordworm.players.foresight import odds
from wordworm.players.foresight.run_in import first_there_wins
from wordworm.players.foresight.variations import variations
from wordworm.rules import Game, Position, Tile
from wordworm.rules.actions import Draw, Turn
from wordworm.search import Play

_WORDS = 6
_VARIATIONS = 3
_LINES = 14
"""It takes up no further word once it has followed this many lines."""
_TURNS_COUNTED = 10
"""Further from the target, too much will change for timing to matter."""
_REPLY = 0.7
"""What a point of its rival's reply costs. It is under one, as it may then play that word too."""
_WIN = 100
_POINT = 0.002
"""A point as a chance of winning, to choose between plays whose odds are alike."""


def is_a_ratchet(game: Game) -> bool:
    rules = game.rules
    duel = len(game.playing) == 2
    return duel and rules.repeats and rules.start_anywhere and first_there_wins(game)


class _Line(NamedTuple):
    play: Play
    worth: float
    threat: Play | None
    """A longer word that the rival could make with a swap."""


class Ratcheting(Computer):
    def draw_or_swap(self) -> Draw | Turn:
        best_swaps = partial(self.search.best_swaps, self.position, _WORDS)
        plays = best_swaps(at_least=self._letters) or best_swaps()
        if not plays:
            return Draw() if self.game.pile else self.wordless_swap()
        best = self._best_line(plays)
        return Draw() if self.game.pile and self._draw_worth() > best.worth else best.play.turn

    def lay(self, tile: Tile) -> Turn:
        plays = self.search.best_adds(self.position, tile, _WORDS, at_least=self._letters)
        return self._best_line(plays).play.turn if plays else self.wordless_lay(tile)

    @cached_property
    def _letters(self) -> int:
        """Those of the longest word on the board as it lies."""
        return max((len(spell.word) for spell in self.search.words(self.position)), default=0)

    def _best_line(self, plays: Sequence[Play]) -> _Line:
        lines: list[_Line] = []
        for play in sorted(plays, key=self._hope, reverse=True):
            if len(lines) >= _LINES or any(line.worth >= self._hope(play) for line in lines):
                break
            lines.append(line := self._line(play))
            if line.worth < self._hope(play):
                others = variations(self.game, play, line.threat, self.random)
                lines += map(self._line, islice(others, _VARIATIONS))
        return max(lines, key=attrgetter("worth"))

    def _hope(self, play: Play) -> float:
        """Its worth after the reply that would suit best, which need not be the lowest."""
        return max(self._worth(play.score, play.score + gain) for gain in range(3))

    def _line(self, play: Play) -> _Line:
        position, letters = play.after(self.position, self.game.drawn), len(play.word)
        worth_of = partial(self._worth, play.score)
        for threat in self.search.best_swaps(position, at_least=letters + 1):
            return _Line(play, worth_of(threat.score), threat)
        return _Line(play, self._mean_of_draws(worth_of, position, letters), None)

    def _draw_worth(self) -> float:
        """A draw may bring a longer word, but gives its rival the first swap with the new tile."""

        def worth_of(score: int) -> float:
            luck = odds.BY_A_SWAP + odds.BY_A_DRAW
            return odds.expected(partial(self._worth, score), score, luck)

        return self._mean_of_draws(worth_of, self.position, self._letters)

    def _mean_of_draws(
        self, worth_of: Callable[[int], float], position: Position, letters: int
    ) -> float:
        """Over the tiles that could be drawn, where a word of so many letters can be had anyway."""
        tiles, replayed = self.game.pile.candidates, self.game.variant.points(max(letters, 1))
        if not tiles:
            return worth_of(replayed)
        scores = Counter(self.search.add_scores(position, tiles, at_least=letters + 1))
        return fsum(worth_of(score or replayed) * (n / len(tiles)) for score, n in scores.items())

    def _worth(self, score: int, reply: int) -> float:
        game, gain = self.game, score - _REPLY * reply
        (rival,) = set(game.playing) - {game.turn}
        need, rivals_need = (game.rules.target - game.scores[seat] for seat in (game.turn, rival))
        if score >= need:
            return _WIN + score
        if min(need, rivals_need) > _TURNS_COUNTED * game.variant.points(self._letters):
            return gain
        return odds.after_round(need, rivals_need, score, reply) + _POINT * gain
