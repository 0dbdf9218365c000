"""The copy of a trie that a search moves to once it has a long word in hand."""

from dataclasses import replace
from random import Random

import pytest

from tests.search.boards import assert_adds_agree, assert_swaps_agree, random_position
from tests.search.test_agreement import ALPHABETS
from wordworm.lexicon import Entry, Lexicon
from wordworm.lexicon.packing import pack
from wordworm.rules import Tile
from wordworm.search import COMPILED, Search
from wordworm.search.kernel import LONG, long_branches
from wordworm.search.long_words import SEARCHES_TO_PAY, long_words


def made_up(random, alphabet):
    """Words of 2 to 15 letters, many of which begin or end alike."""
    syllables = ["AN", "TO", "IN", "ION", "T"]
    words = {"".join(random.choices(syllables, k=random.randint(2, 7)))[:15] for _ in range(3000)}
    return Lexicon(pack(words, lambda word: Entry(1 + len(word) % 3), alphabet))


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_it_has_the_long_words_and_their_beginnings_only(alphabet):
    trie = made_up(Random(1), alphabet).trie
    entries = dict(trie.walk())
    begun = {word[:end] for word in entries if len(word) >= LONG for end in range(16)}
    kept = dict(replace(trie, nodes=long_branches(trie)).walk())
    assert kept == {word: entry for word, entry in entries.items() if word in begun}
    assert 0 < len(kept) < len(entries)


@pytest.mark.parametrize("words", [[], ["cat"]])
def test_a_lexicon_with_no_long_word_leaves_only_the_root(words):
    trie = Lexicon.from_words(words).trie
    assert list(replace(trie, nodes=long_branches(trie)).walk()) == []


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_the_answers_are_the_same_before_and_after_it_is_made(alphabet):
    random = Random(2)
    search = Search(made_up(random, alphabet))
    tiles = [Tile(*random.choices(["AN", "TO", "IN", "ION", "T"], k=3)) for _ in range(5)]
    position = random_position(random, 4, tiles=tiles)

    def answers():
        swaps, adds = search.best_swaps(position, 3), search.best_adds(position, tiles[0], 3)
        return swaps, adds, search.add_scores(position, tiles)

    before = answers()
    assert before[0][-1].score > LONG
    *_, nodes = (long_words(search.lexicon) for _ in range(SEARCHES_TO_PAY))
    assert (len(nodes) < len(search.lexicon.trie.nodes)) == COMPILED
    assert answers() == before
    assert_swaps_agree(search, position)
    assert_adds_agree(search, position, tiles[0])
