"""Races set up so that a test can say which way a word runs."""

from dataclasses import replace
from random import Random

from tests.rules.table import Table, seats
from wordworm.lexicon import Lexicon
from wordworm.rules import PRESETS, Game, Phase, Place, Tile, deal, grant
from wordworm.rules.actions import Crawl, PlaceWorm, Spell, Swap, Turn
from wordworm.rules.pieces.track import steps_between

RACE = PRESETS["race"].rules
FAR_SWAP = Swap(Place(0, 0), Place(1, 0))
RUNS_OF_A = Lexicon.from_words(["a" * letters for letters in range(1, 7)])


class Race(Table):
    """Every letter is an A, so any short path is a word. Unless told, worms start level."""

    def __init__(self, players=2, **rules):
        rules = replace(RACE, **{"finish_round": True, **rules})
        self.setup, _ = deal(seats(players), rules, [Tile("A", "A", "A")] * 52, Random(1))
        super().__init__(Game.start(self.setup), (), RUNS_OF_A)
        self.log = []
        while self.game.phase == Phase.PLACE_WORM:
            self.do(PlaceWorm(self.game.worm_places[0]))

    def do(self, action, seat=None):
        events = super().do(action, seat)
        self.log += events
        return events

    def grant(self, courtesy):
        self.game, events = grant(self.game, courtesy)
        self.log += events

    def path(self, *steps):
        """From beside the worm, each cell this many steps on from the one before."""
        cells = [self.game.position.worm]
        for step in steps:
            around = set(self.game.board.filled_around(cells[-1])) - set(cells)
            cells.append(min(cell for cell in around if steps_between(cells[-1], cell) == step))
        return tuple(cells[1:])

    def spell(self, *steps):
        return self.do(Turn(FAR_SWAP, Spell("A" * len(steps), self.path(*steps))))

    def step(self, way):
        return self.do(Turn(FAR_SWAP, Crawl(*self.path(way))))
