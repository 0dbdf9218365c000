"""A strategy of your own: wordworm simulate --players examples.swapper:swapper,skilled"""

from wordworm import Phase, Search, choose


def swapper(game, seat, lexicon, seed):
    """Always the best swap, and never a draw unless it has no word."""
    if game.phase == Phase.TILE_STEP:
        plays = Search.in_game(game, lexicon).best_swaps(game.position)
        if plays:
            return plays[0].turn
    return choose(game, seat, "casual", lexicon, seed)
