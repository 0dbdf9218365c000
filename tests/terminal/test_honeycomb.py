import re
import textwrap
from collections import Counter

import pytest

from tests.rules.table import Table
from wordworm.rules import Board, Phase, Place, Position, Tile
from wordworm.terminal.honeycomb import draw_board


def drawn(position, phase=Phase.TILE_STEP, width=80):
    return "\n".join(line.plain for line in draw_board(position, phase, width))


def test_tiles_are_outlined_and_numbered_and_worms_sit_before_their_letters():
    game = Table.at(picture="B       H\n    A       IN\nC       T", worms="A IN").game
    assert drawn(game.position) == textwrap.dedent(r"""
         ___     ___
        / B \___/ H \___
        \ 1  @A \ 2 #IN \
        / C  ___/ T  ___/
        \___/   \___/""").lstrip("\n")


@pytest.mark.parametrize("phase", [Phase.PLACE_WORM, Phase.TILE_STEP])
def test_the_whole_hive_fits_80_columns_with_every_fragment_and_number(phase):
    position = Table.dealt(layout="hive").game.position
    picture = drawn(position, phase)
    assert max(map(len, picture.splitlines())) <= 80
    assert Counter(re.findall("[A-Z]+", picture)) == Counter(sum(position.board.values(), ()))
    places = 52 + len(position.board.open_places) * (phase == Phase.PLACE_WORM)
    assert sorted(map(int, re.findall("[0-9]+", picture))) == list(range(1, places + 1))


def test_a_board_too_wide_is_cut_into_strips_that_lose_nothing():
    board = Board((Place(q, 0), Tile("ING", "A", "B")) for q in range(52))
    picture = drawn(Position(board, (None,)))
    assert max(map(len, picture.splitlines())) <= 80
    assert set(map(int, re.findall("[0-9]+", picture))) == set(range(1, 53))
