"""Every sentence in the source is in every language. `python -m tools.messages` adds new ones."""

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
