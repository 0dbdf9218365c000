"""The worked example on the page of rules. Each language fills the same picture with its own."""

import tomllib
from dataclasses import dataclass

from wordworm.languages import Language, language_named
from wordworm.rules import ENGLISH, Board, Cell, Layout, Tile
from wordworm.rules.messages import Message, message
from wordworm.rules.pieces.layouts import FIRST_PLACES

WORM = Cell(-1, 1, 0)
PATH = (Cell(0, 0, 1), Cell(0, 0, 0), Cell(1, 0, 1), Cell(0, 1, 0))
PATH_FROM_TOO_FAR = (Cell(0, 0, 2), *PATH[:3])


@dataclass(frozen=True, slots=True)
class Example:
    board: Board

    @classmethod
    def of(cls, language: Language) -> "Example":
        """English's, if the language has none."""
        file = language.folder / "kit.toml"
        if not file.exists():
            file = language_named(ENGLISH).folder / file.name
        tiles = (Tile(*tile.split()) for tile in tomllib.loads(file.read_text("utf-8"))["example"])
        return cls(Board(zip(FIRST_PLACES[Layout.OPEN], tiles, strict=True)))

    def along(self, path: tuple[Cell, ...]) -> list[str]:
        return [self.board[cell.place][cell.k] for cell in path]

    @property
    def caption(self) -> Message:
        good, bad = self.along(PATH), self.along(PATH_FROM_TOO_FAR)
        # Translators: the kit's example. {first}, {last} and {far} are letters on its tiles.
        return message(
            "{first} touches the worm, so <b>{spelling}</b> scores {points}, and the worm moves"
            " to {last}. {word} would be no good: {far} is too far from the worm.",
            first=good[0],
            spelling=" · ".join(good),
            points=len("".join(good)),
            last=good[-1],
            word="".join(bad),
            far=bad[0],
        )
