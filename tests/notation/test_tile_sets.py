import pytest

from wordworm.notation import (
    Ambiguous,
    Illegal,
    Unreadable,
    read_tile_set,
    standard_tiles,
    write_tile_set,
)
from wordworm.rules import Tile

TILES = (Tile("E", "IN", "T"), Tile("QU", "A", "ING"), *(Tile("S", "O", "NA"),) * 50)


def rows(form, tiles=TILES):
    return "".join(f"{form.format(*tile, n=n)}\n" for n, tile in enumerate(tiles, 1))


PLAIN = rows("{} {} {}")

AS_SAVED = {
    "spaces": PLAIN,
    "lower case": PLAIN.lower(),
    "commas": rows("{},{},{}"),
    "commas and spaces": rows("{}, {}, {}"),
    "semicolons": "sep=;\n" + rows("{};{};{}"),
    "tabs": rows("{}\t{}\t{}"),
    "mixed": rows("{} {},{}"),
    "quoted": rows('"{}","{}","{}"'),
    "in one quoted cell": rows('"{}, {}, {}"'),
    "empty columns and rows": ",,,,\n" + rows(",{},{},{},\n,,,,"),
    "header": "Fragment 1,Fragment 2,Fragment 3\n" + rows("{},{},{}"),
    "header of numbers": "1,2,3\n" + rows("{},{},{}"),
    "header of letters": "a,b,c\n" + rows("{},{},{}"),
    "title and header": "Our tiles, 2018,,\n,,\nfirst,second,third\n" + rows("{},{},{}"),
    "title of short words": "My own set\n" + PLAIN,
    "numbered": rows("{n}. {} {} {}"),
    "number column": "Tile,A,B,C\n" + rows("{n},{},{},{}"),
    "unnamed number column": "\ta\tb\tc\n" + rows("{n}\t{}\t{}\t{}"),
    "notes column": "A,B,C,Notes\n" + rows('{},{},{},"tile {n},\nchipped"'),
    "markdown table": "| A | B | C |\n|---|---|---|\n" + rows("| {} | {} | {} |"),
    "comments": "# A B C\n" + rows("{} {} {}  # tile {n}"),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_tile_set_reads_the_same_however_it_is_laid_out(way):
    assert read_tile_set(AS_SAVED[way]) == TILES


def test_the_standard_tiles_are_52_and_survive_writing():
    assert len(standard_tiles()) == 52
    assert read_tile_set(write_tile_set(standard_tiles())) == standard_tiles()


def test_a_first_tile_that_looks_like_a_header_is_a_tile_if_it_is_needed():
    tiles = (Tile("A", "B", "C"), *TILES[1:])
    assert read_tile_set(rows("{},{},{}", tiles)) == tiles


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        ("", Illegal, "52 tiles, and this one has 0"),
        (rows("{} {} {}", TILES[1:]), Illegal, "has 51"),
        (PLAIN + "E E E", Illegal, "has 53"),
        (PLAIN.replace("E IN T", "E IN"), Illegal, "has 51. Line 1 is no tile"),
        (PLAIN.replace("QU A ING", "QU A"), Unreadable, "line 2: .* three fragments, not 2"),
        (PLAIN.replace("ING", "TION"), Unreadable, "line 2: .* not 'TION'"),
        (PLAIN.replace("ING", "?"), Unreadable, "line 2: .* not '[?]'"),
        (AS_SAVED["header"].replace("ING", "ING,X"), Unreadable, "line 3: .* not 4"),
        ("a,b,c\n" + rows("{},{},{}", TILES[1:]), Ambiguous, "line 1: .* may be a header"),
        ("A,B,C\n" + rows("{},{},{}"), Ambiguous, "line 1: .* as a tile it makes 53"),
        ("A B C\n" * 54, Illegal, "has 54"),
    ],
    ids=range(11),
)
def test_a_bad_tile_set_is_refused_with_its_cause(text, kind, cause):
    with pytest.raises(kind, match=cause):
        read_tile_set(text)
