"""The hive as a race track. Every cell has a step, counted anticlockwise from the line."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from types import MappingProxyType

from wordworm.rules.pieces.geometry import Cell, Place

# The q of each place in the hive track, one row of the hive to each r.
_ROWS = (
    (0, 1, 2),
    (-1, 0, 1, 2),
    (-2, -1, 1, 2),
    (-3, -2, 1, 2),
    (-4, -3, 1, 2),
    (-5, -4, 1, 2),
    (-6, -5, 1, 2),
    (-7, -6, 1, 2),
    (-7, -6, 0, 1),
    (-7, -6, -1, 0),
    (-7, -6, -5, -4, -3, -2, -1),
    (-7, -6, -5, -4, -3, -2),
)
HIVE = tuple(Place(q, r) for r, row in enumerate(_ROWS) for q in row)

# The line crosses the hive's floor, where no lane has a shorter way round than another.
_BEFORE_THE_LINE = frozenset({Cell(-5, 10, 2), Cell(-5, 10, 1), Cell(-6, 11, 0)})
_AFTER_THE_LINE = frozenset({Cell(-5, 10, 0), Cell(-5, 11, 2), Cell(-5, 11, 1)})


def _crawls_from_home() -> dict[Cell, int]:
    """For each cell, the fewest crawls that take a worm on round the loop and over the line."""
    cells = {cell for place in HIVE for cell in place.cells}
    crawls = dict.fromkeys(sorted(_BEFORE_THE_LINE), 1)
    reached = list(crawls)
    for cell in reached:
        over_the_line = _AFTER_THE_LINE if cell in _BEFORE_THE_LINE else ()
        for other in cell.neighbours:
            if other in cells and other not in crawls and other not in over_the_line:
                crawls[other] = crawls[cell] + 1
                reached.append(other)
    return crawls


_TO_GO = _crawls_from_home()

LAP = max(_TO_GO.values())
STEPS: Mapping[Cell, int] = MappingProxyType({cell: LAP - _TO_GO[cell] for cell in sorted(_TO_GO)})
"""From 0 to `LAP - 1`. Touching cells are at most a step apart, and each touches the next step."""


def cells_at(step: int) -> list[Cell]:
    """Where a worm may stand when it has come this far, on any lap."""
    return [cell for cell, its_step in STEPS.items() if its_step == step % LAP]


def line_before(step: int) -> list[tuple[Cell, Cell]]:
    """The pairs of cells, behind and ahead, whose shared sides a worm crosses to reach a step."""
    ahead = cells_at(step)
    return [(cell, other) for cell in cells_at(step - 1) for other in ahead if cell.touches(other)]


def steps_between(start: Cell, end: Cell) -> int:
    """The shorter way round, and negative if that is backwards."""
    return (STEPS[end] - STEPS[start] + LAP // 2) % LAP - LAP // 2


def steps_along(worm: Cell, path: Iterable[Cell]) -> int:
    """How far forward a path takes a worm."""
    return sum(steps_between(*pair) for pair in pairwise((worm, *path)))
