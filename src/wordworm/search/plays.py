"""What a search finds."""

from dataclasses import dataclass, replace

from wordworm.rules import Cell, Position, Tile
from wordworm.rules.actions import Spell, TileStep, Turn


@dataclass(frozen=True, slots=True)
class Play:
    """A tile step and a word that can follow it."""

    tile_step: TileStep
    word: str
    path: tuple[Cell, ...]

    @property
    def score(self) -> int:
        return len(self.word)

    @property
    def turn(self) -> Turn:
        """The play as an action."""
        return Turn(self.tile_step, Spell(self.word, self.path))

    def after(self, position: Position, drawn: Tile | None = None) -> Position:
        """The position once the word stands, with the same worm on turn. An add needs its tile."""
        position = position.after_tile_step(self.tile_step, drawn)
        moved = position.with_worm(position.turn, self.path[-1])
        return replace(moved, played=position.played | {self.word})
