"""A tile set as text: three fragments a row, typed or saved from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from wordworm.languages import Language, language_named
from wordworm.notation.decoding import Line, Source, read_lines, without_comment
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, excerpt
from wordworm.notation.letters import fold, fold_fragment
from wordworm.notation.spreadsheets import Row, delimiter_of, read_rows
from wordworm.rules import ENGLISH, Alphabet, Tile
from wordworm.rules.messages import Message, message
from wordworm.rules.pieces.tiles import LONGEST_FRAGMENT, TILES_IN_A_SET, is_fragment
from wordworm.rules.refusals import require

TILE_SET_MEGABYTES = 1

_ITEM = re.compile(r"""[^\s,;|"'\u2018\u2019\u201c\u201d]+""")
_ROW_NUMBER = re.compile(r"[0-9]+[.):]?")
_COLUMN_NAMES = (["A", "B", "C"], ["X", "Y", "Z"])


@cache
def standard_tiles(language: str = ENGLISH) -> tuple[Tile, ...]:
    """The 52 tiles that come with the game."""
    return read_tile_set(language_named(language).tiles_file.read_bytes(), language)


def write_tile_set(tiles: Iterable[Tile]) -> str:
    return "".join(f"{tile.a:<3} {tile.b:<3} {tile.c}\n" for tile in tiles)


def read_tile_set(source: Source, language: str = ENGLISH) -> tuple[Tile, ...]:
    """Exactly 52 tiles, in the order of their rows. Titles and a header may come first."""
    return read_with_cautions(source, language)[0]


def read_with_cautions(source: Source, language: str) -> tuple[tuple[Tile, ...], list[Message]]:
    """The same, and what its owner should check: a header may name the columns in any order."""
    written_in = language_named(language)
    lines = read_lines(source, TILE_SET_MEGABYTES)
    rows = _rows([line for line in lines if not line.text.startswith("#")], written_in.alphabet)
    start = _first_tile(rows, written_in.alphabet)
    tiles = tuple(read_tile(row.cells, row.number, written_in) for row in rows[start:])
    if len(tiles) != TILES_IN_A_SET:
        cause = _miscounted(len(tiles))
        if start:
            cause = message(
                "{cause} Line {line} is no tile and was taken for a heading.",
                cause=cause,
                line=rows[start - 1].number,
            )
        raise Illegal(cause)
    unheeded = message("Each row was read clockwise from left to right, whatever its header says.")
    return tiles, [unheeded] if start else []


def check_tile_set(tiles: Sequence[Tile], language: str) -> None:
    """Refuse tiles that did not come as text, if no game in the language could be dealt them."""
    require(len(tiles) == TILES_IN_A_SET, "bad_setup", "{cause}", cause=_miscounted(len(tiles)))
    require(
        all(is_fragment(fragment) for tile in tiles for fragment in tile),
        "bad_setup",
        "A fragment is one to three letters, in capitals.",
    )
    language_named(language).check_tiles(tiles)


def _miscounted(count: int) -> Message:
    return message(
        "A tile set has {needed} tiles, and this one has {count}.",
        needed=TILES_IN_A_SET,
        count=count,
    )


def read_tile(items: Sequence[str], line: int, language: Language) -> Tile:
    alphabet = language.alphabet
    if len(items) != 3:
        found = f": {excerpt(' '.join(items))}" if items else ""
        cause = message(
            "A tile has three fragments, not {count}{found}.", count=len(items), found=found
        )
        raise Unreadable(cause, line)
    for item in items:
        if not _is_fragment(item, alphabet):
            cause = message(
                "A fragment is 1 to {most} letters from {letters}, not {text}.",
                most=LONGEST_FRAGMENT,
                letters=alphabet.in_words,
                text=excerpt(item),
            )
            raise Unreadable(cause, line)
    return Tile(*(fold_fragment(item, language, line) for item in items))


def _rows(lines: Sequence[Line], alphabet: Alphabet) -> list[Row]:
    """The rows that hold anything, with one fragment to a cell."""
    delimiter = delimiter_of(lines)
    if delimiter:
        rows = _without_notes(read_rows(lines, delimiter), alphabet)
    else:
        rows = [Row(line.number, [line.text]) for line in lines]
    split = (Row(row.number, _ITEM.findall(without_comment(" ".join(row.cells)))) for row in rows)
    unnumbered = (
        Row(number, cells[1:] if cells and _ROW_NUMBER.fullmatch(cells[0]) else cells)
        for number, cells in split
    )
    return [row for row in unnumbered if row.cells]


def _without_notes(rows: list[Row], alphabet: Alphabet) -> list[Row]:
    """Leave out the columns that a header names but that hold no fragments, such as remarks."""
    filled = [row for row in rows if any(row.cells)]
    held = Counter(
        at for row in filled for at, cell in enumerate(row.cells) if _is_fragment(cell, alphabet)
    )
    kept = {at for at, count in held.items() if 2 * count > len(filled)}
    if len(kept) != 3:
        return rows
    headers = filled[: max(0, len(filled) - TILES_IN_A_SET)]
    named = [row for row in headers if all(row.cell(at) for at in kept)]
    notes = {at for row in named for at, cell in enumerate(row.cells) if cell.strip()} - kept
    body = rows.index(named[-1]) + 1 if named else 0
    return rows[:body] + [
        Row(number, [cell for at, cell in enumerate(cells) if at not in notes])
        for number, cells in rows[body:]
    ]


def _is_fragment(text: str, alphabet: Alphabet) -> bool:
    folded = alphabet.fold(text.strip())
    return is_fragment(folded) and alphabet.spells(folded)


def _is_tile(row: Row, alphabet: Alphabet) -> bool:
    return len(row.cells) == 3 and all(_is_fragment(cell, alphabet) for cell in row.cells)


def _first_tile(rows: Sequence[Row], alphabet: Alphabet) -> int:
    """Where the headings end."""
    for at, row in enumerate(rows):
        if _is_tile(row, alphabet) and not _is_heading(row, rows[at + 1 :], alphabet):
            return at
    # With no tile at all, the second row shows what is wrong better than a header would.
    return int(len(rows) > 1)


def _is_heading(row: Row, later: Sequence[Row], alphabet: Alphabet) -> bool:
    """Whether a row that would pass for a tile, such as `a,b,c` or `My own set`, is none."""
    names_columns = sorted(map(fold, row.cells)) in _COLUMN_NAMES
    if not later or not (names_columns or min(map(len, row.cells)) > 1):
        return False
    stands_out = _in_capitals(row) != _in_capitals(later[-1]) or not _is_tile(later[0], alphabet)
    if stands_out and len(later) >= TILES_IN_A_SET:
        return True
    # Its looks say one thing and the count says the other.
    if len(later) == (TILES_IN_A_SET - 1 if stands_out else TILES_IN_A_SET):
        cause = message(
            "{text} may be a header or a tile, and as a tile it makes {count}."
            " Start a header with #; write a tile like the others.",
            text=excerpt(" ".join(row.cells)),
            count=len(later) + 1,
        )
        raise Ambiguous(cause, row.number)
    return False


def _in_capitals(row: Row) -> bool:
    return "".join(row.cells).isupper()
