"""The level that takes the highest score on every turn."""

from statistics import fmean

from wordworm.players.computer import Computer
from wordworm.rules import Game, Tile
from wordworm.rules.actions import Draw, Turn
from wordworm.search import Play, Search


class Exact(Computer):
    def draw_or_swap(self) -> Draw | Turn:
        plays = self.search.best_swaps(self.position, self.level.plays_weighed)
        if self._draw_beats(plays[0].score if plays else 0):
            return Draw()
        return self.pick(plays).turn if plays else self.wordless_swap()

    def lay(self, tile: Tile) -> Turn:
        plays = self.search.best_adds(self.position, tile, self.level.plays_weighed)
        return self.pick(plays).turn if plays else self.wordless_lay(tile)

    def pick(self, best_first: list[Play]) -> Play:
        """Ties go by lot, so that nobody can count on which it will take."""
        best = best_first[0].score
        return self.random.choice([play for play in best_first if play.score == best])

    def _draw_beats(self, swap_score: int) -> bool:
        game = self.game
        score = game.scores[game.turn] + swap_score
        wins = game.variant.would_end(game.rules, [score], round_is_over=False)
        return not wins and draw_is_the_better_bet(self.search, game, swap_score)


def draw_is_the_better_bet(search: Search, game: Game, best_swap: int) -> bool:
    """Whether the tiles that could be on top score, on average, as much as the best swap."""
    tiles = game.pile.candidates
    return bool(tiles) and fmean(search.add_scores(game.position, tiles)) >= best_swap
