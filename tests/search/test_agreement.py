"""The search against its plain twin."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.alphabets import CYRILLIC, cyrillic_lexicon, cyrillic_tiles
from tests.search import twin
from tests.search.boards import assert_adds_agree, assert_swaps_agree, random_position
from wordworm import find_words
from wordworm.languages import languages
from wordworm.lexicon import Entry, Flag, Lexicon
from wordworm.lexicon.packing import pack
from wordworm.notation import standard_tiles
from wordworm.rules import BY_THE_LETTER, ENGLISH, Alphabet, HouseRules, Tile
from wordworm.search import Search, Vocabulary

FEW_FRAGMENTS = ["A", "I", "N", "O", "T", "IN", "ON", "AT", "ION"]
FLAGS = [*[Flag.NONE] * 5, *Flag, Flag.OFFENSIVE | Flag.HIDDEN]
# Both formats, and in the second the lowest bit and the four highest.
ALPHABETS = [None, Alphabet(f"A{CYRILLIC.letters[:26]}TOIN")]


@cache
def english():
    return Search(Lexicon.builtin())


def dense_search(random, alphabet):
    """Any rules, and made-up words of every tier and flag that few fragments spell in many ways."""
    words = ["".join(random.choices("AINOT", k=random.randint(1, 9))) for _ in range(400)]
    entries = {word: Entry(random.randint(1, 7), random.choice(FLAGS)) for word in words}

    def coin():
        return random.random() < 0.5

    rules = HouseRules(
        repeats=coin(),
        start_anywhere=random.random() < 0.25,
        shortest_word=random.choice([1, 1, 2, 3, 4, 5]),
        names=coin(),
        offensive=coin(),
    )
    vocabulary = Vocabulary(
        tier=random.randint(2, 7), longest=random.choice([5, 7, 30]), names=coin(), hidden=coin()
    )
    return Search(Lexicon(pack(entries, entries.__getitem__, alphabet)), rules, vocabulary), words


@pytest.mark.parametrize("seed", range(60))
def test_small_boards_under_any_rules_and_vocabulary(seed):
    random = Random(seed)
    search, words = dense_search(random, ALPHABETS[seed // 6 % 2])
    tiles = [Tile(*random.choices(FEW_FRAGMENTS, k=3)) for _ in range(8)]
    position = random_position(random, 1 + seed % 6, tiles=tiles)
    position = replace(position, played=frozenset(words[::4]))

    spelled = [(spell.word, spell.path[-1]) for spell in search.words(position)]
    assert sorted(spelled) == sorted(twin.words(search, position))
    assert_swaps_agree(search, position)
    scores = [
        max((len(word) for word, _ in assert_adds_agree(search, position, tile)), default=0)
        for tile in tiles[:3]
    ]
    assert search.add_scores(position, tiles[:3]) == scores


@pytest.mark.parametrize("size", [3, 4, 7, 12])
def test_english_boards(size):
    random = Random(size)
    position = random_position(random, size)
    assert assert_swaps_agree(english(), position)
    assert assert_adds_agree(english(), position, random.choice(standard_tiles()))


def assert_agrees_on(lexicon, tiles):
    """With the letters that English lacks among the plays."""
    # The twin lists every word that it may offer, and most of an inflected language's are long.
    search, random = Search(lexicon, BY_THE_LETTER, Vocabulary(longest=8)), Random(1)
    rarer = set(lexicon.alphabet.letters[26:])
    marked = [tile for tile in tiles if rarer & set("".join(tile))][:3]
    position = random_position(random, 6, tiles=[*marked, *random.sample(tiles, 6 - len(marked))])
    found = assert_swaps_agree(search, position) | assert_adds_agree(search, position, tiles[0])
    assert len(found) > 50
    assert not marked or any(rarer & set(word) for word, _ in found)
    alone = [search.best_adds(position, tile)[0].score for tile in tiles]
    assert search.add_scores(position, tiles) == alone


@pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])
def test_the_other_languages(language):
    assert_agrees_on(Lexicon.builtin(language), standard_tiles(language))


def test_the_widest_alphabet_in_another_script():
    assert_agrees_on(cyrillic_lexicon(), cyrillic_tiles())


def test_a_full_board():
    search = Search(Lexicon.builtin(), vocabulary=Vocabulary(tier=1))
    assert assert_swaps_agree(search, random_position(Random(1), 52, hive=True))


@pytest.mark.parametrize("rules", [HouseRules(), BY_THE_LETTER])
def test_a_whole_pile_at_once_scores_as_its_tiles_do_alone(rules):
    search, position = Search(Lexicon.builtin(), rules), random_position(Random(2), 9)
    alone = [search.best_adds(position, tile)[0].score for tile in standard_tiles()]
    assert search.add_scores(position, standard_tiles()) == alone
    assert len(set(alone)) > 1


@pytest.mark.parametrize("seed", range(10))
def test_any_graph(seed):
    random = Random(seed)
    lexicon = dense_search(random, ALPHABETS[seed % 2])[0].lexicon
    cells = range(random.choice([5, 40, 256]))
    fragments = random.choices(FEW_FRAGMENTS, k=len(cells))
    # One-way links, repeated links and links from a cell to itself all occur.
    neighbours = [random.choices(cells, k=random.randint(0, 5)) for _ in cells]
    search = Search(lexicon, vocabulary=Vocabulary(hidden=True))
    found = twin.spellings(search, dict(enumerate(fragments)), dict(enumerate(neighbours)), cells)
    assert find_words(fragments, neighbours, lexicon) == {word for word, _ in found}
