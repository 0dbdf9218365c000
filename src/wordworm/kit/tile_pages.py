"""The tiles, printed as they fit together, so that one cut serves two of them."""

from collections.abc import Sequence

from wordworm.drawing import palette, plane
from wordworm.kit.figures import PITCH, draw_blank, draw_letters
from wordworm.kit.sheet import HEIGHT, WIDTH, Sheet
from wordworm.rules import Place, Tile
from wordworm.rules.messages import message

_ROWS = ((0, 1, 2, 3), (0, 1, 2), (-1, 0, 1, 2), (-1, 0, 1), (-2, -1, 0, 1))
_PLACES = [Place(q, r) for r, row in enumerate(_ROWS) for q in row]
_TOP = 26
_RULER = 50

_ADVICE = message(
    "Glue this page to card, and cut along the <b>dark</b> lines only: a tile is three cells in"
    " one piece. A bar shows which way up a letter goes. Arrows mark those that may"
    " also be read upside down."
)


def draw_tiles(sheet: Sheet, tiles: Sequence[Tile]) -> None:
    left, top, width, _ = plane.bounds(cell for place in _PLACES for cell in place.cells)
    origin = (WIDTH - PITCH * width) / 2 - PITCH * left, _TOP - PITCH * top
    for first in range(0, len(tiles), len(_PLACES)):
        laid = list(zip(_PLACES, tiles[first:], strict=False))
        title = message("Tiles {first} to {last}", first=first + 1, last=first + len(laid))
        with sheet.page(title):
            sheet.heading(title, _ADVICE, _TOP - 1)
            with sheet.moved(origin):
                for place, tile in laid:
                    draw_blank(sheet, place, palette.tint(tile))
                    draw_letters(sheet, place, tile)
            _draw_ruler(sheet, HEIGHT - 12)


def _draw_ruler(sheet: Sheet, y: float) -> None:
    """Tiles from pages printed at two sizes would not fit each other."""
    sheet.line([(0, y), (_RULER, y)], sheet.ink, 0.25)
    for x in range(0, _RULER + 1, 10):
        sheet.line([(x, y - 1.2), (x, y + 1.2)], sheet.ink, 0.25)
    advice = message(
        "Print every page at actual size, and this line is {length} mm long.", length=_RULER
    )
    sheet.text((_RULER + 4, y), advice, 3.2, bold=False, left=True, room=WIDTH - _RULER - 4)
