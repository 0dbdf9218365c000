"""How each strategy plays the lap race. The search already ranks words there by their steps."""

from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.levels import Level, Thinking
from wordworm.players.racing.planning import PlanningRacer
from wordworm.players.racing.racers import ExactRacer, HumanlikeRacer, Racer
from wordworm.rules import Game

_RACERS: dict[Thinking, type[Racer]] = {
    Thinking.HUMANLIKE: HumanlikeRacer,
    Thinking.EXACT: ExactRacer,
    Thinking.FORESIGHT: PlanningRacer,
}


def racer(game: Game, level: Level, lexicon: Lexicon, random: Random) -> Racer:
    return _RACERS[level.strategy](game, level, lexicon, random)
