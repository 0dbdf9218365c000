"""The level that takes the highest score on every turn."""

from statistics import fmean

from wordworm.players.thinker import Thinker
from wordworm.rules import Tile
from wordworm.rules.actions import Draw, Turn


class Exact(Thinker):
    def draw_or_swap(self) -> Draw | Turn:
        plays = self.search.best_swaps(self.position)
        if self.game.pile and self.worth_of_a_draw() >= (plays[0].score if plays else 0):
            return Draw()
        return plays[0].turn if plays else self.wordless_swap()

    def lay(self, tile: Tile) -> Turn:
        plays = self.search.best_adds(self.position, tile)
        return plays[0].turn if plays else self.wordless_lay(tile)

    def worth_of_a_draw(self) -> float:
        """The mean score of the best add, over the tiles that could be on top of the pile."""
        return fmean(self.search.add_scores(self.position, self.game.pile.candidates))
