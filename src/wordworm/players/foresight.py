"""The level that weighs each of its best plays by what could follow it."""

from dataclasses import replace
from random import Random

from wordworm.players.exact import Exact
from wordworm.rules import Game, Position, Tile
from wordworm.rules.actions import Draw, Turn
from wordworm.search import Play, Search


class Foresighted(Exact):
    def __init__(self, game: Game, search: Search, random: Random, breadth: int) -> None:
        super().__init__(game, search, random)
        self.breadth = breadth

    def draw_or_swap(self) -> Draw | Turn:
        plays = self.search.best_swaps(self.position, self.breadth, by_last_cell=True)
        if self.game.pile and self.worth_of_a_draw() >= (plays[0].score if plays else 0):
            return Draw()
        return max(plays, key=self._value).turn if plays else self.wordless_swap()

    def lay(self, tile: Tile) -> Turn:
        plays = self.search.best_adds(self.position, tile, self.breadth, by_last_cell=True)
        return max(plays, key=self._value).turn if plays else self.wordless_lay(tile)

    def _value(self, play: Play) -> float:
        game = self.game
        if game.scores[game.turn] + play.score >= game.rules.target:
            return 100 + play.score
        after = play.after(self.position, game.drawn)
        rival = game.next_turn().turn
        reply = self._best(replace(after, turn=rival)) if rival != game.turn else 0
        return play.score - reply + self._best(after) / 2

    def _best(self, position: Position) -> int:
        return max((play.score for play in self.search.best_swaps(position)), default=0)
