import pickle
import string
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordworm.lexicon import BadLexicon, Entry, Flag, Lexicon
from wordworm.rules import HouseRules, Objection

RULES = HouseRules()


def test_every_word_of_a_players_own_list_counts_and_no_other():
    lexicon = Lexicon.from_words(["tin", "MPH", "Gonna", "paris"])
    strict = HouseRules(names=False)
    assert [lexicon.objection(word, strict) for word in lexicon] == [None] * 4
    assert lexicon.objection("TI", RULES) == Objection.UNKNOWN
    assert lexicon.objection("TINS", RULES) == Objection.UNKNOWN


def test_an_own_list_keeps_what_the_builtin_lexicon_knows_of_rarity_and_offence():
    lexicon = Lexicon.from_words(["cat", "ceras", "zzyzzx", "shit"])
    assert lexicon.entry("CAT") == lexicon.entry("ZZYZZX") == Entry(1)
    assert lexicon.entry("CERAS") == Entry(7)
    assert lexicon.objection("SHIT", RULES) is None
    assert lexicon.objection("SHIT", HouseRules(offensive=False)) == Objection.OFFENSIVE
    assert not lexicon.shown("SHIT")


def test_a_slur_that_no_dictionary_has_stays_hidden_in_an_own_list():
    assert "TOWELHEADS" not in Lexicon.builtin()
    assert Flag.HIDDEN in Lexicon.from_words(["towelheads"]).entry("TOWELHEADS").flags


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text(string.ascii_uppercase, min_size=1, max_size=8)), st.randoms())
def test_order_case_repeats_and_line_ends_make_no_difference(words, random):
    untidy = [f" {word.lower()}\r\n" for word in words] + words + ["\n"]
    random.shuffle(untidy)
    assert Lexicon.from_words(untidy).digest == Lexicon.from_words(words).digest


def test_different_lists_have_different_digests():
    assert Lexicon.from_words(["tin"]).digest != Lexicon.from_words(["tin", "nit"]).digest


@pytest.mark.parametrize("word", ["", " CAT", "CAT!", "C4T", "CAFÉ", "MAß", "\0", "A" * 10_000])
def test_anything_may_be_asked_about(word):
    assert Lexicon.builtin().objection(word, RULES) == Objection.UNKNOWN
    assert not Lexicon.builtin().shown(word)


def test_it_is_a_collection_of_the_words_that_count():
    lexicon = Lexicon.from_words(["nit", "tin", "it"])
    assert (len(lexicon), list(lexicon)) == (3, ["IT", "NIT", "TIN"])
    assert "tin" in lexicon
    assert None not in lexicon
    assert "MPH" not in Lexicon.builtin()


def test_one_string_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="list of words"):
        Lexicon.from_words("tin")


def test_it_survives_a_file_and_bytes(tmp_path):
    lexicon = Lexicon.from_words(["tin", "nit"])
    path = tmp_path / "own.lexicon"
    path.write_bytes(lexicon.data)
    for copy in (Lexicon.open(path), Lexicon.from_bytes(lexicon.data)):
        assert (list(copy), copy.digest) == (["NIT", "TIN"], lexicon.digest)
        assert copy.nodes.readonly
        assert list(pickle.loads(pickle.dumps(copy))) == ["NIT", "TIN"]


def test_an_empty_file_is_no_lexicon(tmp_path):
    (tmp_path / "empty").touch()
    with pytest.raises(BadLexicon, match="empty"):
        Lexicon.open(tmp_path / "empty")


def test_a_lexicon_in_a_file_goes_to_another_process_without_its_bytes(tmp_path):
    builtin = Lexicon.builtin()
    (tmp_path / "copy").write_bytes(builtin.data)
    both = [builtin, Lexicon.open(tmp_path / "copy")]
    assert len(pickle.dumps(both)) < 1000
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert list(pool.map(len, both)) == [len(builtin)] * 2


def test_the_default_language_is_one_lexicon_however_it_is_spelled():
    assert Lexicon.builtin() is Lexicon.builtin("en") is Lexicon.builtin(language="en")


def test_a_lexicon_that_carries_its_alphabet_folds_by_it():
    spanish = Lexicon.from_words(["año", "canción"], "es")
    assert list(spanish) == ["AÑO", "CANCION"]
    asked = ("an\u0303o", "Canción", "ano")
    assert [word in spanish for word in asked] == [True, True, False]
    assert "été" in Lexicon.from_words(["ete"], "fr")
    assert list(pickle.loads(pickle.dumps(spanish))) == list(spanish)
    with pytest.raises(BadLexicon, match="letters A to Z and Ñ"):
        Lexicon.from_words(["l'été"], "es")


def test_an_own_list_goes_by_its_own_languages_offence():
    assert not Lexicon.from_words(["Scheiße"], "de").shown("SCHEISSE")
    assert Lexicon.from_words(["bite"]).shown("BITE")
    assert not Lexicon.from_words(["bite"], "fr").shown("BITE")
