"""A game looked back on: each turn beside the best that its player could have known to play."""

import time
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordworm.coaching.turn_log import LoggedTurn, Penalty, TurnOutcome, turns_of
from wordworm.coaching.vocabularies import ANY_WORD, EVERYDAY
from wordworm.lexicon import Flag, Lexicon
from wordworm.players.exact import draw_is_the_better_bet
from wordworm.rules import Cell, Event, Game, HouseRules, Place, Refusal, Setup, Tile
from wordworm.rules.actions import TileStep
from wordworm.rules.events import Ended
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.rules.variants import FIRST_VERSION, RACE
from wordworm.search import Play, Search

MOST_TURNS = 3000
SEARCH_SECONDS = 20.0


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnReview:
    """`board` and `worms` are as the turn began, and `scores` as it ended.

    `everyday` and `best` are null where there was no word, or the turn was not `judged`.
    """

    seat: int
    round: int
    board: tuple[tuple[Place, Tile], ...]
    worms: tuple[Cell | None, ...]
    drawn: Tile | None
    tile_step: TileStep | None
    word: str | None
    path: tuple[Cell, ...]
    outcome: TurnOutcome
    points: int
    on_appeal: bool
    hint: int
    everyday: Play | None
    best: Play | None
    judged: bool
    scores: tuple[int, ...]
    penalty: Penalty | None = None
    timed_out: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview:
    """`turns`, `points`, what was available and the shares all cover the judged turns."""

    name: str
    computer: str | None
    score: int
    turns: int
    points: int
    available: int
    everyday_available: int
    share: float | None
    everyday_share: float | None
    best_word: str | None
    best_turn: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    rules: HouseRules
    rules_version: int = FIRST_VERSION
    result: Ended | None
    start_scores: tuple[int, ...]
    players: tuple[PlayerReview, ...]
    turns: tuple[TurnReview, ...]


def review(
    setup: Setup,
    events: Iterable[Event],
    lexicon: Lexicon,
    seconds: float = SEARCH_SECONDS,
    *,
    timed_out: Container[int] = (),
) -> Review:
    """Turns that `seconds` of processor time don't reach are listed, but not judged."""
    logged, game = turns_of(setup, events, timed_out)
    require(
        len(logged) <= MOST_TURNS,
        "too_large",
        plural(
            "A review takes up to {count:,} turn.",
            "A review takes up to {count:,} turns.",
            MOST_TURNS,
        ),
    )
    deadline = time.thread_time() + seconds
    turns = tuple(_turn(turn, lexicon, time.thread_time() < deadline) for turn in logged)
    return Review(
        rules=game.rules,
        rules_version=game.variant.version,
        result=game.result,
        start_scores=Game.start(setup).scores,
        players=tuple(
            _player(setup, game, seat, turns, lexicon) for seat in range(len(setup.players))
        ),
        turns=turns,
    )


def _turn(turn: LoggedTurn, lexicon: Lexicon, in_time: bool) -> TurnReview:
    game = turn.before
    everyday, best, judged = None, None, False
    if in_time and turn.outcome != TurnOutcome.UNFINISHED:
        with suppress(Refusal):  # A freak tile set can have too many paths to search.
            everyday, best = (
                _best_play(Search.in_game(game, lexicon, EVERYDAY), game, turn.drawn),
                _best_play(Search.in_game(game, lexicon, ANY_WORD), game, turn.drawn),
            )
            judged = True
    if everyday and (best is None or everyday.score >= best.score):
        best = everyday
    return TurnReview(
        seat=game.turn,
        round=game.round,
        board=tuple(game.board.items()),
        worms=game.position.worms,
        drawn=turn.drawn,
        tile_step=turn.tile_step,
        word=turn.word,
        path=turn.path,
        outcome=turn.outcome,
        points=turn.points,
        on_appeal=turn.on_appeal,
        hint=turn.hint,
        everyday=everyday,
        best=best,
        judged=judged,
        scores=turn.scores,
        penalty=turn.penalty,
        timed_out=turn.timed_out,
    )


def _best_play(search: Search, game: Game, drawn: Tile | None) -> Play | None:
    """With no hindsight: a tile not drawn was unknown, and a sound draw may turn out badly."""
    swap = next(iter(search.best_swaps(game.position)), None)
    if drawn is None:
        return swap
    add = next(iter(search.best_adds(game.position, drawn)), None)
    if _score(add) >= _score(swap) or draw_is_the_better_bet(search, game, _score(swap)):
        return add
    return swap


def _player(
    setup: Setup, game: Game, seat: int, turns: Sequence[TurnReview], lexicon: Lexicon
) -> PlayerReview:
    judged = [turn for turn in turns if turn.seat == seat and turn.judged]
    points = sum(turn.points for turn in judged)
    crawl = 1 if game.rules.variant == RACE else 0
    # A word that the search would not offer may have scored more than its best.
    available = sum(max(turn.points, _score(turn.best), crawl) for turn in judged)
    everyday = sum(max(turn.points, _score(turn.everyday), crawl) for turn in judged)
    best_turn = max(
        (
            at
            for at, turn in enumerate(turns)
            if turn.seat == seat and _to_be_proud_of(turn, lexicon)
        ),
        key=lambda at: turns[at].points,
        default=None,
    )
    return PlayerReview(
        name=setup.players[seat].name,
        computer=setup.players[seat].computer,
        score=game.scores[seat],
        turns=len(judged),
        points=points,
        available=available,
        everyday_available=everyday,
        share=_share(points, available),
        everyday_share=_share(points, everyday),
        best_word=None if best_turn is None else turns[best_turn].word,
        best_turn=best_turn,
    )


def _to_be_proud_of(turn: TurnReview, lexicon: Lexicon) -> bool:
    """It scored, and is a word that may be shown or one that the table allowed on appeal."""
    if turn.word is None or turn.outcome != TurnOutcome.STOOD:
        return False
    entry = lexicon.entry(turn.word)
    hidden = entry is not None and Flag.HIDDEN in entry.flags
    return lexicon.shown(turn.word) or (turn.on_appeal and not hidden)


def _share(points: int, available: int) -> float | None:
    """A worm that lost ground in a race has none of it."""
    return round(max(points, 0) / available, 3) if available else None


def _score(play: Play | None) -> int:
    return play.score if play else 0
