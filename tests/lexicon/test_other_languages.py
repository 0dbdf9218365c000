"""The data that comes with the game, for languages that are built from a recipe."""

from random import Random

import pytest

from tools.lexicon.other.corrections import Corrections
from tools.tiles.design import Design
from tools.tiles.simulation import Tally, familiar_words, play_game
from wordworm.languages import languages
from wordworm.lexicon import Flag, Lexicon
from wordworm.lexicon.spellings import spelling_of
from wordworm.notation import standard_tiles
from wordworm.rules import HouseRules, Objection

BUILT = [each for each in languages().values() if (each.folder / "recipe/recipe.toml").exists()]
each_language = pytest.mark.parametrize("language", BUILT, ids=lambda language: language.code)


@pytest.mark.parametrize(
    ("code", "objection", "words"),
    [
        ("es", None, "año niñas pingüino corazón CORAZON tuviéramos y mamá"),
        ("es", Objection.NAME, "Madrid Ana"),
        ("es", Objection.ABBREVIATION, "ONU km etc"),
        ("es", Objection.OFFENSIVE, "maricones jodiendo"),
        ("es", Objection.UNKNOWN, "senorita the ñññ"),
        ("fr", None, "été ETE cœur COEUR garçons finissions à cône"),
        ("fr", Objection.NAME, "Marseille Léa"),
        ("fr", Objection.ABBREVIATION, "SNCF km Mme"),
        ("fr", Objection.OFFENSIVE, "bougnoules enculait"),
        ("fr", Objection.UNKNOWN, "l'école qu chevals"),
        ("de", None, "schön schon Straße STRASSE Häusern ging Marsch"),
        ("de", Objection.NAME, "Goethe Hamburg"),
        ("de", Objection.ABBREVIATION, "GmbH km usw"),
        ("de", Objection.OFFENSIVE, "Kanaken gefickt"),
        ("de", Objection.UNKNOWN, "Madchen schoen the"),
    ],
)
def test_words_get_the_right_verdict(code, objection, words):
    lexicon, rules = Lexicon.builtin(code), HouseRules(language=code, names=False, offensive=False)
    verdicts = {word: lexicon.objection(word, rules) for word in words.split()}
    assert verdicts == dict.fromkeys(words.split(), objection)


def test_a_letter_of_the_alphabet_keeps_words_apart():
    spanish = Lexicon.builtin("es")
    assert (spanish.shown("AÑO"), spanish.shown("ANO"), "ANO" in spanish) == (True, False, True)
    assert (spanish.shown("CONO"), spanish.shown("COÑO")) == (True, False)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", "año ano árbol canción Madrid"),
        ("fr", "école écoles cœur garçon Marseille"),
        ("de", "Haus Straße schön schon gehen Tage"),
    ],
)
def test_words_keep_their_accents_and_capitals(code, words):
    folded = languages()[code].alphabet.fold(words).split()
    assert [spelling_of(word, code) for word in folded] == words.split()


@each_language
def test_the_packed_file_has_every_correction(language):
    lexicon = Lexicon.builtin(language.code)
    corrections = Corrections.read(language.folder / "recipe", language.alphabet)
    assert lexicon.alphabet == language.alphabet
    for word, (_, (tier, kind)) in corrections.words.items():
        entry = lexicon.entry(word)
        assert (entry.tier, entry.flags & ~(Flag.OFFENSIVE | Flag.HIDDEN)) == (tier, kind), word
    for word in corrections.offensive.headwords | corrections.hidden.headwords:
        spared = corrections.innocent.pattern.fullmatch(language.alphabet.fold(word))
        assert spared or Flag.HIDDEN in lexicon.entry(word).flags, word


@each_language
def test_the_tiles_keep_to_the_design_and_rarely_leave_a_turn_wordless(language):
    design, tiles = Design.of(language), standard_tiles(language.code)
    assert design.is_good_set(tiles)
    assert set("".join(map("".join, tiles))) == set(language.alphabet.letters)

    tally, search = Tally(), familiar_words(design.lexicon)
    for seed in range(20):
        tally.add(play_game(tiles, search, Random(f"test {seed}"), language.code))
    assert tally.wordless_share < 0.04
    assert all(map(design.lexicon.shown, tally.words))


@each_language
def test_the_words_come_with_their_notices(language):
    assert any(notice.stat().st_size for notice in (language.folder / "notices").iterdir())
