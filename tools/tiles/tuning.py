"""Improve a tile set by learning what makes a good tile.

One changed fragment moves a game's score far less than luck does, so sets are never compared
directly. Games on scrambled copies of the set teach a linear model what each fragment, and each
pair on one tile, adds to a turn played near it. The set then climbs that model.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, count
from random import Random

from tools.tiles.design import Design, in_threes
from tools.tiles.simulation import Turn, familiar_words, play_game
from wordworm.rules import Tile

WORDLESS_COST = 3
"""A turn with no word is duller than its lost points say."""
FIRST_LEARNING_RATE = 0.001
SCRAMBLES_A_GAME = 25
TRIES_A_ROUND = 1500

Trait = tuple[str, ...]
"""A fragment, a pair of fragments on one tile, or, if empty, the turn itself."""


class Model:
    def __init__(self, wordless_cost: float = WORDLESS_COST) -> None:
        self._wordless_cost = wordless_cost
        self._weights = defaultdict[Trait, float](float)

    def worth(self, tiles: Sequence[Tile]) -> float:
        return sum(self._weights[trait] for tile in tiles for trait in _traits(tile))

    def learn(self, turn: Turn, rate: float) -> None:
        """One step of gradient descent on the squared error."""
        board, place = turn.position.board, turn.position.worm.place
        near = [board[each] for each in (place, *place.neighbours) if each in board]
        error = (turn.points or -self._wordless_cost) - self._weights[()] - self.worth(near)
        for trait in [(), *(trait for tile in near for trait in _traits(tile))]:
            self._weights[trait] += rate * error


def tune(
    tiles: list[Tile],
    design: Design,
    games_a_round: int,
    random: Random,
    wordless_cost: float = WORDLESS_COST,
) -> Iterator[list[Tile]]:
    """The set after each round, without end."""
    search, model = familiar_words(design.lexicon), Model(wordless_cost)
    for rounds in count(1):
        for _ in range(games_a_round):
            scrambled = tiles
            for _ in range(SCRAMBLES_A_GAME):
                scrambled = _changed(scrambled, design, random)
            for turn in play_game(scrambled, search, random, design.language):
                model.learn(turn, FIRST_LEARNING_RATE / rounds)
        for _ in range(TRIES_A_ROUND):
            candidate = _changed(tiles, design, random)
            if model.worth(candidate) > model.worth(tiles) and design.is_good_set(candidate):
                tiles = candidate
        yield tiles


def _changed(tiles: Sequence[Tile], design: Design, random: Random) -> list[Tile]:
    """The set with one fragment replaced, or with two traded."""
    fragments = [fragment for tile in tiles for fragment in tile]
    first, second = random.sample(range(len(fragments)), 2)
    if random.random() < 0.3:
        fragments[first] = random.choice(list(design.counts))
    else:
        fragments[first], fragments[second] = fragments[second], fragments[first]
    return in_threes(fragments)


@cache
def _traits(tile: Tile) -> tuple[Trait, ...]:
    return (*combinations(tile, 1), *combinations(sorted(tile), 2))
