from dataclasses import replace

import pytest

from tests.rules.table import Table, at_word_step
from wordworm.rules import HouseRules, Place, Refusal, Tile, actions
from wordworm.terminal.commands import AppealRefused, Aside, Preview, read_command
from wordworm.terminal.labels import Labels

# Tiles 1 to 7 of the usual picture are B A C, R M D, H IN T, O ON K, S P E, L V W and X Y Z.
ONE, THREE = Place(0, 0), Place(1, 0)


def refusal(table, line):
    with pytest.raises(Refusal) as caught:
        read_command(table.game, line)
    return caught.value.message


@pytest.mark.parametrize(
    "line", ["swap 1 3+", "  SWAP  1,3+ ", "swap1 3+", "1 3+", "/swap 1\t3+", "swap \uff11 3+"]
)
def test_a_swap_is_read_however_it_is_typed(line):
    assert read_command(Table.at().game, line) == actions.Swap(ONE, THREE, 0, 1)


def test_every_label_reads_back():
    board = Table.at().game.board
    labels = Labels(board)
    assert [labels.of_cell(cell) for cell in ONE.cells] == ["1b", "1c", "1a"]
    for cell in (*board.cells, *board.rim):
        assert labels.read_cell(labels.of_cell(cell)) == cell


def test_tiles_are_turned_to_suit_the_word_unless_marked():
    table = Table.at()
    assert "No path" in refusal(table, "swap 5+ 2 cpa")
    turn = read_command(table.game, "swap 5 2 cpa")
    assert turn.tile_step.first_rotation == 2
    assert table.do(turn)[-1].word == "CPA"


def test_both_readings_and_accents_are_understood():
    table = at_word_step(worms="M")
    for typed, word in (("moon", "MOON"), ("Mono", "MONO"), ("m\u00f3no", "MONO")):
        assert read_command(table.game, typed) == table.spelling("M O ON", word)


def test_a_word_with_two_last_cells_offers_both():
    table = at_word_step(picture="T\n    A\nT", worms="A")
    assert "1a or 1c" in refusal(table, "at")
    assert read_command(table.game, "at 1c").path[-1] == ONE.cells[1]
    assert "to end on 1b" in refusal(table, "at 1b")


def test_a_command_that_is_also_on_the_board_is_asked_about():
    table = at_word_step()
    assert "'spell hint'" in refusal(table, "hint")
    assert read_command(table.game, "/hint") == Aside.HINT
    assert read_command(table.game, "spell hint").word == "HINT"
    assert read_command(table.game, "help") == Aside.HELP


def test_nonsense_is_claimed_like_any_word_so_nothing_is_given_away():
    assert read_command(at_word_step().game, "bca").word == "BCA"


def test_a_crawl_names_a_cell_or_its_letters():
    table = at_word_step()
    for line in ("crawl 3c", "crawl t"):
        assert read_command(table.game, line) == actions.Crawl(table.cell("T"))
    assert "3c (T)" in refusal(table, "crawl")


def test_trying_a_step_shows_it():
    game = Table.at().game
    swapped = game.position.swapped(actions.Swap(ONE, THREE, 2, 0))
    assert read_command(game, "try swap 1- 3") == Preview(swapped)


def test_a_books_title_keeps_its_capitals():
    assert read_command(at_word_step().game, "appeal My Atlas, 2e") == AppealRefused("My Atlas, 2e")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("swpa 1 2", "Did you mean 'swap'?"),
        ("swap 1", "Name two tiles"),
        ("swap 1 999", "Nothing on the board has the number 999"),
        ("swap 1 8", "There is no tile at 8"),
        ("swap 1 x", "'x' is not a tile's number"),
        ("try swap 1 1", "can't be turned in place"),
        ("lay 9", "Draw a tile before"),
        ("cat", "Draw a tile or swap two first"),
        ("crawl 1a", "Draw a tile or swap two first"),
        ("draw 2", "on its own"),
        ("swap 6 7 pes", "doesn't start on or beside your worm"),
        ("swap 6 7 zebra", "No path"),
        ("swap 6 7 c4t", "not a word of letters"),
        ("swap 6 7 " + "a" * 31, "at most 30"),
    ],
)
def test_a_slip_is_answered_with_what_to_do(line, says):
    assert says in refusal(Table.at(), line)


def test_a_board_of_one_letter_is_given_up_on():
    table = at_word_step()
    board = table.game.board
    same = type(board)((place, type(tile)("A", "A", "A")) for place, tile in board.items())
    table.game = replace(table.game, position=replace(table.game.position, board=same))
    assert "too many ways" in refusal(table, "a" * 29 + "b")


def test_typing_folds_by_the_games_language():
    table = at_word_step(picture="N\n    A\nO", worms="A")
    position = table.game.position.with_tile(ONE, Tile("A", "O", "Ñ"))
    table.game = replace(table.game, position=position, rules=HouseRules(language="es"))
    for typed in ("año", "ÁÑO", "an\u0303o"):
        assert read_command(table.game, typed) == table.spelling("A Ñ O")
    assert "spells ANO" in refusal(table, "ano")
    assert "A to Z and Ñ" in refusal(table, "spell a'o")
    assert read_command(table.game, "crawl ñ") == actions.Crawl(table.cell("Ñ"))
