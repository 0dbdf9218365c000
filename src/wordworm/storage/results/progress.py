"""How a game at a meet's table stands. It holds hashes, so it is never sent out."""

from dataclasses import dataclass

from wordworm.tables.state.results.rated import places
from wordworm.tables.state.table import Table


@dataclass(frozen=True, slots=True)
class Find:
    """A word of the list that stood, and the furthest step of a hint that was seen for it."""

    word: str
    help: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatProgress:
    id: int
    name: str
    token_hash: str | None
    score: int
    awaited: bool
    out: bool
    behind: int | None
    """Once the game is over, how many did better."""
    finds: tuple[Find, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    finished: bool
    round: int
    last_word: str | None
    seats: tuple[SeatProgress, ...]


def progress_of(table: Table) -> Progress:
    game = table.started_game
    behind = places(table) if game.finished else None
    seats = (
        SeatProgress(
            id=seat.id,
            name=game.players[at].name,
            token_hash=seat.token_hash,
            score=game.scores[at],
            awaited=at in game.waiting_for,
            out=at not in game.playing,
            behind=behind[at] if behind else None,
            finds=_finds(table, at),
        )
        for at, seat in enumerate(table.seats)
    )
    last_word = game.words[-1].word if game.words else None
    return Progress(
        finished=game.finished, round=game.round, last_word=last_word, seats=tuple(seats)
    )


def _finds(table: Table, seat: int) -> tuple[Find, ...]:
    """What a stand-in played was not found by its person."""
    history, listed = table.history, table.opened.rules.own_words

    def help_in(round_: int) -> int:
        return max((step for *turn, step in history.hints if turn == [round_, seat]), default=0)

    return tuple(
        Find(played.word, help_in(played.round))
        for played in history.words
        if played.seat == seat
        and played.word in listed
        and not played.fell
        and (played.round, seat) not in history.stood_in
    )
