"""What a seat may do now, for a program that knows none of the rules. No lexicon is in it."""

from dataclasses import dataclass

from wordworm.rules import Action, Cell, Game, Judge, Phase, Place, Refusal, legal_actions, readings
from wordworm.rules.actions import Answer, Crawl, Draw, Lay, PlaceWorm
from wordworm.rules.refusals import require
from wordworm.tables.state import requests
from wordworm.tables.state.consent import game_actions
from wordworm.tables.state.table import Table

Listed = PlaceWorm | Draw | Lay | Crawl | Answer | requests.Reclaim


@dataclass(frozen=True, slots=True)
class Letter:
    """A filled cell. `touches` are indices of other letters, and a word may begin at a `start`.

    In a race, `gain` is the steps that a word or a crawl gains by ending here.
    """

    cell: Cell
    readings: tuple[str, ...]
    touches: tuple[int, ...]
    start: bool
    gain: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Legal:
    """Each of `actions` may be posted as it is, with this `version`.

    A full board has 11,934 swaps, so those are given as the places that are `swappable`: any two,
    each with any rotation. At the word step, any path through `letters` may be claimed, if its word
    is not `used_up` and has `shortest_word` letters or more.
    """

    version: int
    seat: int
    phase: Phase | None = None
    scores: tuple[int, ...] = ()
    actions: tuple[Listed, ...] = ()
    swappable: tuple[Place, ...] = ()
    letters: tuple[Letter, ...] = ()
    used_up: frozenset[str] = frozenset()
    shortest_word: int = 1


def legal_for(table: Table, token: str, judge: Judge, now: float) -> Legal:
    seat, game = table.seat_held_by(token), table.game
    if game is None:
        return Legal(version=table.version, seat=seat)
    asked = seat in game.waiting_for & game.people and not table.halted
    spelling = asked and game.phase == Phase.WORD_STEP
    return Legal(
        version=table.version,
        seat=seat,
        phase=game.phase,
        scores=game.scores,
        actions=_actions(table, seat, judge, now),
        swappable=tuple(game.board) if asked and game.phase == Phase.TILE_STEP else (),
        letters=_letters(game) if spelling else (),
        used_up=game.position.played if spelling and not game.rules.repeats else frozenset(),
        shortest_word=game.rules.shortest_word,
    )


def check_listing_words(table: Table) -> None:
    """Under disputes, a list of the words would be the lexicon's verdict on every path."""
    game = table.started_game
    require(game.refereed, "no_referee", "This game has no referee to ask.")
    require(game.phase == Phase.WORD_STEP, "wrong_phase", "Words are listed after the tile step.")


def _actions(table: Table, seat: int, judge: Judge, now: float) -> tuple[Listed, ...]:
    """Only those that move the game on, so that no pick among them resigns."""
    game = table.started_game
    if game.finished or table.halted or seat not in game.playing:
        return ()
    if seat not in game.people:
        return (requests.Reclaim(),)
    if seat not in game.waiting_for:
        return ()
    if game.phase == Phase.TILE_STEP:
        return (Draw(),) if game.pile else ()
    return tuple(
        action
        for action in legal_actions(game, seat)
        if isinstance(action, PlaceWorm | Lay | Crawl)
        or (isinstance(action, Answer) and _table_allows(table, seat, action, judge, now))
    )


def _table_allows(table: Table, seat: int, answer: Action, judge: Judge, now: float) -> bool:
    """A table refuses some answers that the rules allow, such as an appeal with a voter absent."""
    try:
        game_actions.acting(table, seat, answer, judge, now)
    except Refusal:
        return False
    return True


def _letters(game: Game) -> tuple[Letter, ...]:
    board, starts = game.board, set(game.position.starts(game.rules))
    gains = game.variant.cell_points(game.position) or {}
    numbers = {cell: number for number, cell in enumerate(board.cells)}
    return tuple(
        Letter(
            cell,
            readings(board[cell.place][cell.k]),
            tuple(numbers[other] for other in board.filled_around(cell)),
            cell in starts,
            gains.get(cell),
        )
        for cell in numbers
    )
