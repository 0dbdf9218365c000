"""The kit in each language: its own tiles and example, and text that fits its pages."""

import ctypes
from collections import Counter
from itertools import combinations

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from reportlab.pdfbase.ttfonts import TTFontFile

from tests.kit.test_kit import MM, TILE_PAGES, printed_tiles, text_of
from tests.made_up_language import CODE, made_up
from tools.messages import po_files
from wordworm.coaching.practice import Attempt, judge
from wordworm.kit import example, make_kit, wording
from wordworm.kit.sheet import fonts_for
from wordworm.languages import languages
from wordworm.languages.catalogue_file import forms_of
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import Position
from wordworm.rules.messages import Message

every_language = pytest.mark.parametrize("code", languages())

# In millimetres. The first is nearly 8 points, and only the labels of the markers may be less.
SMALLEST_TO_READ, SMALLEST_LABEL = 2.75, 1.6
PIECE_PAGES = (4, 5)


def misfits(document):
    """Lines that are too small, that leave the margins, or that lie on each other."""
    for number, page in enumerate(document):
        width, height = page.get_size()
        texts = page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage())
        lines = [(text.extract(), text.get_bounds(), size_of(text)) for text in texts]
        for text, (left, low, right, high), size in lines:
            if min(left, low, width - right, height - high) < 10 * MM:
                yield f"{text} is in the margin"
            smallest = SMALLEST_LABEL if number in PIECE_PAGES else SMALLEST_TO_READ
            if size < smallest and not text.strip().isdigit():
                yield f"{text} is {size:.2f} mm"
        for (one, box, _), (other, its_box, _) in combinations(lines, 2):
            shared = (
                min(box[at + 2], its_box[at + 2]) - max(box[at], its_box[at]) for at in (0, 1)
            )
            if min(shared) > 0.4 * MM:
                yield f"{one} lies on {other}"


def size_of(text):
    size, matrix = ctypes.c_float(), text.get_matrix()
    pdfium.FPDFTextObj_GetFontSize(text, size)
    return size.value * abs(complex(matrix.a, matrix.b)) / MM


@every_language
def test_a_language_has_its_own_tiles_and_its_text_fits(code):
    document = pypdfium2.PdfDocument(make_kit(standard_tiles(code), language=code))
    assert Counter(printed_tiles(document)) == Counter(standard_tiles(code))
    assert list(misfits(document)) == []


@every_language
def test_the_fonts_have_every_letter_and_mark(code):
    language = languages()[code]
    needed = set(language.alphabet.letters)
    if language.catalogue_file.exists():
        for entry in po_files.read(language):
            if any(file.startswith("kit/") for file, _ in entry.locations):
                needed.update(*forms_of(entry.string))
    for file in fonts_for(language):
        lacking = needed - set(map(chr, TTFontFile(str(file)).charToGlyph))
        assert lacking <= {"\N{NARROW NO-BREAK SPACE}"}


@every_language
def test_the_example_on_the_page_of_rules_is_true(code):
    shown, lexicon = example.Example.of(languages()[code]), Lexicon.builtin(code)
    position = Position(shown.board, (example.WORM,))
    good, bad = (
        Attempt(word="".join(shown.along(path)), path=path)
        for path in (example.PATH, example.PATH_FROM_TOO_FAR)
    )
    said = shown.caption.parameters
    assert judge(position, good, lexicon, language=code).score == said["points"]
    assert judge(position, bad, lexicon, language=code).reason == "bad_start"
    assert lexicon.entry(said["word"])


def test_the_site_prints_a_fifth_language_of_long_words(polyglot):
    download = polyglot.http.get(f"/api/kit.pdf?language={CODE}")
    document = pypdfium2.PdfDocument(download.content)
    assert made_up("Which words count") in text_of(document[0])
    assert made_up("Glue this page") in text_of(document[TILE_PAGES[0]])
    assert list(misfits(document)) == []
    assert polyglot.http.get("/api/kit.pdf?language=tlh").json()["code"] == "bad_language"


def test_text_that_is_far_too_long_is_noticed(monkeypatch):
    monkeypatch.setattr(wording, "HIVE_TRACK", Message("Honeycomb. " * 400))
    found = " ".join(misfits(pypdfium2.PdfDocument(make_kit(standard_tiles()))))
    assert " mm" in found
