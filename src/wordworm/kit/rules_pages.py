"""The page of rules, and the hive track with the other ways to play."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from wordworm.drawing import palette, plane
from wordworm.drawing.plane import Point
from wordworm.kit import wording
from wordworm.kit.example import PATH, WORM, Example
from wordworm.kit.figures import draw_blank, draw_hive, draw_letters, draw_worm, fitted, to_scale
from wordworm.kit.sheet import HEIGHT, WHITE, WIDTH, Sheet, largest_size
from wordworm.rules import Board, Cell, Layout, Place
from wordworm.rules.messages import message
from wordworm.rules.pieces.layouts import FIRST_PLACES

_GUTTER = 8
_COLUMN = (WIDTH - _GUTTER) / 2
_RIGHT = _COLUMN + _GUTTER
_BOTTOM = HEIGHT - 1
_SIZE = 3.8
_HEADING, _AFTER_PARAGRAPH, _AFTER_SECTION = 1.7, 0.47, 0.8
"""In sizes of the type."""


def draw_rules(sheet: Sheet) -> None:
    example = Example.of(sheet.language)
    left, right = wording.before_the_example(sheet.language.alphabet), wording.AFTER_THE_EXAMPLE
    top, under_picture = 32, 97

    def fits(size: float) -> bool:
        under_caption = under_picture + sheet.paragraph_height(_COLUMN, example.caption, size) + 4
        ends = top + _height(sheet, left, size), under_caption + _height(sheet, right, size)
        return max(ends) < _BOTTOM

    size = largest_size(_SIZE, fits)
    with sheet.page(message("How to play")):
        draw_worm(sheet, (12, 12), 14, 0, numbered=False)
        sheet.text((29, 9), "Word Worm", 16, left=True)
        sheet.text((29.5, 20.5), wording.TAGLINE, 4.2, bold=False, left=True, room=WIDTH - 29.5)
        _draw_sections(sheet, (0, top), left, size)
        _draw_example(sheet, (_RIGHT, top), example.board)
        below = sheet.paragraph((_RIGHT, under_picture), _COLUMN, example.caption, size)
        _draw_sections(sheet, (_RIGHT, below + 4), right, size)


def draw_hive_track(sheet: Sheet) -> None:
    places = FIRST_PLACES[Layout.HIVE]
    title, under_track = message("The hive track"), 203
    columns = {0: wording.GENTLER, _RIGHT: wording.KEENER}

    def fits(size: float) -> bool:
        return all(under_track + _height(sheet, each, size) < _BOTTOM for each in columns.values())

    with sheet.page(title):
        sheet.heading(title, wording.HIVE_TRACK, 29)
        origin, scale = fitted(_cells(places), (0, 29), (WIDTH, 168))
        with sheet.moved(origin, scale):
            draw_hive(sheet)
            for number, middle in enumerate(to_scale(map(plane.middle, places)), 1):
                sheet.circle(middle, 8.5, WHITE)
                sheet.text(middle, str(number), 10)
        for x, sections in columns.items():
            _draw_sections(sheet, (x, under_track), sections, largest_size(_SIZE, fits))


def _draw_sections(sheet: Sheet, at: Point, sections: wording.Sections, size: float) -> None:
    x, y = at
    colour = sheet.strong(palette.WORMS[0])
    for title, paragraphs in sections.items():
        sheet.text((x, y + 0.66 * size), title, 1.42 * size, colour, left=True, room=_COLUMN)
        y += _HEADING * size
        for paragraph in paragraphs:
            y = sheet.paragraph((x, y), _COLUMN, paragraph, size) + _AFTER_PARAGRAPH * size
        y += _AFTER_SECTION * size


def _height(sheet: Sheet, sections: wording.Sections, size: float) -> float:
    return len(sections) * (_HEADING + _AFTER_SECTION) * size + sum(
        sheet.paragraph_height(_COLUMN, paragraph, size) + _AFTER_PARAGRAPH * size
        for paragraphs in sections.values()
        for paragraph in paragraphs
    )


def _draw_example(sheet: Sheet, at: Point, board: Board) -> None:
    colour = sheet.strong(palette.WORMS[0])
    worm, *path = to_scale(map(plane.centre, (WORM, *PATH)))
    with sheet.moved(*fitted([*board.cells, WORM], at, (_COLUMN, 61))):
        for tint, (place, tile) in zip((0, 2, 3), board.items(), strict=True):
            draw_blank(sheet, place, palette.TINTS[tint], 0.5)
            draw_letters(sheet, place, tile)
        for start, end in pairwise(path):
            heading = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            with sheet.moved(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), 1, heading):
                sheet.circle((0, 0), 3.9, colour, WHITE, 0.6)
                sheet.line([(-0.8, -1.7), (1.1, 0), (-0.8, 1.7)], WHITE, 1)
        draw_worm(sheet, worm, 12.5, 0)


def _cells(places: Sequence[Place]) -> list[Cell]:
    return [cell for place in places for cell in place.cells]
