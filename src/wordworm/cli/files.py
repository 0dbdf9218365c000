"""The files that options name, read with errors that name them too."""

import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wordworm import notation
from wordworm.cli.output import BadInput, note
from wordworm.lexicon import BadLexicon, Lexicon
from wordworm.notation import LetterLost, NotationError, Source
from wordworm.rules import ENGLISH, Position, Tile

STANDARD_INPUT = Path("-")

_Content = TypeVar("_Content")


def load(path: Path, read: Callable[[Source], _Content]) -> _Content:
    """Read a file, or standard input for `-`. What is wrong with it becomes `BadInput`."""
    if path == STANDARD_INPUT and sys.stdin is None:
        raise BadInput("Standard input is closed.")
    try:
        return read(sys.stdin.buffer if path == STANDARD_INPUT else path)
    except NotationError as error:
        raise BadInput(f"{_name(path)}{',' if error.line else ':'} {error}") from None
    except OSError as error:
        raise BadInput(f"{_name(path)}: {error.strerror or error}.") from None


def load_lexicon(path: Path | None, language: str = ENGLISH) -> Lexicon:
    """The built-in lexicon, or a word list. How that was read is told on standard error."""
    if path is None:
        return Lexicon.builtin(language)
    word_list = load(path, lambda source: notation.read_word_list(source, language))
    try:
        lexicon = Lexicon.from_words(word_list.words, language)
    except BadLexicon as error:
        raise BadInput(f"{_name(path)}: {error}") from None
    for message in (word_list.summary, *word_list.warnings):
        note(f"{_name(path)}: {message}")
    return lexicon


def load_tiles(path: Path | None, language: str = ENGLISH) -> tuple[Tile, ...]:
    if path is None:
        return notation.standard_tiles(language)
    from wordworm.notation.tile_sets import read_with_cautions  # Most commands need no tiles.

    tiles, cautions = _load_with_tiles(path, lambda source: read_with_cautions(source, language))
    for caution in cautions:
        note(f"{_name(path)}: {caution}")
    return tiles


def load_position(path: Path, language: str) -> Position:
    return _load_with_tiles(path, lambda source: notation.read_position(source, language))


def _load_with_tiles(path: Path, read: Callable[[Source], _Content]) -> _Content:
    """The first fragment that loses a letter to English is told of on standard error."""
    with warnings.catch_warnings(record=True) as lost:
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", LetterLost)
        content = load(path, read)
    if lost:
        note(f"{_name(path)}: {lost[0].message}")
    return content


def lexicon_name(path: Path | None) -> str:
    """What a game record calls the lexicon."""
    return os.fsencode(path.name).decode(errors="replace") if path else "built-in"


def _name(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)
