"""How each strategy plays the lap race. The search already ranks words there by their steps."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.computer import Computer
from wordworm.players.exact import Exact
from wordworm.players.foresight.round_ahead import RoundAhead
from wordworm.players.humanlike import Humanlike
from wordworm.players.levels import Attention, Level, Thinking
from wordworm.rules import Game, Place, Position
from wordworm.rules.actions import Crawl, PlaceWorm, Spell, WordStep
from wordworm.rules.pieces.track import steps_between
from wordworm.search import Play

_EYES_AHEAD = 2
"""How many steps in front of its worm a player looks for a tile to change."""


class Racer(Computer):
    """It never goes backwards, and a crawl always gains it a step."""

    def place_worm(self) -> PlaceWorm:
        return PlaceWorm(self.random.choice(self.game.worm_places))

    def word_step(self) -> WordStep:
        return next(iter(self.forward_words()), None) or self.crawl(self.position)

    def crawl(self, position: Position) -> Crawl:
        around = position.board.filled_around(position.worm)
        ahead = [cell for cell in around if steps_between(position.worm, cell) > 0]
        return Crawl(self.random.choice(ahead))

    def nearest(self, places: Collection[Place]) -> list[Place]:
        """The places in order of distance from the track just ahead. Ties go by lot."""
        worm = self.position.worm

        def remoteness(place: Place) -> int:
            return sum(abs(steps_between(worm, cell) - _EYES_AHEAD) for cell in place.cells)

        return sorted(self.random.sample(sorted(places), len(places)), key=remoteness)

    def forward_words(self) -> list[Spell]:
        return [spell for spell in self.search.words(self.position) if self.worth(spell) > 0]

    def worth(self, found: Play | Spell) -> int:
        return steps_between(self.position.worm, found.path[-1])


class HumanlikeRacer(Racer, Humanlike):
    @property
    def attention(self) -> Attention:
        """Steering takes some of it, but the least attentive have none to spare."""
        usual = super().attention
        return replace(
            usual,
            tile_steps=max(usual.tile_steps // 2, min(usual.tile_steps, 2)),
            easy_length=max(usual.easy_length - 2, min(usual.easy_length, 3)),
        )

    def word_step(self) -> WordStep:
        return self.noticed(self.forward_words()) or self.crawl(self.position)


class ExactRacer(Racer, Exact):
    """It takes the most steps on every turn."""


class ForesightedRacer(Racer, RoundAhead):
    """It plays out the next round, and so picks its landing and spoils a rival's letters."""


_RACERS: dict[Thinking, type[Racer]] = {
    Thinking.HUMANLIKE: HumanlikeRacer,
    Thinking.EXACT: ExactRacer,
    Thinking.FORESIGHT: ForesightedRacer,
}


def racer(game: Game, level: Level, lexicon: Lexicon, random: Random) -> Racer:
    return _RACERS[level.strategy](game, level, lexicon, random)
