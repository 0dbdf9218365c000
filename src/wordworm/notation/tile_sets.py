"""A tile set as text: three fragments a row, typed or saved from a spreadsheet."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple

from wordworm.notation.decoding import Source, read_lines, without_comment
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, excerpt
from wordworm.notation.letters import fold
from wordworm.rules import Tile
from wordworm.rules.tiles import LONGEST_FRAGMENT, TILES_IN_A_SET, is_fragment

TILE_SET_MEGABYTES = 1

# No fragment holds a separator or a quotation mark, so there is no CSV dialect to guess.
_ITEM = re.compile(r"""[^\s,;|"'\u2018\u2019\u201c\u201d]+""")
_ROW_NUMBER = re.compile(r"[0-9]+[.):]?")
_COLUMN_NAMES = (Tile("A", "B", "C"), Tile("X", "Y", "Z"))


class _Row(NamedTuple):
    number: int
    items: list[str]

    @property
    def tile(self) -> Tile | None:
        fragments = [fold(item) for item in self.items]
        is_tile = len(fragments) == 3 and all(map(is_fragment, fragments))
        return Tile(*fragments) if is_tile else None


@cache
def standard_tiles() -> tuple[Tile, ...]:
    """The 52 tiles that come with the game."""
    return read_tile_set(resources.files(__package__).joinpath("data/tiles.txt").read_bytes())


def write_tile_set(tiles: Iterable[Tile]) -> str:
    return "".join(f"{tile.a:<3} {tile.b:<3} {tile.c}\n" for tile in tiles)


def read_tile_set(source: Source) -> tuple[Tile, ...]:
    """Exactly 52 tiles, in the order of their rows. Titles and a header may come first."""
    lines = read_lines(source, "a tile set", TILE_SET_MEGABYTES)
    rows = [row for number, text in lines if (row := _Row(number, _items(text))).items]
    start = _first_tile(rows)
    tiles = tuple(read_tile(row.items, row.number) for row in rows[start:])
    if len(tiles) != TILES_IN_A_SET:
        message = f"A tile set has {TILES_IN_A_SET} tiles, and this one has {len(tiles)}."
        if start:
            message += f" Line {rows[start - 1].number} is no tile and was taken for a heading."
        raise Illegal(message)
    if tiles[0] in _COLUMN_NAMES and _case(rows[start]) != _case(rows[-1]):
        raise _header_or_tile(rows[start])
    return tiles


def read_tile(items: Sequence[str], line: int) -> Tile:
    if len(items) != 3:
        found = f": {excerpt(' '.join(items))}" if items else ""
        raise Unreadable(f"A tile has three fragments, not {len(items)}{found}.", line)
    for item in items:
        if not is_fragment(fold(item)):
            raise Unreadable(
                f"A fragment is 1 to {LONGEST_FRAGMENT} letters from A to Z, not {excerpt(item)}.",
                line,
            )
    return Tile(*map(fold, items))


def _items(text: str) -> list[str]:
    # A spreadsheet quotes a comment that holds a comma.
    items = _ITEM.findall(without_comment(text.lstrip('"')))
    return items[1:] if items and _ROW_NUMBER.fullmatch(items[0]) else items


def _first_tile(rows: Sequence[_Row]) -> int:
    """Where the headings end. One that would pass for a tile counts only beyond the 52."""
    spare = len(rows) - TILES_IN_A_SET
    for at, row in enumerate(rows):
        tile = row.tile
        if tile and not (at < spare and (tile in _COLUMN_NAMES or min(map(len, tile)) > 1)):
            return at
    return 0


def _case(row: _Row) -> bool:
    return "".join(row.items).isupper()


def _header_or_tile(row: _Row) -> Ambiguous:
    return Ambiguous(
        f"{excerpt(' '.join(row.items))} may be a header or a tile."
        " Start a header with #, or write a tile in the same case as the others.",
        row.number,
    )
