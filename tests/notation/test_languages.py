"""Each reader, in a language other than English."""

import pytest

from tests.notation.saving import EXAMPLES, WAYS_TO_SAVE, decomposed
from wordworm import HouseRules, LiveGame
from wordworm.languages import languages
from wordworm.notation import (
    Illegal,
    LetterLost,
    Unreadable,
    read_position,
    read_record,
    read_tile_set,
    read_word_list,
    standard_tiles,
    write_position,
    write_tile_set,
)
from wordworm.rules import Place, Tile

SPANISH_LIST = "año\nano\ncanción\nPINGÜINO\n2. niño - un chico\n"
POSITION = "tile 0,0 a ñ ó\nworm roja 0,0,0\nplayed añejó\n"
TILES = "ñ a ü\n" + "A B C\n" * 51


def every_way(text):
    """Windows-1252 has no accents that stand apart."""
    ways = {name: save for name, save in WAYS_TO_SAVE.items() if "1252" not in name}
    return [
        *(save(text) for save in WAYS_TO_SAVE.values()),
        *(save(decomposed(text)) for save in ways.values()),
    ]


def test_a_spanish_list_keeps_its_tildes_however_it_was_saved():
    for saved in every_way(SPANISH_LIST):
        assert read_word_list(saved, "es").words == {"AÑO", "ANO", "CANCION", "PINGUINO", "NIÑO"}


def test_a_german_list_keeps_its_umlauts_however_it_was_saved():
    for saved in every_way("word;notes\nschön;nice\nschon;already\nGröße;size\nCafé;\n"):
        found = read_word_list(saved, "de")
        assert (found.words, found.cautions) == ({"SCHÖN", "SCHON", "GRÖSSE", "CAFE"}, ())


def test_a_list_that_is_read_as_english_says_which_letters_it_lost():
    for saved in every_way("café\naño\nano\nniño\n"):
        found = read_word_list(saved)
        assert found.words == {"CAFE", "ANO", "NINO"}
        caution = found.cautions[-1]
        assert "'año'" in caution
        assert "--language es. In all, 2 words" in caution
    assert "--language de" in read_word_list("schon\nschön\n").warnings[0]
    assert read_word_list("café\nnaïve\nœuvre\n").warnings == ()


def test_a_position_keeps_its_languages_letters():
    for saved in every_way(POSITION):
        position = read_position(saved, "es")
        assert (position.board[Place(0, 0)], position.played) == (Tile("A", "Ñ", "O"), {"AÑEJO"})
    assert read_position(write_position(position), "es") == position


def test_a_tile_set_keeps_its_languages_letters():
    for saved in every_way(TILES.replace("ü", "é")):
        assert read_tile_set(saved, "es")[0] == Tile("Ñ", "A", "E")


def test_another_languages_tile_is_refused_or_in_english_warned_of():
    with pytest.raises(Illegal, match="line 1: Ñ is a letter of Español, and not of Deutsch"):
        read_tile_set(TILES, "de")
    with pytest.raises(Unreadable, match="letters from A to Z and Ñ, not 'Ж'"):
        read_position("tile 0,0 A B Ж", "es")
    with pytest.warns(LetterLost, match=r"'ñ' \(line 1\) as N.*--language es"):
        assert read_position(POSITION).board[Place(0, 0)] == Tile("A", "N", "O")


@pytest.mark.parametrize("language", languages())
def test_the_built_in_tiles_read_back(language):
    tiles = standard_tiles(language)
    assert read_tile_set(write_tile_set(tiles).lower(), language) == tiles


@pytest.fixture(scope="module")
def spanish():
    tiles = [Tile("A", "Ñ", "O")] * 52
    live = LiveGame(["Ana", "Beto"], HouseRules(language="es", target=3), seed=1, tiles=tiles)
    while not live.game.finished:
        live.play(live.suggest())
    assert "Ñ" in live.game.words[0].word
    return live


def test_a_record_carries_its_language(spanish):
    assert "\nrule language es\n" in spanish.record()
    for saved in every_way(spanish.record()):
        assert read_record(saved).game == spanish.game


def test_a_record_that_names_no_language_is_english(spanish):
    assert read_record(EXAMPLES / "example.record").setup.rules.language == "en"
    with pytest.raises(Illegal, match=r"does not fit this game's language \(English\)"):
        read_record(spanish.record().replace("rule language es\n", ""))


def test_a_record_in_an_unknown_language_is_refused_at_that_line(spanish):
    with pytest.raises(Illegal, match="The language must be one of en") as caught:
        read_record(spanish.record().replace("language es", "language xx"))
    assert spanish.record().splitlines()[caught.value.line - 1] == "rule language es"


def test_a_records_names_are_not_composed():
    name = decomposed("Toño")
    assert read_record(LiveGame([name]).record()).setup.players[0].name == name
