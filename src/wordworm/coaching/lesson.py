"""The boards and words that teach the game, which each language keeps in its `lesson.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from wordworm.languages import language_named
from wordworm.rules import ENGLISH, Cell, Place, Tile

_PLACES = (Place(0, 0), Place(1, 0), Place(0, 1), Place(1, 1), Place(0, 2), Place(-1, 2))


@dataclass(frozen=True, slots=True)
class Example:
    """A word for the last of the worms to spell."""

    board: tuple[tuple[Place, Tile], ...]
    worms: tuple[Cell, ...]
    word: str
    drawn: Tile | None


@dataclass(frozen=True, slots=True)
class Lesson:
    language: str
    spell: Example
    add: Example
    swap: Example
    bring: Example
    reverse: Example
    bluff: Example
    greeting: Example


@cache
def lesson_in(language: str) -> Lesson:
    """A language that has no lesson of its own is given the English one."""
    file = language_named(language).folder / "lesson.toml"
    if language != ENGLISH and not file.is_file():
        return lesson_in(ENGLISH)
    examples = tomllib.loads(file.read_text("utf-8"))
    return Lesson(language, **{name: _example(written) for name, written in examples.items()})


def _example(written: dict[str, Any]) -> Example:
    tiles = [Tile(*tile.split()) for tile in written["tiles"]]
    return Example(
        board=tuple(zip(_PLACES[: len(tiles)], tiles, strict=True)),
        worms=tuple(Cell(*worm) for worm in written["worms"]),
        word=written["word"],
        drawn=Tile(*written["drawn"].split()) if "drawn" in written else None,
    )
