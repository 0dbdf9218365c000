"""Where a race's line and its arrows lie."""

from functools import cache
from math import atan2, degrees, dist, isclose
from statistics import fmean

from wordworm.drawing import plane
from wordworm.drawing.plane import Point
from wordworm.rules.pieces.geometry import Cell
from wordworm.rules.pieces.track import STEPS, cells_at, line_before

_NOTCH = 3
"""An empty cell with this many letters around it is a notch, with room for an arrow."""


def finish_line(target: int) -> list[list[Point]]:
    """The sides of cells that a worm crosses to reach the target."""
    return [
        [corner for corner in plane.hexagon(behind) if _is_corner_of(ahead, corner)]
        for behind, ahead in line_before(target)
    ]


@cache
def arrows() -> tuple[tuple[Cell, float], ...]:
    """Empty cells beside the track, each with the way on in degrees clockwise from the right."""
    verge = sorted({near for cell in STEPS for near in cell.neighbours} - STEPS.keys())
    beside = {cell: [near for near in cell.neighbours if near in STEPS] for cell in verge}
    return tuple(
        (cell, _heading(STEPS[near[1]])) for cell, near in beside.items() if len(near) >= _NOTCH
    )


def _heading(step: int) -> float:
    (x0, y0), (x1, y1) = _middle(step - 2), _middle(step + 2)
    return degrees(atan2(y1 - y0, x1 - x0))


def _middle(step: int) -> Point:
    xs, ys = zip(*map(plane.centre, cells_at(step)), strict=True)
    return fmean(xs), fmean(ys)


def _is_corner_of(cell: Cell, point: Point) -> bool:
    return isclose(dist(point, plane.centre(cell)), plane.SIDE)
