"""The board in characters. Colour helps, but everything can be read without it."""

from collections.abc import Collection, Iterator

from rich.text import Text

from wordworm.drawing import course, palette
from wordworm.rules import Board, Cell, Phase, Place, Position, Tile
from wordworm.rules.pieces.track import line_before
from wordworm.terminal.canvas import Canvas, span
from wordworm.terminal.labels import CELL_LETTERS, Labels

WORM_MARKS = "@#$%&*"
"""For each seat. Digits would be taken for the numbers of tiles."""

# The terminal's own colours, which suit its background, whether dark or light.
_LETTERS, _WAX, _NUMBER, _EMPTY, _LIT = "bold", "yellow", "dim", "cyan", "bold reverse"
_ARROWS = ">v<^"
_OVERLAP = 12
"""The columns that one strip of a wide board shares with the next."""


def worm_style(seat: int) -> str:
    return f"bold #ffffff on {palette.WORMS[seat]}"


def draw_board(
    position: Position,
    phase: Phase,
    width: int,
    lit: Collection[Cell] = (),
    finish: int | None = None,
) -> list[Text]:
    """With narrower cells if need be, and then in strips.

    `lit` is the path of a word, and `finish` the step at which a race ends.
    """
    longest = max(len(fragment) for tile in position.board.values() for fragment in tile)
    for inside in range(3, max(2, longest) - 1, -1):
        canvas = _Canvas(inside)
        canvas.paint_tiles(position.board, lit)
        if finish is not None:
            canvas.paint_course(finish)
        # A racer's worm starts on a letter, so no empty place is of use.
        canvas.paint_marks(position, phase if finish is None else Phase.TILE_STEP)
        if len(canvas.columns) <= width:
            break
    return list(canvas.lines(max(width, 2 * _OVERLAP)))


def draw_tile(tile: Tile) -> list[Text]:
    canvas = _Canvas(3)
    canvas.paint_tiles(Board({Place(0, 0): tile}))
    return list(canvas.lines(2 * _OVERLAP))


class _Canvas(Canvas):
    def paint_tiles(self, board: Board, lit: Collection[Cell] = ()) -> None:
        for cell in board.cells:
            self.paint_cell(cell, board.fragment(cell), _LIT if cell in lit else _LETTERS, _WAX)

    def paint_course(self, finish: int) -> None:
        for behind, ahead in line_before(finish):
            self.paint_wall(behind, ahead, "=||", _LIT)
        for cell, heading in course.arrows():
            self.put(cell, 0, self.inside // 2, _ARROWS[round(heading / 90) % 4], _EMPTY)

    def paint_marks(self, position: Position, phase: Phase) -> None:
        board, labels = position.board, Labels(position.board)
        for place in board:
            self._number(place, labels, _NUMBER)
        if phase in (Phase.PLACE_WORM, Phase.LAY):
            for place in board.open_places:
                self._number(place, labels, _EMPTY)
        if phase == Phase.PLACE_WORM:
            for cell in board.rim:
                self.put(cell, 0, self.inside - 2, CELL_LETTERS[cell.k], _EMPTY)
        # The worm on turn comes last, to show above any that share its cell.
        for seat in sorted(range(len(position.worms)), key=lambda seat: seat == position.turn):
            if worm := position.worms[seat]:
                fragment = board.fragment(worm)
                # Just before its letters, or where they would be.
                across = (self.inside - len(fragment or " ")) // 2 - bool(fragment)
                self.put(worm, 0, across, WORM_MARKS[seat], worm_style(seat))

    def lines(self, width: int) -> Iterator[Text]:
        columns = self.columns
        for start in range(0, max(1, len(columns) - _OVERLAP), width - _OVERLAP):
            if start:
                yield Text("... and further to the right:")
            strip = columns[start : start + width]
            for row in span(row for row, column in self.marks if column in strip):
                line = Text.assemble(*(self.marks.get((row, column), " ") for column in strip))
                line.rstrip()
                yield line

    def _number(self, place: Place, labels: Labels, style: str) -> None:
        self.put(place.cells[2], 1, self.inside - 2, labels.of_place(place), style)
