"""What hints, reviews and puzzles agree on: which words are everyday, and when to draw."""

from statistics import fmean

from wordworm.rules import Game
from wordworm.search import Search, Vocabulary

EVERYDAY = Vocabulary(tier=2, names=False)
"""The words that most adults use, and the casual level knows."""

ANY_WORD = Vocabulary(names=False)
"""Names count, but the rarest are hamlets and genera that nobody could be expected to see."""


def draw_is_the_better_bet(search: Search, game: Game, best_swap: int) -> bool:
    """Whether the tiles that could be on top score, on average, as much as the best swap."""
    tiles = game.pile.candidates
    return bool(tiles) and fmean(search.add_scores(game.position, tiles)) >= best_swap
