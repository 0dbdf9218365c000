"""In the lap race, worms don't ride and a word scores by its last cell."""

from dataclasses import replace
from random import Random

import pytest

from tests.search import twin
from tests.search.boards import EVERY, assert_swaps_agree, random_position
from wordworm.lexicon import Lexicon
from wordworm.rules import HouseRules
from wordworm.rules.fold.paths import check_claim
from wordworm.search import Search, Vocabulary

RACE = HouseRules(variant="race", layout="hive")


def racing(seed, size):
    """A short stretch of the track keeps the twin quick."""
    random = Random(seed)
    position = random_position(random, size, hive=True)
    position = replace(position, worms=(random.choice(position.board.cells),), riding=False)
    search = Search(Lexicon.builtin(), RACE, Vocabulary(tier=1))
    played = frozenset(spell.word for spell in search.words(position)[::3])
    return search, replace(position, played=played)


def ranks(plays):
    return [(play.score, len(play.word)) for play in plays]


@pytest.mark.parametrize("seed", range(3))
def test_a_worm_that_does_not_ride(seed):
    search, position = racing(seed, 5)
    assert assert_swaps_agree(replace(search, rules=HouseRules()), position)


@pytest.mark.parametrize("seed", range(6))
def test_the_swaps_that_gain_most_ground_are_the_twins(seed):
    search, position = racing(seed, 13)
    swaps, points = twin.swaps(position), search.variant.cell_points(position)
    found = twin.words_after(search, position, swaps)
    gaining = {(word, last): (points[last], len(word)) for word, last in found if points[last] > 0}
    best = {word: rank for (word, _), rank in sorted(gaining.items(), key=lambda item: item[1])}
    assert len(found) > len(gaining) > len(best)

    for count in (1, 2, 7, 30, EVERY):
        by_word, tried = (
            search.best_swaps(position, count),
            search.swaps_among(position, swaps, count),
        )
        by_cell = search.best_swaps(position, count, by_last_cell=True)
        assert ranks(by_word) == ranks(tried) == sorted(best.values(), reverse=True)[:count]
        assert ranks(by_cell) == sorted(gaining.values(), reverse=True)[:count]
        for play in (*by_word, *tried, *by_cell):
            assert gaining[play.word, play.path[-1]] == (play.score, len(play.word))
            check_claim(position.swapped(play.tile_step), RACE, play.word, play.path)


def test_words_come_by_the_ground_they_gain_and_those_that_lose_it_too():
    search, position = racing(1, 52)
    spells, points = search.words(position), search.variant.cell_points(position)
    assert {(spell.word, spell.path[-1]) for spell in spells} == twin.words(search, position)
    order = [(points[spell.path[-1]], len(spell.word)) for spell in spells]
    assert order == sorted(order, reverse=True)
    assert order[0][0] > 0 > order[-1][0]
