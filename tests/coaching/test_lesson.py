"""Every language's lesson, against its lexicon and the rules."""

import pytest

from wordworm import Lexicon
from wordworm.coaching.lesson import lesson_in
from wordworm.coaching.practice import Attempt, judge
from wordworm.languages import languages
from wordworm.rules import Board, HouseRules, Objection, Position, readings
from wordworm.search import Search

FAMILIAR = 4


@pytest.fixture(params=languages())
def lesson(request):
    return lesson_in(request.param)


def position_of(example):
    return Position(Board(example.board), example.worms[-1:])


def search_for(example, language):
    return Search(Lexicon.from_words([example.word], language), HouseRules(language=language))


def as_it_lies(example, language):
    spells = search_for(example, language).words(position_of(example))
    return [Attempt(word=spell.word, path=spell.path) for spell in spells]


def after_a_step(example, language):
    search, position = search_for(example, language), position_of(example)
    drawn = example.drawn
    plays = search.best_adds(position, drawn) if drawn else search.best_swaps(position)
    return [Attempt(tile_step=play.tile_step, word=play.word, path=play.path) for play in plays]


def verdict(example, attempt, language):
    lexicon = Lexicon.builtin(language)
    return judge(position_of(example), attempt, lexicon, example.drawn, language=language)


def test_each_language_has_its_own():
    assert [lesson_in(code).language for code in languages()] == list(languages())


@pytest.mark.parametrize(
    ("name", "needs_a_step"),
    [
        ("spell", False),
        ("add", True),
        ("swap", True),
        ("bring", True),
        ("reverse", False),
        ("greeting", False),
    ],
)
def test_the_word_is_familiar_and_scores_as_it_is_taught(lesson, name, needs_a_step):
    example, language = getattr(lesson, name), lesson.language
    assert Lexicon.builtin(language).entry(example.word).tier <= FAMILIAR
    assert bool(example.drawn) == (name == "add")
    assert bool(as_it_lies(example, language)) != needs_a_step
    attempt, *_ = (after_a_step if needs_a_step else as_it_lies)(example, language)
    assert verdict(example, attempt, language).score == len(example.word)


def test_the_reversed_word_reads_a_fragment_backwards(lesson):
    (attempt,) = as_it_lies(lesson.reverse, lesson.language)
    fragments = list(map(Board(lesson.reverse.board).fragment, attempt.path))
    assert "".join(fragments) != attempt.word
    assert sum(len(readings(fragment)) > 1 for fragment in fragments) == 1


def test_the_bluff_can_be_traced_and_is_no_word(lesson):
    attempt, *_ = as_it_lies(lesson.bluff, lesson.language)
    assert verdict(lesson.bluff, attempt, lesson.language).reason == Objection.UNKNOWN
