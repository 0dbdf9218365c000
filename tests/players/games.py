"""Games for the computer levels to play."""

from dataclasses import replace
from functools import cache
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.notation import read_position, standard_tiles
from wordworm.players import play_game
from wordworm.rules import Game, HouseRules, Phase, Pile, Player, after, deal


@cache
def self_play(*levels, seed=1, lexicon=None, **rules):
    lexicon = Lexicon.builtin() if lexicon is None else lexicon
    return play_game(
        levels, seed, lexicon=lexicon, tiles=standard_tiles(), rules=HouseRules(**rules)
    )


def moments(played):
    """Each event, with the game as it was just before."""
    game = Game.start(played.setup)
    for event in played.events:
        yield game, event
        game = after(game, event)


def game_at(position_text, *, pile=(), scores=None, **rules):
    """A game between people, at the start of the first one's turn."""
    position = read_position(position_text)
    players = [Player(name) for name in position.names[: len(position.worms)]]
    game = Game.start(deal(players, HouseRules(**rules), standard_tiles(), Random(0))[0])
    return replace(
        game,
        position=position,
        pile=Pile(tuple(sorted(pile))),
        scores=scores or game.scores,
        phase=Phase.TILE_STEP,
        round=1,
    )
