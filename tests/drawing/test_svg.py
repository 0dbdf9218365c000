import re
from math import cos, dist, radians, sin
from pathlib import Path
from xml.etree import ElementTree

import pytest

import wordworm
from tests.rules.table import Table
from wordworm.drawing import course, palette, plane
from wordworm.rules import Board, Place, Position, Tile
from wordworm.rules.pieces import track

SVG = "{http://www.w3.org/2000/svg}"


def test_cells_that_touch_are_those_that_look_adjacent():
    cells = [cell for place in (Place(0, 0), *Place(0, 0).neighbours) for cell in place.cells]
    for cell in cells:
        for other in cells:
            gap = dist(plane.centre(cell), plane.centre(other))
            assert cell.touches(other) == (gap == pytest.approx(plane.SIDE * 3**0.5))


def test_a_game_draws_its_tiles_letters_and_worms():
    game = Table.at(worms="A IN").game
    picture = ElementTree.fromstring(game._repr_svg_())
    texts = [text.text for text in picture.iter(f"{SVG}text")]
    assert len(list(picture.iter(f"{SVG}polygon"))) == len(game.board)
    assert texts[:-2:2] == [game.board.fragment(cell) for cell in game.board.cells]
    assert texts[-2:] == ["1", "2"]


@pytest.mark.parametrize("board", [Board(), Board({Place(0, 0): Tile("<b>", "&", "A")})])
def test_any_position_is_well_formed(board):
    picture = ElementTree.fromstring(Position(board, (None,))._repr_svg_())
    assert not list(picture.iter(f"{SVG}b"))


def test_the_colours_are_those_of_the_browser():
    css = (Path(wordworm.__file__).parent / "web/static/css/base.css").read_text("utf-8")
    assert tuple(re.findall(r"--worm: (#\w{6})", css)[:6]) == palette.WORMS
    assert tuple(re.findall(r"--tint: (#\w{6})", css)) == palette.TINTS


def test_a_race_is_drawn_with_arrows_that_point_on_and_a_line_across_the_track():
    for cell, heading in course.arrows():
        x, y = plane.centre(cell)
        way = cos(radians(heading)), sin(radians(heading))
        behind, ahead = (
            min(
                track.STEPS,
                key=lambda at: dist(plane.centre(at), (x + by * way[0], y + by * way[1])),
            )
            for by in (-1, 1)
        )
        assert track.steps_between(behind, ahead) > 0
    sides = course.finish_line(track.LAP)
    assert [dist(*side) for side in sides] == pytest.approx(
        [plane.SIDE] * len(track.line_before(0))
    )
    game = wordworm.LiveGame(rules=wordworm.PRESETS["race"].rules, seed=1).game
    paths = ElementTree.fromstring(game._repr_svg_()).iter(f"{SVG}path")
    assert len(list(paths)) == len(course.arrows()) + 2
