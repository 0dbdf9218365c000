"""A position as text: `tile`, `worm` and `played` lines, in any order."""

import re
import textwrap
import unicodedata

from wordworm.languages import Language, language_named
from wordworm.notation.decoding import Line, Source, read_lines, without_comment
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, excerpt
from wordworm.notation.escapes import printable
from wordworm.notation.forms import FIELDS
from wordworm.notation.tile_sets import read_tile
from wordworm.rules import ENGLISH, Alphabet, Board, Cell, Place, Position, Tile
from wordworm.rules.free_text import LONGEST_NAME
from wordworm.rules.pieces.tiles import TILES_IN_A_SET
from wordworm.rules.setup import MOST_PLAYERS

POSITION_MEGABYTES = 1

_PLACE, _CELL = FIELDS["place"], FIELDS["cell"]
_TILE_LINE = re.compile(rf"({_PLACE.pattern})(?![0-9]|,[0-9])[ ,:]?(.*)")
_WORM_LINE = re.compile(rf"(.+) ({_CELL.pattern})")


def write_position(position: Position) -> str:
    """The position as text, with the worm on turn first."""
    worms = list(zip(position.names, position.worms, strict=False))
    in_turn = worms[position.turn :] + worms[: position.turn]
    played = textwrap.wrap(" ".join(sorted(position.played)), break_long_words=False)
    lines = [
        *(f"tile {place} {tile}" for place, tile in position.board.items()),
        *(f"worm {name} {cell}" for name, cell in in_turn if cell is not None),
        *(f"played {words}" for words in played),
    ]
    return "".join(f"{line}\n" for line in lines)


def read_position(source: Source, language: str = ENGLISH) -> Position:
    written_in = language_named(language)
    tiles: dict[Place, Tile] = {}
    worms: dict[str, Cell] = {}
    played: set[str] = set()
    for number, text in read_lines(source, POSITION_MEGABYTES):
        keyword, _, rest = _tidy(text).partition(" ")
        line = Line(number, rest)
        match keyword.lower():
            case "tile":
                _add_tile(tiles, line, written_in)
            case "worm":
                _add_worm(worms, line)
            case "played":
                played.update(_played_words(line, written_in.alphabet))
            case "":
                pass
            case _:
                raise Unreadable(
                    f"A line starts with tile, worm or played, not {excerpt(keyword)}.", number
                )
    if not worms:
        raise Illegal("This position has no worm. Add a line such as 'worm red 0,0,0'.")
    # Sorted, so that the order of the lines can't decide between equally good plays.
    board = Board(sorted(tiles.items()))
    return Position(board, tuple(worms.values()), frozenset(played), names=tuple(worms))


def _tidy(text: str) -> str:
    """No comment, single spaces, and none around commas."""
    words = without_comment(unicodedata.normalize("NFKC", text)).split()
    return re.sub(" ?, ?", ",", " ".join(words))


def _add_tile(tiles: dict[Place, Tile], line: Line, language: Language) -> None:
    match = _TILE_LINE.fullmatch(line.text)
    if match is None:
        raise Unreadable("A tile line gives a place q,r, as in 'tile 0,2 ET L H'.", line.number)
    place = _PLACE.read(match[1])
    if place in tiles:
        raise Ambiguous(f"There is already a tile at {place}.", line.number)
    if len(tiles) == TILES_IN_A_SET:
        raise Illegal(f"A position has at most {TILES_IN_A_SET} tiles.", line.number)
    tiles[place] = read_tile(_items(match[2]), line.number, language)


def _add_worm(worms: dict[str, Cell], line: Line) -> None:
    match = _WORM_LINE.fullmatch(line.text)
    if match is None:
        raise Unreadable(
            "A worm line gives a name and a cell q,r,k, where k is 0, 1 or 2,"
            " as in 'worm red 0,2,2'.",
            line.number,
        )
    name = match[1].lower()
    if len(name) > LONGEST_NAME:
        raise Illegal(f"A name may have at most {LONGEST_NAME} characters.", line.number)
    if printable(name) != name:
        raise Illegal("A name can't hold control characters.", line.number)
    if name in worms:
        raise Ambiguous(f"There is already a worm called {excerpt(name)}.", line.number)
    if len(worms) == MOST_PLAYERS:
        raise Illegal(f"A position has at most {MOST_PLAYERS} worms.", line.number)
    worms[name] = _CELL.read(match[2])


def _played_words(line: Line, alphabet: Alphabet) -> list[str]:
    words = _items(line.text)
    for word in words:
        if not alphabet.spells(alphabet.fold(word)):
            raise Unreadable(f"{excerpt(word)} is not a word of letters {alphabet}.", line.number)
    return [alphabet.fold(word) for word in words]


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()
