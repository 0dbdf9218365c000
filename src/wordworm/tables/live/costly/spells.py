"""The words that a seat could spell, as a worker process hands them back."""

from wordworm.lexicon import Lexicon
from wordworm.rules import Game
from wordworm.rules.actions import Spell
from wordworm.search import Search


def best_spells(game: Game, count: int, lexicon: Lexicon) -> tuple[Spell, ...]:
    return tuple(Search.in_game(game, lexicon).words(game.position)[:count])
