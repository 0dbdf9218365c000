"""The levels that race one turn at a time."""

from collections.abc import Collection

from wordworm.players.computer import Computer
from wordworm.players.exact import Exact
from wordworm.players.humanlike import Humanlike
from wordworm.rules import Place, Position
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

        def remoteness(place: Place) -> int:
            steps = (steps_between(self.position.worm, cell) for cell in place.cells)
            return sum(abs(step - _EYES_AHEAD) for step in steps)

        return sorted(self.random.sample(sorted(places), len(places)), key=remoteness)

    def forward_words(self) -> list[Spell]:
        return [spell for spell in self.search.words(self.position) if self.worth(spell) > 0]

    def worth(self, found: Play | Spell) -> int:
        return steps_between(self.position.worm, found.path[-1])


class HumanlikeRacer(Racer, Humanlike):
    def word_step(self) -> WordStep:
        return self.noticed(self.forward_words()) or self.crawl(self.position)


class ExactRacer(Racer, Exact):
    """It takes the most steps on every turn."""
