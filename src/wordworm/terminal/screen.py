"""What is printed and read. Lines only scroll, so pipes and screen readers can follow."""

import sys
from collections.abc import Collection
from contextlib import suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from wordworm.notation.escapes import printable
from wordworm.rules import ROTATIONS, Board, Cell, Game, Phase, Position, Tile
from wordworm.terminal import racing
from wordworm.terminal.commands import HELP, LABELS_HELP
from wordworm.terminal.honeycomb import WORM_MARKS, draw_board, draw_tile, worm_style
from wordworm.terminal.labels import TURN_MARKS, Labels

_LONGEST_LINE = 200


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit here, with a status that means something else in our commands."""
        self.quiet = True
        raise BrokenPipeError


class Screen:
    def __init__(self) -> None:
        self._console = _Console(highlight=False, markup=False, emoji=False)
        self._typing = sys.stdin is not None and sys.stdin.isatty()
        if self._typing:
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(_text(text, style))

    def ask(self, name: str) -> str:
        """Raises EOFError at the end of the input."""
        if sys.stdin is None:
            raise EOFError
        line = input(f"{printable(name)}> ").removeprefix("\ufeff")[:_LONGEST_LINE]
        if not self._typing:
            self.say(line)  # So that the output of a script reads as a session would.
        return line

    def show_game(self, game: Game, lit: Collection[Cell] = ()) -> None:
        self.show_board(game.position, game.phase, lit, racing.finish_of(game))
        self._show_scores(game)
        if game.drawn:
            self._show_drawn(game.drawn)

    def show_board(
        self,
        position: Position,
        phase: Phase,
        lit: Collection[Cell] = (),
        finish: int | None = None,
    ) -> None:
        for line in draw_board(position, phase, self._console.width, lit, finish):
            self._console.print(line, soft_wrap=True)
        self.say()

    def show_words(self, game: Game) -> None:
        for seat, player in enumerate(game.players):
            words = [stood.word for stood in game.words if stood.seat == seat]
            self.say(f"{player.name}: {' '.join(words) or 'no words yet'}")

    def show_help(self) -> None:
        table = Table.grid(padding=(0, 2))
        for command, meaning in HELP:
            table.add_row(Text(command, "bold"), meaning)
        self._console.print(table)
        self.say(LABELS_HELP)

    def _show_scores(self, game: Game) -> None:
        table = Table.grid(padding=(0, 1))
        for justify in ("left", "left", "right", "left"):
            table.add_column(justify=justify)
        foremost = game.result.winners if game.result else (game.turn,)
        for seat, player in enumerate(game.players):
            where = _where(game.board, game.position.worms[seat])
            table.add_row(
                Text(WORM_MARKS[seat], worm_style(seat)),
                _text(player.name, "bold" if seat in foremost else ""),
                Text(f" {game.scores[seat]}", "bold"),
                f" {where if seat in game.playing else 'resigned'}",
            )
        self._console.print(table)
        if racing.is_race(game):
            self.say(racing.standing(game), "dim")
        else:
            self.say(f"Target {game.rules.target}. Tiles in the pile: {len(game.pile)}.", "dim")

    def _show_drawn(self, tile: Tile) -> None:
        """The tile as it would lie with each mark."""
        table = Table.grid(padding=(0, 4))
        titles = (f"turned {mark}" if mark else "as drawn" for mark in TURN_MARKS)
        table.add_row(*titles)
        table.add_row(*(Text("\n").join(draw_tile(tile.rotated(way))) for way in ROTATIONS))
        self.say()
        self._console.print(table)


def _where(board: Board, worm: Cell | None) -> str:
    if worm is None:
        return ""
    return f"on {Labels(board).of_cell(worm)} ({board.fragment(worm) or 'empty'})"


def _text(text: str, style: str = "") -> Text:
    """Whatever came from a user stays text."""
    return Text(printable(text), style)
