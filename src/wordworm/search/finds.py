"""From the kernel's numbers back to cells and tile steps."""

from collections.abc import Sequence

from wordworm.rules import Place, Position, Variant
from wordworm.rules.actions import Lay, Spell, Swap, TileStep
from wordworm.search.kernel import Find, TileWalk
from wordworm.search.plays import Play
from wordworm.search.shapes import Shape, distance


def spells_found(walk: TileWalk, shape: Shape, cell_points: Sequence[int] | None) -> list[Spell]:
    cell = shape.cells.__getitem__
    return [Spell(word, tuple(map(cell, path))) for word, path, _ in _ranked(walk, cell_points)]


def plays_found(
    walk: TileWalk,
    shape: Shape,
    position: Position,
    count: int,
    variant: Variant,
    cell_points: Sequence[int] | None = None,
) -> list[Play]:
    finds, cell = _ranked(walk, cell_points)[:count], shape.cells.__getitem__
    steps = {step: _tile_step(shape, position, *step) for step in {find[2] for find in finds}}
    return [
        Play(
            steps[step],
            word,
            tuple(map(cell, path)),
            cell_points[path[-1]] if cell_points else variant.points(len(word)),
        )
        for word, path, step in finds
    ]


def _ranked(walk: TileWalk, cell_points: Sequence[int] | None) -> list[Find]:
    """By points, then by length, then alphabetically: each sort keeps the order of its ties."""
    finds = sorted(walk.finds.values())
    finds.sort(key=lambda find: -len(find[0]))
    if cell_points:
        finds.sort(key=lambda find: -cell_points[find[1][-1]])
    return finds


def _tile_step(
    shape: Shape, position: Position, wild: int, back: int, a: int, b: int, c: int
) -> TileStep:
    """One of the tile steps that the kernel's sets stand for."""
    rotation, tiles = (0, a) if a else (1, b) if b else (2, c)
    if shape.places != shape.filled:
        return Lay(shape.places[wild] if wild >= 0 else _snuggest(position), rotation)
    if tiles.bit_count() == 1:
        sources = [shape.places[tiles.bit_length() - 1]]
    else:
        # Of the tiles that would do, move those that trouble the worms least.
        sources = [place for tile, place in enumerate(shape.places) if tiles >> tile & 1]
        sources.sort(key=lambda place: -_from_worms(position, place))
    return Swap(sources[0], shape.places[wild] if wild >= 0 else sources[1], rotation, back)


def _snuggest(position: Position) -> Place:
    """Where a tile that the word has no use for keeps the board compact."""
    board = position.board
    return max(board.open_places, key=lambda at: sum(near in board for near in at.neighbours))


def _from_worms(position: Position, place: Place) -> int:
    return min((distance(place, worm.place) for worm in position.worms if worm), default=0)
