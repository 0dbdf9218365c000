"""A play and the turns that are expected to follow it, in which everyone takes the most points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median_low

from wordworm.players.foresight.run_in import chance_of_winning, paces_in_the_run_in
from wordworm.rules import Game, Position, Tile
from wordworm.search import Play, Search

_NEXT_TURN = 0.6
"""What a point on its next turn is worth, as the others may not play as it expects."""
_WIN = 100


@dataclass(frozen=True, slots=True)
class Line:
    play: Play
    position: Position
    pile: tuple[Tile, ...]
    scores: Mapping[int, int]
    gain: float = 0
    """On the others, in points, with a win or a loss counted as many."""
    prospect: float = 0
    """The same for the end that is likely to follow, if it is near."""
    goes_on: float = 1
    """The chance that the game has not ended."""
    turns: int = 0
    latest: Play | None = None
    """Of the turns that follow."""

    @property
    def worth(self) -> float:
        return self.gain + self.goes_on * self.prospect

    @property
    def is_won(self) -> bool:
        """Outright, and by the play itself."""
        return self.turns == 1 and self.gain > _WIN


class Forecast:
    """Plays lines out, and values them for the seat on turn."""

    def __init__(self, game: Game, search: Search) -> None:
        self.game, self.search = game, search
        self._paces = paces_in_the_run_in(game)

    def begun(self, play: Play, drawn: Tile | None) -> Line:
        """The line of one play. An add needs its tile, which may be an imagined one."""
        game = self.game
        pile = game.pile.candidates if game.drawn else _without(game.pile.candidates, drawn)
        scores = {seat: game.scores[seat] for seat in game.playing}
        line = Line(play, play.after(game.position, drawn), pile, scores)
        return self._scored(line, game.turn, [play.score], weight=1)

    def after_turn(self, line: Line, seat: int) -> Line:
        """After the seat's best swap, or after a draw if that is the better bet.

        Every tile that could be drawn counts towards the line's worth, and a middling one is laid.
        """
        if not line.goes_on:
            return line
        position, drawn = replace(line.position, turn=seat), None
        plays = self.search.best_swaps(position)
        outcomes = [plays[0].score if plays else 0]
        if line.pile and not self._ends(_plus(line.scores, seat, outcomes[0]), seat):
            adds = self.search.add_scores(position, line.pile)
            if fmean(adds) >= outcomes[0]:
                outcomes, drawn = adds, line.pile[adds.index(median_low(adds))]
                plays = self.search.best_adds(position, drawn)
        line = replace(
            line,
            position=plays[0].after(position, drawn) if plays else position,
            pile=_without(line.pile, drawn),
            latest=plays[0] if plays else None,
        )
        weight = _NEXT_TURN if seat == self.game.turn else -1 / (len(line.scores) - 1)
        return self._scored(line, seat, outcomes, weight)

    def _scored(self, line: Line, seat: int, outcomes: Sequence[int], weight: float) -> Line:
        """Once the seat has scored one of these, which are all as likely."""
        turns, gain, undecided = line.turns + 1, weight * fmean(outcomes), []
        for points in outcomes:
            scores = _plus(line.scores, seat, points)
            if self._ends(scores, seat):
                gain += self._result(scores) / len(outcomes) / turns  # Sooner is surer.
            else:
                undecided.append(points)
        scores = _plus(line.scores, seat, median_low(undecided or outcomes))
        return replace(
            line,
            scores=scores,
            gain=line.gain + line.goes_on * gain,
            prospect=self._prospect(scores, seat) / turns,
            goes_on=line.goes_on * len(undecided) / len(outcomes),
            turns=turns,
        )

    def _prospect(self, scores: Mapping[int, int], just_played: int) -> float:
        if not self._paces:
            return 0
        needs = {seat: self.game.rules.target - score for seat, score in scores.items()}
        return _WIN * (2 * chance_of_winning(self.game.turn, needs, self._paces, just_played) - 1)

    def _ends(self, scores: Mapping[int, int], just_played: int) -> bool:
        game = self.game
        round_is_over = just_played == game.playing[-1]
        return game.variant.would_end(game.rules, scores.values(), round_is_over=round_is_over)

    def _result(self, scores: Mapping[int, int]) -> float:
        winners = self.game.variant.winners(scores)
        return _WIN / len(winners) if self.game.turn in winners else -_WIN


def _plus(scores: Mapping[int, int], seat: int, points: int) -> dict[int, int]:
    return {**scores, seat: scores[seat] + points}


def _without(pile: tuple[Tile, ...], tile: Tile | None) -> tuple[Tile, ...]:
    if tile is None:
        return pile
    at = pile.index(tile)
    return pile[:at] + pile[at + 1 :]
