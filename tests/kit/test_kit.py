import ctypes
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from math import dist

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from tests.cli.command import wordworm
from wordworm.kit import Ink, Paper, make_kit
from wordworm.kit.figures import PITCH, needs_underline
from wordworm.notation import standard_tiles, write_tile_set
from wordworm.rules import Tile

MM = 72 / 25.4
TILE_PAGES = (1, 2, 3)

every_kit = pytest.mark.parametrize(
    ("paper", "ink"), [(Paper.A4, Ink.COLOUR), (Paper.LETTER, Ink.SAVING)]
)


made = cache(make_kit)


def kit(paper, ink):
    return pypdfium2.PdfDocument(made(standard_tiles(), paper, ink))


def text_of(page):
    return page.get_textpage().get_text_range()


def fragments_on(page):
    """Each fragment, by its centre in millimetres."""
    texts = page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage())
    boxes = ((text.extract().strip(), text.get_bounds()) for text in texts)
    return {
        ((left + right) / 2 / MM, (low + high) / 2 / MM): text
        for text, (left, low, right, high) in boxes
        if len(text) <= 3 and text.isalpha() and text.isupper()
    }


def outlines_on(page):
    """The corners, in millimetres, of each twelve-sided line to cut along."""
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]):
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
        if pdfium.FPDFPath_CountSegments(path) == 13 and stroke.value and not fill.value:
            corners = []
            for at in range(13):
                x, y = ctypes.c_float(), ctypes.c_float()
                pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, at), x, y)
                corners.append(tuple(v / MM for v in path.get_matrix().on_point(x.value, y.value)))
            if dist(corners[0], corners[-1]) < 0.01:
                yield corners[:12]


def middle(corners):
    return tuple(sum(axis) / len(corners) for axis in zip(*corners, strict=True))


def printed_tiles(document):
    """What is inside each outline, read as a tile: right, bottom left, top left."""
    for number in TILE_PAGES:
        fragments = fragments_on(document[number])
        for outline in outlines_on(document[number]):
            inside = [at for at in fragments if dist(at, middle(outline)) < PITCH / 2]
            *left, right = sorted(inside)
            yield Tile(*(fragments[at] for at in (right, *sorted(left, key=lambda at: at[1]))))


@every_kit
def test_all_156_fragments_are_printed_each_on_its_own_tile_and_never_mirrored(paper, ink):
    document = kit(paper, ink)
    assert sum(len(fragments_on(document[number])) for number in TILE_PAGES) == 156
    assert Counter(printed_tiles(document)) == Counter(standard_tiles())


@every_kit
def test_the_printed_outline_tiles_the_plane(paper, ink):
    """Each side is another's, walked backwards and moved by one step of the lattice of places."""
    outlines = [each for number in TILE_PAGES for each in outlines_on(kit(paper, ink)[number])]
    assert len(outlines) == 52
    rise = PITCH * 3**0.5 / 2
    steps = [(PITCH, 0), (PITCH / 2, rise), (-PITCH / 2, rise)]
    steps += [(-x, -y) for x, y in steps]
    for outline in outlines:
        sides = list(pairwise([*outline, outline[0]]))
        for start, end in sides:
            partners = [
                (x, y)
                for x, y in steps
                for a, b in sides
                if dist(end, (a[0] + x, a[1] + y)) + dist(start, (b[0] + x, b[1] + y)) < 0.02
            ]
            assert len(partners) == 1
        # One tile's area for each place of the lattice, so that there is no overlap either.
        area = abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides)) / 2
        assert area == pytest.approx(PITCH * rise, rel=1e-3)


@every_kit
def test_it_is_all_vectors_inside_the_margins_of_its_paper(paper, ink):
    size = (210, 297) if paper == Paper.A4 else (215.9, 279.4)
    for page in kit(paper, ink):
        assert [length / MM for length in page.get_size()] == pytest.approx(size, abs=0.1)
        for thing in page.get_objects():
            assert thing.type in (pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_TEXT)
            left, low, right, high = (length / MM for length in thing.get_bounds())
            assert min(left, low, size[0] - right, size[1] - high) > 10


def test_saving_ink_is_grey_and_nearly_all_paper():
    for page in kit(Paper.LETTER, Ink.SAVING):
        picture = page.render(scale=2).to_pil().convert("RGB")
        red, green, blue = (band.tobytes() for band in picture.split())
        assert red == green == blue
        assert sum(red) / len(red) > 0.9 * 255


def test_there_are_six_worms_with_scoreboards_and_three_markers_each():
    text = " ".join(text_of(kit(Paper.A4, Ink.COLOUR)[number]) for number in (4, 5))
    assert Counter(re.findall(r"Worm ([1-6])", text)) == dict.fromkeys("123456", 4)
    assert text.count("900") == 6


def test_the_hive_diagram_has_52_tiles():
    assert len(list(outlines_on(kit(Paper.A4, Ink.COLOUR)[6]))) == 52


def test_only_what_could_be_misread_when_turned_is_underlined():
    assert all(map(needs_underline, ["N", "Z", "M", "W", "C", "U", "IS", "SH", "NO"]))
    assert not any(map(needs_underline, ["IN", "ON", "O", "S", "E", "QU", "ING"]))


def test_the_command_prints_other_tiles(tmp_path):
    tiles = [Tile("ING", "WWW", chr(ord("A") + at % 26)) for at in range(52)]
    (tmp_path / "tiles.txt").write_text(write_tile_set(tiles))
    output = tmp_path / "my kit.pdf"
    ran = wordworm(
        "kit", "--output", output, "--tiles", tmp_path / "tiles.txt", "--paper", "Letter"
    )
    assert (ran.status, ran.err) == (0, "")
    assert Counter(printed_tiles(pypdfium2.PdfDocument(output))) == Counter(tiles)


@pytest.mark.parametrize("options", [["--paper", "a3"], ["--output", "no/such/folder.pdf"]])
def test_a_bad_option_is_one_line(options):
    ran = wordworm("kit", *options)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert options[1] in ran.err.replace("\\", "/")


def test_the_site_serves_it(server):
    download = server.http.get("/api/kit.pdf?paper=letter&ink=saving")
    assert download.headers["content-type"] == "application/pdf"
    assert download.content == make_kit(standard_tiles(), Paper.LETTER, Ink.SAVING)
    assert server.http.get("/api/kit.pdf?paper=a3").status_code == 422
