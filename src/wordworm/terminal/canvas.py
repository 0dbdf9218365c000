"""Characters laid out as a honeycomb, with each tile outlined as one piece."""

from collections.abc import Iterable

from wordworm.rules import Cell


class Canvas:
    """A cell is two rows of `inside` characters: its letters, and under them its floor."""

    def __init__(self, inside: int = 3) -> None:
        self.inside = inside
        self.marks: dict[tuple[int, int], tuple[str, str]] = {}
        """By row and column: a character and its style."""

    @property
    def rows(self) -> range:
        return span(row for row, _ in self.marks)

    @property
    def columns(self) -> range:
        return span(column for _, column in self.marks)

    def paint_cell(self, cell: Cell, fragment: str | None, style: str = "", wax: str = "") -> None:
        """`wax` is the style of its walls, which it has only towards other tiles."""
        for other in cell.neighbours:
            if other.place != cell.place:
                self.paint_wall(cell, other, "_\\/", wax)
        self.put(cell, 0, 0, f"{fragment:^{self.inside}}", style)

    def paint_wall(self, cell: Cell, other: Cell, marks: str, style: str) -> None:
        """Between touching cells. The marks are for a level, a falling and a rising wall."""
        side, right = cell.neighbours.index(other), self.inside
        down, across = ((-1, 0), (0, right), (1, right), (1, 0), (1, -1), (0, -1))[side]
        self.put(cell, down, across, marks[side % 3] * (1 if side % 3 else self.inside), style)

    def put(self, cell: Cell, down: int, across: int, text: str, style: str = "") -> None:
        row = 3 * cell.r + (0, 1, -1)[cell.k] + down
        column = (self.inside + 1) * (2 * cell.q + cell.r + (cell.k == 0)) + across
        self.marks.update({(row, column + at): (mark, style) for at, mark in enumerate(text)})


def span(numbers: Iterable[int]) -> range:
    listed = list(numbers)
    return range(min(listed), max(listed) + 1)
