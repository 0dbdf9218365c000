"""A board drawn in plain characters, with each tile outlined as one piece."""

from wordworm.rules import Cell, Position

_WIDEST, _TALLEST = 200, 400

# The sides of a hexagon in the order of `Cell.neighbours`: down and across from its letters.
_SIDES = ((-1, 0, "___"), (0, 3, "\\"), (1, 3, "/"), (1, 0, "___"), (1, -1, "\\"), (0, -1, "/"))


def draw(position: Position) -> list[str]:
    """Each worm is its number, under its letters. A board too scattered to draw gives no lines."""
    canvas: dict[tuple[int, int], str] = {}

    def put(cell: Cell, down: int, across: int, text: str) -> None:
        row = 3 * cell.r + (0, 1, -1)[cell.k] + down
        column = 4 * (2 * cell.q + cell.r + (cell.k == 0)) + across
        canvas.update({(row, column + at): mark for at, mark in enumerate(text)})

    for cell in position.board.cells:
        put(cell, 0, 0, f"{position.board.fragment(cell):^3}")
        for neighbour, side in zip(cell.neighbours, _SIDES, strict=True):
            if neighbour.place != cell.place:
                put(cell, *side)
    for cell in filter(None, position.worms):
        here = "".join(str(seat) for seat, at in enumerate(position.worms, 1) if at == cell)
        put(cell, 1, int(len(here) == 1), here if len(here) <= 3 else f"{here[:2]}+")
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    if len(columns) > _WIDEST or len(rows) > _TALLEST:
        return []
    return ["".join(canvas.get((row, column), " ") for column in columns).rstrip() for row in rows]
