from tests.cli.command import wordworm
from wordworm.notation import standard_tiles


def test_the_standard_tiles_are_printed_in_a_form_that_reads_back():
    expected = [list(tile) for tile in standard_tiles()]
    assert wordworm("tiles", "--json").json == expected
    assert wordworm("tiles", "--json", "--tiles", "-", stdin=wordworm("tiles").out).json == expected


def test_another_set_is_read_from_a_spreadsheet(tmp_path):
    path = tmp_path / "tiles.csv"
    path.write_bytes(("one;two;three\r\n" + "e;in;t\r\n" * 52).encode("utf-8-sig"))
    assert wordworm("tiles", "--tiles", path, "--json").json == [["E", "IN", "T"]] * 52


def test_a_header_does_not_reorder_the_columns_and_the_command_says_so():
    rows = "t,e,in\n" * 52
    headed = wordworm("tiles", "--tiles", "-", "--json", stdin=f"third,first,second\n{rows}")
    assert headed.json == [["T", "E", "IN"]] * 52
    assert "left to right, whatever its header says" in headed.err
    assert wordworm("tiles", "--tiles", "-", stdin=rows).err == ""
