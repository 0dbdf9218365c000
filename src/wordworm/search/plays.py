"""What a search finds."""

from dataclasses import dataclass, replace

from wordworm.rules import Cell, Position, Tile
from wordworm.rules.actions import Spell, Swap, TileStep, Turn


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
        step = self.tile_step
        if isinstance(step, Swap):
            position = position.swapped(step)
        elif drawn:
            position = position.with_tile(step.place, drawn.rotated(step.rotation))
        else:
            raise ValueError("An add needs the tile that was drawn.")
        moved = position.with_worm(position.turn, self.path[-1])
        return replace(moved, played=position.played | {self.word})
