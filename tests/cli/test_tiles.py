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
