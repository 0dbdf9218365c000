"""A board and its worms as SVG, which is how a position shows itself in a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from wordworm.drawing import course, plane
from wordworm.drawing.palette import INK, WORMS, tint
from wordworm.rules.pieces.board import Board
from wordworm.rules.pieces.geometry import Cell

_SCALE = 100
_MARGIN = 6
_WIDEST = 720
_ARROW = "M-15 0H15M3-9L15 0L3 9"


def svg(board: Board, worms: Sequence[Cell | None], finish: int | None = None) -> str:
    """Each cell has its `q,r,k` in small, and each worm is a ring with its seat's number.

    A race gives the step of its `finish`, and gets the line and arrows.
    """
    parts = (*_tiles(board), *(() if finish is None else _course(finish)), *_worms(worms))
    cells = [*board.cells, *filter(None, worms)] or [Cell(0, 0, 0)]
    left, top, width, height = (_SCALE * length for length in plane.bounds(cells))
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{min(width, _WIDEST):.0f}"'
        f' viewBox="{left - _MARGIN:.0f} {top - _MARGIN:.0f} {width:.0f} {height:.0f}" role="img"'
        f' font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" fill="{INK}">'
        f"<title>A Word Worm board</title>{''.join(parts)}</svg>"
    )


def _tiles(board: Board) -> Iterator[str]:
    for place, tile in board.items():
        outline = _points(plane.outline(place))
        yield f'<polygon points="{outline}" fill="{tint(tile)}" stroke="{INK}" stroke-width="1.5"/>'
        for seam in plane.seams(place):
            yield f'<polyline points="{_points(seam)}" stroke="{INK}" stroke-opacity=".2"/>'
        for cell, fragment in zip(place.cells, tile, strict=True):
            x, y = _at(cell)
            yield _text(x, y + 4, fragment, 'font-size="21" font-weight="bold"')
            yield _text(x, y + 16, str(cell), 'font-size="9"')


def _course(finish: int) -> Iterator[str]:
    for cell, heading in course.arrows():
        x, y = _at(cell)
        turned = f'transform="translate({x:.1f} {y:.1f}) rotate({heading:.0f})"'
        yield f'<path d="{_ARROW}" {turned} fill="none" stroke="{INK}" stroke-width="4"/>'
    sides = "".join(f"M{_points(side)}" for side in course.finish_line(finish))
    yield f'<path d="{sides}" stroke="{INK}" stroke-width="12" stroke-linecap="round"/>'
    yield f'<path d="{sides}" stroke="#fff" stroke-width="9" stroke-dasharray="8.3"/>'


def _worms(worms: Sequence[Cell | None]) -> Iterator[str]:
    placed = [(seat, cell) for seat, cell in enumerate(worms) if cell]
    for seat, cell in placed:
        x, y = _at(cell)
        ring = f'fill="none" stroke="{WORMS[seat]}" stroke-width="4"'
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="25" {ring}/>'
    for seat, cell in placed:
        # Each seat has a corner of its own, so worms that share a cell all show.
        x, y = (_SCALE * length for length in plane.hexagon(cell)[(seat + 4) % 6])
        x, y = (3 * x + _at(cell)[0]) / 4, (3 * y + _at(cell)[1]) / 4
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="8" fill="{WORMS[seat]}"/>'
        yield _text(x, y + 4, str(seat + 1), 'font-size="11" font-weight="bold" fill="#fff"')


def _at(cell: Cell) -> plane.Point:
    x, y = plane.centre(cell)
    return _SCALE * x, _SCALE * y


def _points(points: Iterable[plane.Point]) -> str:
    return " ".join(f"{_SCALE * x:.1f},{_SCALE * y:.1f}" for x, y in points)


def _text(x: float, y: float, text: str, style: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(text)}</text>'
