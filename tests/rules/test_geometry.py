import cmath
import math
from itertools import product

import pytest

from tests.rules.table import HONEYCOMB, Table, board_from
from wordworm.rules import Cell, Place, Tile, readings

PLACES = [Place(q, r) for q, r in product(range(-3, 4), repeat=2)]
CELLS = [cell for place in PLACES for cell in place.cells]


def centre(cell):
    place = complex(cell.q + cell.r / 2, cell.r * math.sqrt(3) / 2)
    return place + cmath.rect(1 / 3, math.radians(120 * cell.k))


@pytest.mark.parametrize(("q", "r"), [(0, 0), (5, -7), (-2, 3)])
def test_each_cell_touches_its_two_siblings_and_four_others(q, r):
    others = {
        0: {(q + 1, r, 1), (q + 1, r, 2), (q, r + 1, 2), (q + 1, r - 1, 1)},
        1: {(q, r + 1, 2), (q - 1, r + 1, 0), (q - 1, r + 1, 2), (q - 1, r, 0)},
        2: {(q - 1, r, 0), (q, r - 1, 0), (q, r - 1, 1), (q + 1, r - 1, 1)},
    }
    for k, expected in others.items():
        siblings = {(q, r, other) for other in others if other != k}
        assert sorted(Cell(q, r, k).neighbours) == sorted(expected | siblings)


def test_what_looks_adjacent_is_adjacent():
    for one, other in product(CELLS, repeat=2):
        side_by_side = math.isclose(abs(centre(one) - centre(other)), 1 / math.sqrt(3))
        assert one.touches(other) == side_by_side


@pytest.mark.parametrize("cell", Place(0, 0).cells)
def test_neighbours_go_clockwise_from_straight_up(cell):
    # On a screen, y grows downwards.
    angles = [math.degrees(cmath.phase(centre(other) - centre(cell))) for other in cell.neighbours]
    assert [round(angle + 90) % 360 for angle in angles] == [0, 60, 120, 180, 240, 300]


def test_places_touch_when_any_of_their_cells_do():
    for place in PLACES:
        reached = {other.place for cell in place.cells for other in cell.neighbours}
        assert sorted(place.neighbours) == sorted(reached - {place})


def test_a_tile_has_three_rotations_and_is_never_mirrored():
    rotations = [str(Tile("A", "B", "C").rotated(rotation)) for rotation in range(3)]
    assert rotations == ["A B C", "C A B", "B C A"]


def test_only_in_and_on_reverse():
    assert readings("IN") == ("IN", "NI")
    assert readings("ON") == ("ON", "NO")
    for fragment in ("NI", "NO", "AN", "QU", "ING", "E"):
        assert readings(fragment) == (fragment,)


def test_the_picture_that_these_tests_use_shows_what_touches():
    table, board = Table.at(), board_from(HONEYCOMB)
    assert board[Place(1, 0)] == Tile("IN", "T", "H")
    around = [board.fragment(cell) for cell in table.cell("T").neighbours]
    assert around == ["H", "IN", "O", "M", "R", "A"]
