"""A game's events gathered into its turns, without those that were taken back."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from wordworm.rules import Cell, Event, Game, Setup, Tile, after, events
from wordworm.rules.actions import Lay, Swap, TileStep


class TurnOutcome(StrEnum):
    STOOD = "stood"
    FELL = "fell"
    CRAWLED = "crawled"
    UNFINISHED = "unfinished"
    """The player resigned, the game was stopped, or the record ends here."""


@dataclass(frozen=True, slots=True)
class Penalty:
    """What a wrong dispute cost the seat that made it."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class LoggedTurn:
    before: Game
    scores: tuple[int, ...]
    """After the turn, and any penalty for disputing it."""
    drawn: Tile | None = None
    tile_step: TileStep | None = None
    word: str | None = None
    path: tuple[Cell, ...] = ()
    """Of the word, or the one cell crawled to."""
    outcome: TurnOutcome = TurnOutcome.UNFINISHED
    points: int = 0
    on_appeal: bool = False
    hint: int = 0
    penalty: Penalty | None = None
    timed_out: bool = False


def turns_of(
    setup: Setup, log: Iterable[Event], timed_out: Container[int] = ()
) -> tuple[list[LoggedTurn], Game]:
    """Each turn in which a tile was drawn or moved, and the game after them.

    `timed_out` has the numbers, from 0, of the events that a table made for someone out of time.
    """
    game = Game.start(setup)
    turns: list[LoggedTurn] = []
    # A hint stays seen if its turn is taken back and played again.
    hints: dict[tuple[int, int], int] = {}
    for number, event in enumerate(log):
        before, game = game, after(game, event)
        if isinstance(event, events.Hinted):
            hints[_when(before)] = max(event.step, hints.get(_when(before), 0))
        elif isinstance(event, events.TookBack):
            while turns and _when(turns[-1].before) >= _when(game):
                turns.pop()
        elif isinstance(event, events.Drew | events.Swapped):
            turns.append(_with(LoggedTurn(before=before, scores=game.scores), event))
        elif turns and _when(turns[-1].before) == _when(before):
            turns[-1] = _with(replace(turns[-1], scores=game.scores), event)
            if number in timed_out and isinstance(event, events.Crawled):
                turns[-1] = replace(turns[-1], timed_out=True)
    return [replace(turn, hint=hints.get(_when(turn.before), 0)) for turn in turns], game


def _when(game: Game) -> tuple[int, int]:
    return game.round, game.turn


def _with(turn: LoggedTurn, event: Event) -> LoggedTurn:
    match event:
        case events.Drew(tile=tile):
            return replace(turn, drawn=tile)
        case events.Laid(_, place, rotation):
            return replace(turn, tile_step=Lay(place, rotation))
        case events.Swapped(_, first, second, first_rotation, second_rotation):
            return replace(turn, tile_step=Swap(first, second, first_rotation, second_rotation))
        case events.Crawled(cell=cell):
            points = turn.before.variant.crawl_points(turn.before.position.worm, cell)
            return replace(
                turn, word=None, path=(cell,), outcome=TurnOutcome.CRAWLED, points=points
            )
        case events.Claimed(word=word, path=path):
            # With a referee, this may be another try after a word fell.
            return replace(turn, word=word, path=path, outcome=TurnOutcome.UNFINISHED)
        case events.Stood(points=points, on_appeal=on_appeal):
            return replace(turn, outcome=TurnOutcome.STOOD, points=points, on_appeal=on_appeal)
        case events.Penalised(seat, points):
            return replace(turn, penalty=Penalty(seat, points))
        case events.Fell():
            return replace(turn, outcome=TurnOutcome.FELL)
        case _:
            return turn
