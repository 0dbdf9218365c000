"""Choosing among a word's senses, in a made-up WordNet."""

import pytest

from tests.lexicon.small_wordnet import write_wordnet
from wordworm.lexicon.senses import LONGEST_DEFINITION, definition_among
from wordworm.lexicon.wordnet import WordNet


@pytest.fixture(scope="module")
def define(tmp_path_factory):
    wordnet = WordNet(write_wordnet(tmp_path_factory.mktemp("wordnet")))
    return lambda word: definition_among(wordnet.senses(word), word)


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("goose", "a large bird"),
        ("cell", "a small room"),
        ("paris", "the capital of France"),
        ("rose", "a thorny flower"),
        ("blorp", "a narrow gap"),
        ("zyme", "a ferment"),
        ("soon", "before long"),
    ],
)
def test_a_word_has_its_commonest_polite_sense(define, word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("geese", "goose: a large bird"),
        ("cells", "cell: a small room"),
        ("eyes", "eye: what one sees with"),
        ("hoped", "hope: wish for"),
        ("hopes", "hope: wish for"),
        ("hopped", "hop: jump lightly"),
        ("tallest", "tall: high"),
    ],
)
def test_an_inflection_finds_its_base_word(define, word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize("word", ["or", "snarg", "aaa", "zzz", "goo", "", " ", "é", "a b"])
def test_no_definition_is_better_than_a_wrong_or_rude_one(define, word):
    assert define(word) is None


def test_a_long_definition_is_cut_between_words(define):
    assert len(define("saga")) <= LONGEST_DEFINITION
    assert define("saga").endswith((" and…", " on…"))
