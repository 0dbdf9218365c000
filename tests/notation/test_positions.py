from dataclasses import replace

import pytest

from tests.notation.saving import EXAMPLES, decomposed
from wordworm.notation import Ambiguous, Illegal, Unreadable, read_position, write_position
from wordworm.rules import Board, Cell, Place, Position, Tile

TEXT = "tile -1,2 I N T\ntile 0,2 ET L H\nworm red 0,2,2\nworm blue 3,0,1\nplayed CELL HELLO\n"
POSITION = Position(
    Board({Place(0, 2): Tile("ET", "L", "H"), Place(-1, 2): Tile("I", "N", "T")}),
    worms=(Cell(0, 2, 2), Cell(3, 0, 1)),
    played=frozenset({"HELLO", "CELL"}),
    names=("red", "blue"),
)


def test_a_position_is_read_and_written():
    assert read_position(TEXT) == POSITION
    assert write_position(read_position(TEXT)) == TEXT


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace(",", " ,\t"),
        TEXT.replace("\n", "  # a note\n\n"),
        TEXT.replace("-", "\u2212"),
        TEXT.replace("ET L H", "ET, L, H").replace("CELL HELLO", "CELL, HELLO"),
        TEXT.replace("CELL HELLO", "hello\nplayed\nplayed cell HELLO"),
        decomposed(TEXT.replace("HELLO", "héllo")),
        "played CELL HELLO\nworm red 0,2,2\ntile 0,2 ET L H\nworm blue 3,0,1\ntile -1,2 I N T",
    ],
    ids=range(11),
)
def test_how_it_is_typed_makes_no_difference(typed):
    assert write_position(read_position(typed)) == TEXT


def test_the_worm_on_turn_is_written_first():
    written = read_position(write_position(replace(POSITION, turn=1)))
    assert (written.worm, written.names) == (Cell(3, 0, 1), ("blue", "red"))


def test_a_long_game_and_an_unplaced_worm_are_written():
    played = frozenset("W" * length for length in range(1, 31))
    written = read_position(write_position(Position(POSITION.board, (Cell(0, 2, 0), None), played)))
    assert (written.played, written.names) == (played, ("red",))


def test_the_example_has_six_tiles():
    position = read_position(EXAMPLES / "example.position")
    assert (len(position.board), position.board.fragment(position.worm)) == (6, "H")


@pytest.mark.parametrize(
    ("line", "kind", "cause"),
    [
        ("tlie 0,0 A B C", Unreadable, "not 'tlie'"),
        ("tile A B C", Unreadable, "gives a place"),
        ("tile 0,0,1 A B C", Unreadable, "gives a place"),
        ("tile 0.5,0 A B C", Unreadable, "gives a place"),
        (f"tile 0,{'9' * 5000} A B C", Unreadable, "gives a place"),
        ("tile 0,0 A B", Unreadable, "three fragments, not 2"),
        ("tile 0,0 A B C D", Unreadable, "three fragments, not 4"),
        ("tile 0,0 A B TION", Unreadable, "not 'TION'"),
        ("tile 0,0 A B 4", Unreadable, "not '4'"),
        ("tile 0,2 A B C", Ambiguous, "already a tile at 0,2"),
        ("worm green 0,0,3", Unreadable, "k is 0, 1 or 2"),
        ("worm green 0,0", Unreadable, "a cell q,r,k"),
        ("worm 0,0,0", Unreadable, "a name"),
        ("worm RED 0,0,0", Ambiguous, "already a worm called 'red'"),
        ("worm \x1b[31m 0,0,0", Illegal, "control characters"),
        ("played don't", Unreadable, "not a word"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_named_with_its_cause(line, kind, cause):
    with pytest.raises(kind, match=f"^line 6: .*{cause}"):
        read_position(TEXT + line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no worm"),
        ("tile 0,0 A B C", "no worm"),
        ("".join(f"worm w{n} 0,0,0\n" for n in range(7)), "line 7: .* at most 6 worms"),
        ("".join(f"tile {q},0 A B C\n" for q in range(53)), "line 53: .* at most 52 tiles"),
    ],
    ids=range(4),
)
def test_a_position_has_one_to_six_worms_and_at_most_52_tiles(text, cause):
    with pytest.raises(Illegal, match=cause):
        read_position(text)
