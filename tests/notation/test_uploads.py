import io
import zipfile
from itertools import islice, product

import openpyxl
import pytest

from wordworm.notation import Ambiguous, Unreadable, standard_tiles
from wordworm.notation.own_tiles import read_own_tiles
from wordworm.notation.word_lists.own_words import read_own_words
from wordworm.rules import HouseRules


def read(data, every_word=False, **rules):
    data = data.encode() if isinstance(data, str) else data
    return read_own_words(data, HouseRules(**rules), every_word)


def left_out(reading):
    return [(each.line, each.text, each.reason) for each in reading.left_out]


def workbook(*sheets, active=0, cells=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        for row in rows:
            sheet.append(row)
        for cell in cells:
            sheet[cell] = "x"
    book.active = active
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_all_that_is_left_out_is_listed_with_its_line_and_reason():
    lines = [
        "Week 3",
        "dog",
        "# easy",
        "cat (a pet)",
        "Dog",
        "ice cream",
        "don't",
        "shit",
        "a" * 31,
    ]
    reading = read("\n".join([*lines, "recieve", "Total: 9"]), offensive=False)
    assert (reading.words, reading.unknown) == (("DOG", "CAT", "RECIEVE"), ("RECIEVE",))
    assert left_out(reading) == [
        (1, "Week 3", "heading"),
        (3, "# easy", "comment"),
        (4, "(a pet)", "note"),
        (5, "DOG", "repeat"),
        (6, "ice cream", "phrase"),
        (7, "don't", "not_letters"),
        (8, "SHIT", "offensive"),
        (9, "A" * 31, "too_long"),
        (11, "Total: 9", "total"),
    ]
    assert read("shit").words == ("SHIT",)


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "cat dog hen pig", "CAT DOG HEN PIG"),
        ("en", "Nana, Bobo", "NANA BOBO"),
        ("en", "WORD\nWORK", "WORD WORK"),
        ("en", "Words\ncat\ndog", "CAT DOG"),
        ("es", "Semana 3\nel niño\nla canción", "NIÑO CANCION"),
        ("es", "Palabra;Significado\nsol;estrella\naño;doce meses", "SOL AÑO"),
        ("fr", "Mots\nl\u2019école\nle cœur\nles\nun œuf", "ECOLE COEUR LES OEUF"),
        ("de", "LERNWÖRTER\n1. der Bär\n2. die Größe\n3. das", "BÄR GRÖSSE DAS"),
        ("de", "der Hund, die\xa0Katze, das Haus", "HUND KATZE HAUS"),
    ],
)
def test_a_teachers_list_gives_its_words_in_order(language, text, words):
    assert read(text, language=language).words == tuple(words.split())


def test_a_grid_is_refused_until_every_word_is_asked_for():
    grid = "1. cat\tdog\n2. hen\tx-ray\n3. pig\tcow"
    with pytest.raises(Ambiguous):
        read(grid)
    reading = read(grid, every_word=True)
    assert reading.words == ("CAT", "DOG", "HEN", "PIG", "COW")
    assert left_out(reading) == [(2, "x-ray", "not_letters")]


def test_a_letter_that_english_lacks_is_a_caution():
    (caution,) = read("año\nsol").cautions
    assert "Ñ was read as N" in str(caution)
    assert not read("año\nsol", language="es").cautions


def test_a_workbook_gives_its_open_sheet_and_says_so():
    rows = [["Our spellings"], [], ["No", "Word", "Meaning"], [1, "café", "a place,\nto sit"]]
    # Excel stores a typed "true" as a boolean.
    reading = read(workbook([["old"]], [*rows, [2, True, "not false"]], active=1))
    assert reading.words == ("CAFE", "TRUE")
    assert "Only the sheet 'Week 2' was read." in str(*reading.cautions)
    with pytest.raises(Ambiguous, match="Only the sheet 'Week 1' was read"):
        read(workbook([["cat", "dog"], ["hen", "pig"]], rows))
    assert read(reading.text).words == reading.words
    assert read(workbook([], [["cat"], ["dog"]])).words == ("CAT", "DOG")


def test_a_workbook_of_tiles_reads_as_they_are():
    rows = [["Tile", "First", "Second", "Third"]]
    rows += [[number, *tile] for number, tile in enumerate(standard_tiles("de"), 1)]
    reading = read_own_tiles(workbook(rows), "de")
    assert reading.tiles == standard_tiles("de")
    assert "whatever its header says" in str(*reading.cautions)
    assert not read_own_tiles(workbook(rows[1:]), "de").cautions


def many(count):
    return "\n".join(map("".join, islice(product("bdgz", repeat=5), count)))


def test_the_most_words_are_read():
    assert len(read(many(200)).words) == 200


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: many(201), "201 words, and the most is 200"),
        (lambda: "cat\n" * 1001, "1,000 lines"),
        (lambda: "cat " * 25_001, "100,000 characters"),
        (lambda: zipped(bomb=" " * 5_000_000), "workbook is too large"),
        (lambda: workbook([], cells=["A1048576"]), "workbook is too large"),
        (lambda: workbook([], cells=[f"XFD{n}" for n in range(1, 20)]), "workbook is too large"),
        (lambda: zipped(document="cat"), "can't be read"),
        (lambda: workbook([["cat"]])[:500], "can't be read"),
        (lambda: b"%PDF-1.7", "PDF"),
    ],
)
def test_what_is_past_a_limit_or_no_list_is_refused_with_the_cause(make, cause):
    with pytest.raises(Unreadable, match=cause):
        read(make())
