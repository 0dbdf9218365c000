"""`--language`, and a language that is only a folder."""

import json
import os

import pytest

from tests.alphabets import CYRILLIC, in_cyrillic, write_cyrillic_language
from tests.cli.command import process, wordworm
from tests.notation.saving import decomposed
from wordworm.languages import languages
from wordworm.notation import standard_tiles

POSITION = "tile 0,0 A Ñ O\ntile 5,5 X X X\ntile 7,7 X X X\nworm roja 0,0,0\n"


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [("es", "mañana", "MAÑANA"), ("fr", "cœur", "COEUR"), ("DE", "Größe", "GRÖSSE")],
)
def test_check_folds_and_judges_by_the_language(language, typed, word):
    ran = wordworm("check", "--language", language, "--json", typed, decomposed(typed))
    assert ran.json == [{"word": word, "valid": True, "reason": None, "shown": True}] * 2
    assert (ran.status, ran.err) == (0, "")


def test_a_word_list_is_read_in_the_language(tmp_path):
    (tmp_path / "lista").write_bytes("año\nniño\n".encode("cp1252"))
    ran = wordworm("check", "--language", "es", "--lexicon", tmp_path / "lista", "año", "ano")
    assert ran.out == "AÑO counts.\nANO is not in the lexicon.\n"
    assert "--language" not in ran.err
    assert "--language es" in wordworm("check", "--lexicon", tmp_path / "lista", "ano").err


def test_words_and_best_search_in_the_language():
    found = wordworm("words", "--language", "es", "--json", "-", stdin=POSITION).json
    assert "AÑO" in {each["word"] for each in found}
    best = wordworm("best", "--language", "es", "--json", "-", stdin=POSITION).json
    assert "Ñ" in best["position"]
    assert wordworm("check", "--language", "es", best["word"]).status == 0


def test_english_says_once_that_it_has_lost_a_letter():
    for ran in (wordworm("words", "-", stdin=POSITION), wordworm("check", "año", "niño")):
        assert ran.err.count("English has no Ñ. Text in Español needs --language es.") == 1
    assert wordworm("check", "café").err == ""


@pytest.mark.parametrize("language", languages())
def test_tiles_and_simulated_games_are_the_languages_own(language, tmp_path):
    tiles = wordworm("tiles", "--language", language, "--json").json
    assert tiles == list(map(list, standard_tiles(language)))
    once = ("--games", 1, "--workers", 1, "--records", tmp_path)
    assert wordworm("simulate", "--preset", "quick", "--language", language, *once).status == 0
    replayed = wordworm("replay", "--json", tmp_path / "seed-0-game-0001.record").json
    assert (replayed["language"], replayed["finished"]) == (language, True)
    assert wordworm("check", "--language", language, *replayed["words"]).status == 0


def test_an_unknown_language_is_refused_with_the_choices():
    ran = wordworm("tiles", "--language", "xx")
    assert ran.status == 2
    assert all(repr(code) in ran.err for code in languages())


def with_languages(home, *args):
    variables = os.environ | {"WORDWORM_LANGUAGES": str(home), "PYTHONUTF8": "1"}
    with process(*args, env=variables, encoding="utf-8") as running:
        out, err = running.communicate()
    return running.returncode, out, err


def test_a_language_in_another_script_needs_only_a_folder(tmp_path):
    write_cyrillic_language(tmp_path / "xx-Cyrl")
    language = ("--language", "xx-Cyrl")
    (tmp_path / "list").write_text(in_cyrillic("WORM\nHONEY\n").lower(), "utf-16")
    listed = ("--lexicon", tmp_path / "list", in_cyrillic("HONEY").lower())
    assert with_languages(tmp_path, "check", *language, *listed)[0] == 0

    games = ("--players", "casual,champion", "--target", 30, "--games", 1, "--records", tmp_path)
    assert with_languages(tmp_path, "simulate", *language, *games)[0] == 0
    _, out, _ = with_languages(tmp_path, "replay", "--json", tmp_path / "seed-0-game-0001.record")
    replayed = json.loads(out)
    assert (replayed["language"], replayed["ending"]) == ("xx-Cyrl", "target")
    assert all(map(CYRILLIC.spells, replayed["words"]))


@pytest.mark.parametrize(
    ("about", "cause"),
    [
        (None, "which is not a directory"),
        ('name = "X"', "language.toml: It gives no 'letters'."),
        ('name = "X"\nletters = "abc"', "language.toml: An alphabet's letters are capitals"),
    ],
)
def test_a_bad_folder_is_refused_in_one_line(tmp_path, about, cause):
    if about:
        (tmp_path / "home/xx").mkdir(parents=True)
        (tmp_path / "home/xx/language.toml").write_text(about)
    status, _, err = with_languages(tmp_path / "home", "tiles")
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
