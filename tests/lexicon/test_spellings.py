from dataclasses import replace

import pytest

from wordworm.languages import language_named
from wordworm.lexicon import spellings
from wordworm.lexicon.spellings import spelling_of, write_spellings

WRITTEN = ["ab", "Haus", "hausen", "Hauses", "Straße", "Straßen", "Strass", "Öl", "ölig", "Zoo"]


@pytest.fixture
def german(tmp_path, monkeypatch):
    language = replace(language_named("de"), folder=tmp_path)
    monkeypatch.setattr(spellings, "language_named", {"de": language}.get)
    return language


@pytest.mark.parametrize("written", [WRITTEN, ["ab"], ["Ab"], ["cœur", "cœurs", "coexister"]])
def test_every_word_is_read_back_as_it_was_written(german, written):
    (german.folder / "spellings.txt").write_bytes(write_spellings(written, german.alphabet))
    assert [spelling_of(german.alphabet.fold(word), "de") for word in written] == written


def test_a_word_that_begins_like_the_one_before_needs_no_line(german):
    assert write_spellings(["Straßen", "ab", "Straße"], german.alphabet) == "Straße\n".encode()


def test_without_the_file_words_are_in_lower_case(german):
    assert spelling_of("HAUS", "de") == "haus"
