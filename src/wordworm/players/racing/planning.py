"""The level that plays out the next round, and takes its tiles from in front of a rival."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from wordworm.players.racing.racers import ExactRacer
from wordworm.rules import ROTATIONS
from wordworm.rules.actions import Draw, Swap, Turn
from wordworm.search import Play

_FURTHEST = 16
_SPOILERS = 16
_PLACES_AHEAD = 8
_NEXT_TURN = 0.8
_WIN = 100


class PlanningRacer(ExactRacer):
    def draw_or_swap(self) -> Draw | Turn:
        plays = self.search.best_swaps(self.position, _FURTHEST, by_last_cell=True)
        if not plays:
            return self.wordless_swap()
        return max([*plays, *self._spoilers()], key=self._outlook).turn

    def _spoilers(self) -> list[Play]:
        """Its best plays with a tile that the leading rival's best play needs."""
        game = self.game
        rivals = [seat for seat in game.playing if seat != game.turn]
        if not rivals:
            return []
        leader = max(rivals, key=game.scores.__getitem__)
        needed = set()
        for play in self.search.best_swaps(replace(self.position, turn=leader)):
            needed |= {cell.place for cell in play.path}
            needed |= {play.tile_step.first, play.tile_step.second}
        ahead = self.nearest(game.board)[:_PLACES_AHEAD]
        swaps = [
            Swap(theirs, mine, rotation, self.random.choice(ROTATIONS))
            for theirs, mine, rotation in product(sorted(needed), ahead, ROTATIONS)
            if theirs != mine
        ]
        return self.search.swaps_among(self.position, swaps, _SPOILERS)

    def _outlook(self, play: Play) -> float:
        game, me = self.game, self.game.turn
        order = sorted(game.playing, key=lambda seat: (seat <= me, seat))
        scores = {seat: game.scores[seat] for seat in order}
        scores[me] += play.score
        position, worth = play.after(self.position), float(play.score)
        for turns, seat in enumerate(order, start=1):
            if self._ends_before(seat, scores):
                return worth + self._result(scores) / turns
            position = replace(position, turn=seat)
            for reply in self.search.best_swaps(position):
                position = reply.after(position)
                scores[seat] += reply.score
                worth += reply.score * (_NEXT_TURN if seat == me else -1 / (len(order) - 1))
        if self._ends_before(order[0], scores):
            return worth + self._result(scores) / (len(order) + 1)
        return worth

    def _ends_before(self, seat: int, scores: Mapping[int, int]) -> bool:
        game = self.game
        round_is_over = seat == game.playing[0]
        return game.variant.would_end(game.rules, scores.values(), round_is_over=round_is_over)

    def _result(self, scores: Mapping[int, int]) -> float:
        winners = self.game.variant.winners(scores)
        return _WIN / len(winners) if self.game.turn in winners else -_WIN
