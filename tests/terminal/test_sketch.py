from wordworm.notation import read_position
from wordworm.terminal.sketch import sketch

TILES = "tile 0,0 A B C\ntile 1,0 IN E ING\n"


def test_each_tile_is_one_outline_and_each_worm_is_its_number():
    worms = "worm a 0,0,2\nworm b 1,0,0\nworm c 1,0,0\nworm d 0,1,2"
    assert sketch(read_position(TILES + worms)) == [
        r" ___     ___",
        r"/ C \___/ING\___",
        r"\ 1   A \    IN \ ".rstrip(),
        r"/ B  ___/ E  23_/",
        r"\___/   \___/",
        r"      4",
    ]


def test_a_scattered_board_is_not_drawn():
    assert sketch(read_position(TILES + "worm far 999999999,0,0")) == []
