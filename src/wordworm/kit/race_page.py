"""The lap race: its rule, the track with every cell's step, and flags and arrows to cut out."""

from itertools import product

from wordworm.drawing import course, palette, plane
from wordworm.kit import wording
from wordworm.kit.figures import draw_hive, fitted, to_scale
from wordworm.kit.sheet import GREY, WHITE, WIDTH, Sheet, largest_size
from wordworm.rules.messages import message
from wordworm.rules.pieces.track import LAP, STEPS

_TRACK_TOP, _TRACK_HEIGHT = 38, 165
_NOTE_TOP, _PIECES_TOP = 207, 228
_PIECE, _PIECES = 20, 9
_SQUARE = 4


def draw_lap_race(sheet: Sheet) -> None:
    title = message("The lap race")
    with sheet.page(title):
        sheet.heading(title, wording.LAP_RACE, _TRACK_TOP - 3)
        with sheet.moved(*fitted(STEPS, (0, _TRACK_TOP), (WIDTH, _TRACK_HEIGHT))):
            _draw_track(sheet)

        def fits(size: float) -> bool:
            return _NOTE_TOP + sheet.paragraph_height(WIDTH, wording.RACE_TRACK, size) < _PIECES_TOP

        sheet.paragraph((0, _NOTE_TOP), WIDTH, wording.RACE_TRACK, largest_size(3.6, fits))
        for number in range(_PIECES):
            with sheet.moved((number * (WIDTH - _PIECE) / (_PIECES - 1), _PIECES_TOP)):
                sheet.box((0, 0), (_PIECE, _PIECE), 2, WHITE, sheet.ink)
                (_draw_flag if number < 2 else _draw_signpost)(sheet)


def _draw_track(sheet: Sheet) -> None:
    draw_hive(sheet)
    for cell, step in STEPS.items():
        sheet.text(to_scale([plane.centre(cell)])[0], str(step), 10, bold=False)
    for cell, heading in course.arrows():
        with sheet.moved(to_scale([plane.centre(cell)])[0], degrees=heading):
            _draw_arrow(sheet)
    for colour, width, dashes in ((sheet.ink, 6, ()), (WHITE, 3, (0.1, 4.9))):
        for side in course.finish_line(LAP):
            sheet.line(to_scale(side), colour, width, dashes)


def _draw_arrow(sheet: Sheet) -> None:
    for stroke in ([(-7, 0), (7, 0)], [(1.5, -4.5), (7, 0), (1.5, 4.5)]):
        sheet.line(stroke, sheet.strong(palette.WORMS[0]), 2.2)


def _draw_signpost(sheet: Sheet) -> None:
    with sheet.moved((_PIECE / 2, _PIECE / 2)):
        _draw_arrow(sheet)


def _draw_flag(sheet: Sheet) -> None:
    for row, column in product(range(4), repeat=2):
        at = 2 + _SQUARE * column, 2 + _SQUARE * row
        dark = (row + column) % 2 == 0
        sheet.box(at, (_SQUARE, _SQUARE), 0, sheet.ink if dark else WHITE, GREY)
