"""What each player gets: a scoreboard, its three markers and a worm."""

from reportlab.lib.colors import HexColor, Whiter

from wordworm.drawing import palette
from wordworm.kit.figures import draw_worm
from wordworm.kit.sheet import GREY, WHITE, Sheet
from wordworm.rules.messages import Message, in_context, message
from wordworm.rules.setup import MOST_PLAYERS

_A_PAGE = 3
_TOP, _STEP = 23, 76
_BOARD = (144, 72)
_SPOT = 6.4
"""The radius of a number on a track."""
_TRACKS = (
    (in_context("a scoreboard's track", "Hundreds"), 100),
    (in_context("a scoreboard's track", "Tens"), 10),
    (in_context("a scoreboard's track", "Ones"), 1),
)
_COLOURS = (
    in_context("a worm's colour", "Red"),
    in_context("a worm's colour", "Blue"),
    in_context("a worm's colour", "Green"),
    in_context("a worm's colour", "Purple"),
    in_context("a worm's colour", "Orange"),
    in_context("a worm's colour", "Teal"),
)

_ADVICE = message(
    "Cut out each scoreboard, its three markers and its worm. The worm comes two ways: flat, or"
    " to fold at the dotted line and stand up, which leaves the letter under it in view."
)


def draw_pieces(sheet: Sheet) -> None:
    for first in range(0, MOST_PLAYERS, _A_PAGE):
        title = message("Worms {first} to {last}", first=first + 1, last=first + _A_PAGE)
        with sheet.page(title):
            sheet.heading(title, _ADVICE, _TOP - 1)
            for row in range(_A_PAGE):
                with sheet.moved((0, _TOP + row * _STEP)):
                    _draw_scoreboard(sheet, first + row)
                with sheet.moved((_BOARD[0] + 5, _TOP + row * _STEP)):
                    _draw_worms(sheet, first + row)
                    _draw_markers(sheet, first + row)


def _draw_scoreboard(sheet: Sheet, seat: int) -> None:
    colour = sheet.strong(palette.WORMS[seat])
    sheet.box((0, 0), _BOARD, 4, _wash(sheet, seat), sheet.ink)
    draw_worm(sheet, (11, 8.5), 7, seat, numbered=False)
    title = _worm(seat)
    if sheet.in_colour:
        title = message("{worm} · {colour}", worm=title, colour=_COLOURS[seat])
    sheet.text((20, 8.5), title, 6, colour, left=True, room=60)
    name = message("Name")
    sheet.text((82, 9.5), name, 3.2, bold=False, left=True)
    sheet.line([(84 + sheet.text_width(name, 3.2, bold=False), 11), (139, 11)], sheet.ink, 0.2)
    for row, (label, worth) in enumerate(_TRACKS):
        y = 26.5 + 18 * row
        sheet.text((5, y - _SPOT - 2.3), label, 3, colour, left=True)
        for digit in range(10):
            x = 11.25 + 13.5 * digit
            sheet.circle((x, y), _SPOT, WHITE, colour)
            sheet.text((x, y), str(digit * worth), 4.8)


def _draw_worms(sheet: Sheet, seat: int) -> None:
    sheet.box((0, 0), (21, 46), 2, _wash(sheet, seat), sheet.ink)
    sheet.line([(0, 23), (21, 23)], sheet.ink if sheet.in_colour else GREY, 0.3, (0.1, 1.2))
    for y, degrees in ((11, 180), (35, 0)):
        with sheet.moved((10.5, y), degrees=degrees):
            draw_worm(sheet, (0, 0), 10.5, seat)
    sheet.circle((10.5, 60.5), 11, _wash(sheet, seat), sheet.ink)
    draw_worm(sheet, (10.5, 60.5), 10.5, seat)


def _draw_markers(sheet: Sheet, seat: int) -> None:
    colour = palette.WORMS[seat]
    for row, (_, worth) in enumerate(_TRACKS):
        at = 32, _SPOT + 16.6 * row
        sheet.circle(at, _SPOT, sheet.pale(colour), sheet.ink)
        letters = WHITE if sheet.in_colour else sheet.ink
        sheet.text((at[0], at[1] - 1.3), _worm(seat), 2.9, letters, room=11.4)
        sheet.text((at[0], at[1] + 2), f"\N{MULTIPLICATION SIGN} {worth}", 2.9, letters, bold=False)


def _worm(seat: int) -> Message:
    # Translators: it is printed on a marker 13 mm across.
    return message("Worm {number}", number=seat + 1)


def _wash(sheet: Sheet, seat: int) -> str:
    pale = Whiter(HexColor(palette.WORMS[seat]), 0.12)
    return sheet.pale(f"#{pale.int_rgb():06x}")
