"""Looking ahead by playing out a round after each of the best plays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from statistics import fmean

from wordworm.players.computer import Computer
from wordworm.players.foresight.lines import Forecast, Line
from wordworm.players.foresight.variations import variations
from wordworm.rules import Tile
from wordworm.rules.actions import Draw, Turn
from wordworm.search import Play

# Its budgets for a duel, in lines.
_VARIED = 4
_VARIATIONS = 3
_KEPT = 8
_FOR_A_TILE = 3

_TILES_SEARCHED = 8
"""When words start anywhere, the budgets shrink on a board of more tiles than this."""
_CLOSE_CALL = 1
"""A draw is played out if its mean score is within this of the best swap's."""
_MORE_CHOICE = 0.25
"""What it gains by weighing more plays for the tile that it draws than for one that it imagines."""


class RoundAhead(Computer):
    def draw_or_swap(self) -> Draw | Turn:
        plays = self._best_plays(None, self.level.plays_weighed)
        if not plays:
            return Draw() if self.game.pile else self.wordless_swap()
        best = self._best_line(plays)
        return Draw() if self._draw_beats(best, plays[0].score) else best.play.turn

    def lay(self, tile: Tile) -> Turn:
        plays = self._best_plays(tile, self.level.plays_weighed)
        return self._best_line(plays).play.turn if plays else self.wordless_lay(tile)

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(self.game, self.search)

    @cached_property
    def _round(self) -> list[int]:
        """The seats that play next, ending with its own."""
        return sorted(self.game.playing, key=lambda seat: (seat <= self.game.turn, seat))

    def _share(self, lines: int) -> int:
        """It follows fewer lines when more rivals or more starts make each one dearer."""
        share = 2 / max(len(self.game.playing), 2)
        if self.game.rules.start_anywhere:
            share *= min(1, _TILES_SEARCHED / len(self.game.board))
        return int(lines * share)

    def _best_plays(self, drawn: Tile | None, lines: int) -> list[Play]:
        count, by_last_cell = self._share(lines) or 1, not self.game.rules.start_anywhere
        if drawn:
            return self.search.best_adds(self.position, drawn, count, by_last_cell=by_last_cell)
        return self.search.best_swaps(self.position, count, by_last_cell=by_last_cell)

    def _best_line(self, plays: Sequence[Play]) -> Line:
        """Every play is answered. The best are then varied, and the best of all played out."""
        drawn = self.game.drawn
        if len(plays) == 1 and not self._share(_VARIED):
            return self._forecast.begun(plays[0], drawn)
        first, rest = self._round[:1], self._round[1:]
        lines = [self._line(play, drawn, first) for play in plays]
        for line in _best(lines, self._share(_VARIED) or 1):
            others = variations(self.game, line.play, line.latest, self.random)
            lines += [self._line(play, drawn, first) for play in islice(others, _VARIATIONS)]
        kept = _best(lines, self._share(_KEPT) or 1)
        return _best((self._played_on(line, rest) for line in kept), 1)[0]

    def _draw_beats(self, swap: Line, best_swap: int) -> bool:
        tiles = self.game.pile.candidates
        if not tiles or swap.is_won:
            return False
        scores = self.search.add_scores(self.position, tiles)
        in_doubt = swap.goes_on < 1 or abs(fmean(scores) - best_swap) <= _CLOSE_CALL
        if not (in_doubt and self._share(_FOR_A_TILE)):
            return fmean(scores) >= best_swap
        worth = 0.0
        for score, count in Counter(scores).items():
            tile = tiles[scores.index(score)]  # It stands for all that score as much.
            plays = self._best_plays(tile, _FOR_A_TILE)
            worths = [self._line(play, tile, self._round).worth for play in plays]
            worth += max(worths, default=swap.worth - best_swap) * count / len(tiles)
        return worth + _MORE_CHOICE * swap.goes_on > swap.worth

    def _line(self, play: Play, drawn: Tile | None, seats: Sequence[int]) -> Line:
        return self._played_on(self._forecast.begun(play, drawn), seats)

    def _played_on(self, line: Line, seats: Sequence[int]) -> Line:
        for seat in seats:
            line = self._forecast.after_turn(line, seat)
        return line


def _best(lines: Iterable[Line], count: int) -> list[Line]:
    return sorted(lines, key=lambda line: -line.worth)[:count]
