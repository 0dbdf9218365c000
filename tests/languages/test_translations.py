"""Every sentence in the source is in every language. `python -m tools.messages` adds new ones."""

from itertools import combinations

import pytest

from tests.made_up_language import extracted
from tools.messages import po_files
from wordworm.languages import languages
from wordworm.rules import ENGLISH


def test_every_template_is_a_literal_whose_placeholders_are_filled():
    _, faults = extracted()
    assert faults == []


@pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])
def test_every_sentence_has_a_sound_translation(code):
    sentences, _ = extracted()
    assert list(po_files.shortcomings(po_files.read(languages()[code]), sentences)) == []


def test_no_language_has_another_s_sentences():
    def sentences(code):
        said = (entry.string for entry in po_files.read(languages()[code]) if entry.id)
        return {text for text in said if isinstance(text, str) and len(text.split()) > 6}

    catalogues = [sentences(code) for code in languages() if code != ENGLISH]
    assert all(catalogues)
    assert [one & other for one, other in combinations(catalogues, 2) if one & other] == []
