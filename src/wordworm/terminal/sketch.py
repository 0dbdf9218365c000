"""A position in plain lines, for commands that only show one."""

from wordworm.rules import Position
from wordworm.terminal.canvas import Canvas

_WIDEST, _TALLEST = 200, 400


def sketch(position: Position) -> list[str]:
    """Each worm is its number, under its letters. A board too scattered to draw gives no lines."""
    canvas = Canvas()
    for cell in position.board.cells:
        canvas.paint_cell(cell, position.board.fragment(cell))
    for cell in filter(None, position.worms):
        here = "".join(str(seat) for seat, at in enumerate(position.worms, 1) if at == cell)
        canvas.put(cell, 1, int(len(here) == 1), here if len(here) <= 3 else f"{here[:2]}+")
    rows, columns = canvas.rows, canvas.columns
    if len(columns) > _WIDEST or len(rows) > _TALLEST:
        return []
    return [
        "".join(canvas.marks.get((row, column), " ")[0] for column in columns).rstrip()
        for row in rows
    ]
