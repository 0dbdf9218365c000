import sys
import unicodedata
from dataclasses import replace

import pytest

from tests.alphabets import CYRILLIC
from tests.notation.saving import decomposed
from tests.rules.table import at_word_step
from wordworm.rules import Alphabet, Place, Tile
from wordworm.rules.alphabet import A_TO_Z

WITH_TILDE = Alphabet(f"{A_TO_Z.letters}Ñ")
WITH_UMLAUTS = Alphabet(f"{A_TO_Z.letters}ÄÖÜ")


@pytest.mark.parametrize(
    ("alphabet", "typed", "folded"),
    [
        (A_TO_Z, "añejó", "ANEJO"),
        (A_TO_Z, "Œuvre", "OEUVRE"),
        (WITH_TILDE, "añejó", "AÑEJO"),
        (WITH_TILDE, "pingüino", "PINGUINO"),
        (WITH_UMLAUTS, "Grö\u00adße", "GRÖSSE"),
        (WITH_UMLAUTS, "GRÖẞE", "GRÖSSE"),
        (CYRILLIC, "съёмный", "СЬЕМНЫЙ"),
    ],
)
def test_typing_folds_to_the_alphabets_letters(alphabet, typed, folded):
    assert alphabet.fold(typed) == alphabet.fold(decomposed(typed)) == folded
    assert alphabet.spells(folded)


def released_fold(text):
    plain = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"}
    parts = unicodedata.normalize("NFKD", text).upper().translate(str.maketrans(plain))
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def test_english_folds_as_released_but_that_a_capital_sharp_s_follows_the_small_one():
    characters = map(chr, range(sys.maxunicode + 1))
    assigned = (each for each in characters if unicodedata.category(each) not in ("Cn", "Co"))
    assert [each for each in assigned if A_TO_Z.fold(each) != released_fold(each)] == ["ẞ"]


@pytest.mark.parametrize(
    ("letters", "folds", "cause"),
    [
        ("", {}, "1 to 31 letters"),
        (f"{CYRILLIC.letters}Q", {}, "1 to 31 letters"),
        ("Ab", {}, "'b' is not one"),
        ("A B", {}, "' ' is not one"),
        ("ABA", {}, "A is repeated"),
        ("AB", {"c": "A"}, "'c' is not"),
        ("AB", {"C": "K"}, "C folds to 'K'"),
    ],
)
def test_a_bad_alphabet_is_refused_with_its_cause(letters, folds, cause):
    with pytest.raises(ValueError, match=cause):
        Alphabet(letters, folds)


def test_an_alphabet_describes_itself():
    described = [str(each) for each in (A_TO_Z, WITH_TILDE, WITH_UMLAUTS, Alphabet("ZA"))]
    assert described == ["A to Z", "A to Z and Ñ", "A to Z, Ä, Ö and Ü", "ZA"]


def test_a_claim_is_composed_and_keeps_its_tilde():
    table = at_word_step(picture="N\n    A\nO", worms="A")
    position = table.game.position
    table.game = replace(table.game, position=position.with_tile(Place(0, 0), Tile("A", "O", "Ñ")))
    assert table.refusal(table.spelling("A Ñ O", "ano")).code == "wrong_spelling"
    assert table.do(table.spelling("A Ñ O", decomposed("año")))[0].word == "AÑO"
