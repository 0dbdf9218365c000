from itertools import product

import pytest

from tests.rules.table import IDLE_SWAP, PILE, Table
from wordworm.rules import Cell, Phase, Place, Tile, events
from wordworm.rules.actions import Crawl, Draw, Lay, Swap, Turn

FREE = Place(-1, 0)


def test_the_tile_step_is_never_skipped():
    table = Table.at()
    for action in (table.spelling("C A T"), Crawl(table.cell("T"))):
        assert table.refusal(action).message == "Add a tile or swap two first."


def test_there_is_one_tile_step_a_turn():
    table = Table.at()
    table.do(IDLE_SWAP)
    for action in (IDLE_SWAP, Draw(), Lay(FREE)):
        assert table.refusal(action).code == "wrong_phase"


def test_only_the_player_on_turn_moves():
    table = Table.at()
    for action in (Draw(), IDLE_SWAP):
        assert table.refusal(action, seat=1).message == "It is P1's turn."
    for seat in (-1, 2):
        assert table.refusal(Draw(), seat).code == "no_such_seat"


def test_tiles_are_drawn_from_the_top_for_all_to_see():
    table = Table.at(1)
    for at, tile in enumerate(PILE):
        assert table.do(Draw()) == [events.Drew(0, tile)]
        assert (table.game.drawn, len(table.game.pile)) == (tile, len(PILE) - at - 1)
        table.do(Turn(Lay(Place(-1 - at, 0)), Crawl(table.cell("AT"[1 - at % 2]))))


@pytest.mark.parametrize(("rotation", "lies"), [(0, "F G J"), (1, "J F G"), (2, "G J F")])
def test_a_drawn_tile_is_laid_in_any_rotation(rotation, lies):
    table = Table.at()
    table.do(Draw())
    table.do(Lay(FREE, rotation))
    assert str(table.game.board[FREE]) == lies
    assert (table.game.drawn, table.game.phase) == (None, Phase.WORD_STEP)


def test_once_drawn_a_tile_must_be_laid():
    table = Table.at()
    assert table.refusal(Lay(FREE)).message == "Draw a tile before you lay one."
    table.do(Draw())
    for action in (Draw(), IDLE_SWAP, table.spelling("C A T"), Crawl(table.cell("T"))):
        assert table.refusal(action).message == "The tile that you drew must be laid first."


@pytest.mark.parametrize(
    ("lay", "message"),
    [
        (Lay(Place(0, 0)), "A tile already lies at 0,0."),
        (Lay(Place(-1, -1)), "A tile at -1,-1 would not touch the board."),
        (Lay(FREE, 3), "A rotation is 0, 1 or 2."),
        (Lay(FREE, -1), "A rotation is 0, 1 or 2."),
    ],
)
def test_a_tile_is_laid_on_an_empty_place_that_touches_the_board(lay, message):
    table = Table.at()
    table.do(Draw())
    assert table.refusal(lay).message == message


def test_with_an_empty_pile_only_swaps_remain():
    table = Table.at(pile=())
    assert table.refusal(Draw()).code == "empty_pile"
    table.do(IDLE_SWAP)
    assert table.game.phase == Phase.WORD_STEP


def test_any_two_tiles_trade_places_each_in_any_rotation():
    outcomes = set()
    for rotations in product(range(3), repeat=2):
        table = Table.at()
        before = dict(table.game.board)
        table.do(Swap(Place(0, 0), Place(3, 0), *rotations))
        after = dict(table.game.board)
        outcomes.add(("".join(after.pop(Place(0, 0))), "".join(after.pop(Place(3, 0)))))
        assert after.items() <= before.items()
    assert outcomes == set(product(["YZX", "XYZ", "ZXY"], ["ACB", "BAC", "CBA"]))


@pytest.mark.parametrize(
    ("swap", "message"),
    [
        (
            Swap(Place(0, 0), Place(0, 0), 1, 1),
            "A swap needs two tiles: one can't be turned in place.",
        ),
        (Swap(Place(0, 0), FREE), "There is no tile at -1,0."),
        (Swap(FREE, Place(0, 0)), "There is no tile at -1,0."),
        (Swap(Place(0, 0), Place(1, 0), 0, 3), "A rotation is 0, 1 or 2."),
    ],
)
def test_a_swap_needs_two_tiles_on_the_board(swap, message):
    assert Table.at().refusal(swap).message == message


@pytest.mark.parametrize("rotations", list(product(range(3), repeat=2)), ids=str)
def test_every_worm_on_a_swapped_tile_rides_along_on_its_fragment(rotations):
    table = Table.at(6, worms="A B C X Y T")
    table.do(Swap(Place(0, 0), Place(3, 0), *rotations))
    assert [table.worm(seat) for seat in range(6)] == list("ABCXYT")
    assert table.game.position.worms[0].place == Place(3, 0)


def test_a_worm_on_an_empty_cell_stays_when_the_tile_beside_it_is_swapped():
    table = Table.at()
    table.put_worm(0, Cell(-1, 0, 0))
    table.do(Swap(Place(0, 0), Place(3, 0)))
    assert table.game.position.worms[0] == Cell(-1, 0, 0)


def test_a_tile_laid_under_worms_lifts_them():
    table = Table.at(pile=(Tile("F", "G", "J"),))
    table.put_worm(0, Cell(-1, 0, 0))
    table.put_worm(1, Cell(-1, 0, 0))
    table.do(Draw())
    table.do(Lay(FREE, 1))
    assert (table.worm(0), table.worm(1)) == ("J", "J")


def test_both_steps_together_are_accepted_or_refused_whole():
    table = Table.at()
    before = table.game
    assert table.refusal(Turn(IDLE_SWAP, table.spelling("C T"))).code == "broken_path"
    assert table.game == before
    kinds = [type(event) for event in table.claim("C A T")]
    assert kinds == [events.Swapped, events.Claimed]
