"""The level that weighs each of its best plays by what would follow it."""

from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.computer import Computer
from wordworm.players.foresight.ratchet import Ratcheting, is_a_ratchet
from wordworm.players.foresight.round_ahead import RoundAhead
from wordworm.players.levels import Level
from wordworm.rules import Game


def foresighted(game: Game, level: Level, lexicon: Lexicon, random: Random) -> Computer:
    kind = Ratcheting if is_a_ratchet(game) else RoundAhead
    return kind(game, level, lexicon, random)
