"""The things that the kit draws on several pages: a tile, the hive and a worm."""

from collections.abc import Iterable
from math import cos, radians, sin

from wordworm.drawing import palette, plane
from wordworm.drawing.plane import Point
from wordworm.kit.sheet import GREY, WHITE, Sheet
from wordworm.rules import Cell, Place, Tile, readings
from wordworm.rules.pieces.track import HIVE

PITCH = 45
"""Millimetres from a place to the next, which makes a cell 26 mm across its flats."""

_LETTER_SIZE = 13.5
_WIDEST_FRAGMENT = 18
_LOOKS_LIKE_ANOTHER = frozenset("NZMWCU")
_UPSIDE_DOWN = dict(zip("HINOSXZMW", "HINOSXZWM", strict=True))


def to_scale(points: Iterable[Point]) -> list[Point]:
    return [(PITCH * x, PITCH * y) for x, y in points]


def fitted(cells: Iterable[Cell], at: Point, size: Point) -> tuple[Point, float]:
    """The origin and scale that centre these cells in a box."""
    left, top, width, height = (PITCH * length for length in plane.bounds(cells))
    scale = min(size[0] / width, size[1] / height)
    x, y = at[0] + size[0] / 2, at[1] + size[1] / 2
    return (x - scale * (left + width / 2), y - scale * (top + height / 2)), scale


def needs_underline(fragment: str) -> bool:
    """Whether, once turned, it would pass for something that it may not be read as."""
    if set(fragment) <= _UPSIDE_DOWN.keys():
        turned = "".join(_UPSIDE_DOWN[letter] for letter in reversed(fragment))
        if turned not in readings(fragment):
            return True
    return fragment in _LOOKS_LIKE_ANOTHER


def draw_blank(sheet: Sheet, place: Place, tint: str, edge: float = 0.35) -> None:
    sheet.polygon(to_scale(plane.outline(place)), sheet.pale(tint))
    for seam in plane.seams(place):
        sheet.line(to_scale(seam), WHITE if sheet.in_colour else GREY, edge, _seam_dashes(sheet))
    sheet.polygon(to_scale(plane.outline(place)), None, sheet.ink, edge)


def draw_hive(sheet: Sheet) -> None:
    for place in HIVE:
        # Of any three tiles that touch each other, no two get the same tint.
        draw_blank(sheet, place, palette.TINTS[(0, 1, 5)[(place.q - place.r) % 3]], 1)


def draw_letters(sheet: Sheet, place: Place, tile: Tile) -> None:
    for (x, y), fragment in zip(to_scale(map(plane.centre, place.cells)), tile, strict=True):
        size = min(_LETTER_SIZE, _WIDEST_FRAGMENT / sheet.text_width(fragment, 1))
        if len(readings(fragment)) > 1:
            size *= 0.85
            for degrees in (0, 180):
                _draw_turning_arrow(sheet, (x, y), degrees)
        sheet.text((x, y), fragment, size)
        if needs_underline(fragment):
            half, below = sheet.text_width(fragment, size) / 2 - 0.8, y + 0.53 * size
            sheet.line([(x - half, below), (x + half, below)], sheet.ink, 0.9)


def draw_worm(sheet: Sheet, at: Point, radius: float, seat: int, *, numbered: bool = True) -> None:
    """A worm curled around its number, as large as a circle of this radius."""
    colour = sheet.strong(palette.WORMS[seat])
    skin, face = sheet.pale(colour), WHITE if sheet.in_colour else colour
    with sheet.moved(at, radius / 50):
        for step, degrees in enumerate((34, 50, *range(68, 290, 21))):
            size = min(9.5, 6 + 1.2 * step)
            sheet.circle(_around((0, 2), 31, degrees), size, skin, face, 1)
        sheet.circle((21, -22), 15, skin, face, 1)
        for x in (15, 28):
            sheet.circle((x, -31), 6.5, WHITE, colour, 1.2)
            sheet.circle((x + 0.5, -30), 3, sheet.ink)
        sheet.line([_around((21.5, -23), 8, turn) for turn in range(40, 141, 10)], face, 2)
        if numbered:
            sheet.text((-2, 4), str(seat + 1), 38, colour)


def _draw_turning_arrow(sheet: Sheet, at: Point, degrees: int) -> None:
    with sheet.moved(at, degrees=degrees):
        arc = [_around((0, 0), 9.8, turn) for turn in range(235, 301, 5)]
        sheet.line(arc, sheet.ink, 0.45)
        barbs = [_around((0, 0), 9.8 + out, 292) for out in (-1.1, 1.1)]
        sheet.line([barbs[0], arc[-1], barbs[1]], sheet.ink, 0.45)


def _seam_dashes(sheet: Sheet) -> tuple[float, ...]:
    """With no colour, a solid seam would be taken for a line to cut."""
    return () if sheet.in_colour else (0.1, 1.4)


def _around(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))
