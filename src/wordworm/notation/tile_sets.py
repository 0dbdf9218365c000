"""A tile set as text: three fragments a row, typed or saved from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources

from wordworm.notation.decoding import Line, Source, read_lines, without_comment
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, excerpt
from wordworm.notation.letters import fold
from wordworm.notation.spreadsheets import Row, delimiter_of, read_rows
from wordworm.rules import Tile
from wordworm.rules.tiles import LONGEST_FRAGMENT, TILES_IN_A_SET, is_fragment

TILE_SET_MEGABYTES = 1

_ITEM = re.compile(r"""[^\s,;|"'\u2018\u2019\u201c\u201d]+""")
_ROW_NUMBER = re.compile(r"[0-9]+[.):]?")
_COLUMN_NAMES = (["A", "B", "C"], ["X", "Y", "Z"])


@cache
def standard_tiles() -> tuple[Tile, ...]:
    """The 52 tiles that come with the game."""
    return read_tile_set(resources.files(__package__).joinpath("data/tiles.txt").read_bytes())


def write_tile_set(tiles: Iterable[Tile]) -> str:
    return "".join(f"{tile.a:<3} {tile.b:<3} {tile.c}\n" for tile in tiles)


def read_tile_set(source: Source) -> tuple[Tile, ...]:
    """Exactly 52 tiles, in the order of their rows. Titles and a header may come first."""
    lines = read_lines(source, "a tile set", TILE_SET_MEGABYTES)
    rows = _rows([line for line in lines if not line.text.startswith("#")])
    start = _first_tile(rows)
    tiles = tuple(read_tile(row.cells, row.number) for row in rows[start:])
    if len(tiles) != TILES_IN_A_SET:
        message = f"A tile set has {TILES_IN_A_SET} tiles, and this one has {len(tiles)}."
        if start:
            message += f" Line {rows[start - 1].number} is no tile and was taken for a heading."
        raise Illegal(message)
    first = rows[start]
    if _names_columns(first.cells) and _in_capitals(first) != _in_capitals(rows[-1]):
        raise Ambiguous(
            f"{excerpt(' '.join(first.cells))} may be a header, with a tile missing, or a tile."
            " If it is a tile, write it in the same case as the others.",
            first.number,
        )
    return tiles


def read_tile(items: Sequence[str], line: int) -> Tile:
    if len(items) != 3:
        found = f": {excerpt(' '.join(items))}" if items else ""
        raise Unreadable(f"A tile has three fragments, not {len(items)}{found}.", line)
    for item in items:
        if not _is_fragment(item):
            raise Unreadable(
                f"A fragment is 1 to {LONGEST_FRAGMENT} letters from A to Z, not {excerpt(item)}.",
                line,
            )
    return Tile(*map(fold, items))


def _rows(lines: Sequence[Line]) -> list[Row]:
    """The rows that hold anything, with one fragment to a cell."""
    delimiter = delimiter_of(lines)
    if delimiter:
        rows = _without_notes(read_rows(lines, delimiter))
    else:
        rows = [Row(line.number, [line.text]) for line in lines]
    split = (Row(row.number, _ITEM.findall(without_comment(" ".join(row.cells)))) for row in rows)
    unnumbered = (
        Row(number, cells[1:] if cells and _ROW_NUMBER.fullmatch(cells[0]) else cells)
        for number, cells in split
    )
    return [row for row in unnumbered if row.cells]


def _without_notes(rows: list[Row]) -> list[Row]:
    """Leave out the columns that a header names but that hold no fragments, such as remarks."""
    filled = [row for row in rows if any(row.cells)]
    held = Counter(at for row in filled for at, cell in enumerate(row.cells) if _is_fragment(cell))
    kept = {at for at, count in held.items() if 2 * count > len(filled)}
    if len(kept) != 3:
        return rows
    headers = filled[: max(0, len(filled) - TILES_IN_A_SET)]
    named = (row for row in headers if all(row.cell(at) for at in kept))
    notes = {at for row in named for at, cell in enumerate(row.cells) if cell.strip()} - kept
    return [
        Row(number, [cell for at, cell in enumerate(cells) if at not in notes])
        for number, cells in rows
    ]


def _is_fragment(text: str) -> bool:
    return is_fragment(fold(text.strip()))


def _first_tile(rows: Sequence[Row]) -> int:
    """Where the headings end. One that would pass for a tile counts only beyond the 52."""
    spare = len(rows) - TILES_IN_A_SET
    for at, (_, cells) in enumerate(rows):
        if len(cells) == 3 and all(map(_is_fragment, cells)):
            wordy = min(map(len, cells)) > 1 or _names_columns(cells)
            if not (wordy and at < spare):
                return at
    # With no tile at all, the second row shows what is wrong better than a header would.
    return int(len(rows) > 1)


def _names_columns(cells: Sequence[str]) -> bool:
    return sorted(map(fold, cells)) in _COLUMN_NAMES


def _in_capitals(row: Row) -> bool:
    return "".join(row.cells).isupper()
