"""Who sits at a table, and the options that belong to the table and not to the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from wordworm.players.levels import level_named
from wordworm.rules import Game, Player
from wordworm.rules.refusals import require
from wordworm.tables.state.names import seat_name
from wordworm.tables.state.stock_names import COMPUTERS, FORMER_PLAYER

LONGEST_WAIT = 14 * 24 * 60 * 60


class _Unset(IntEnum):
    """A default that can be told from the same number given on purpose."""

    ANSWER_SECONDS = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    id: int
    """Stays with its holder through shuffles and rematches."""
    player: Player | None = None
    """None while the seat is open."""
    token_hash: str | None = None
    head_start: int = 0
    hints: bool = False
    wins: int = 0
    """In the earlier games of a run of rematches."""
    profile: str | None = None
    """Whose devices may act for the seat, beside whoever has its token."""
    muted: bool = False
    removed: bool = False
    """The host has put its person out, and their token does nothing more."""


@dataclass(frozen=True, slots=True)
class Key:
    """What opens a seat to one person. Each holder has it under another id, and so can tell."""

    id: int
    token_hash: str
    profile: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """`turn_seconds` limits a turn and `answer_seconds` the time to dispute; null is no limit.

    Left out, the time to dispute is the time for a turn, or 30 seconds if turns have no limit.
    With `draw_lots`, the seats move round by lot as the game starts. `suggestions` lets the page
    show which tile step would make a word that is being spelled. A table that is `child_safe` has
    no chat, watchers, rating, offensive words or rude names, whatever else is asked for.
    """

    turn_seconds: int | None = None
    answer_seconds: int | None = _Unset.ANSWER_SECONDS
    chat: bool = True
    draw_lots: bool = False
    suggestions: bool = True
    child_safe: bool = False

    def __post_init__(self) -> None:
        if self.child_safe:
            object.__setattr__(self, "chat", False)
        if self.answer_seconds is _Unset.ANSWER_SECONDS:
            following = self.turn_seconds or int(self.answer_seconds)
            object.__setattr__(self, "answer_seconds", following)
        for seconds in (self.turn_seconds, self.answer_seconds):
            require(
                seconds is None or 1 <= seconds <= LONGEST_WAIT,
                "bad_options",
                "A time limit must be from one second to 14 days.",
            )


def computer_player(level: str, name: str | None = None) -> Player:
    known = level_named(level).name
    return Player(name or COMPUTERS[known], known)


def person(name: str) -> Player:
    return Player(name.strip())


def nameless(seat: Seat) -> Seat:
    """As it stands once its person has been erased."""
    return replace(seat, player=seat.player and Player(f"{FORMER_PLAYER} {seat.id}"))


def renamed(game: Game, seats: tuple[Seat, ...]) -> Game:
    """The game, with its players called what their seats are."""
    names = (seat.player.name for seat in seats if seat.player)
    players = (replace(one, name=name) for one, name in zip(game.players, names, strict=True))
    starts = (renamed(start, seats) for start in game.turn_starts)
    return replace(game, players=tuple(players), turn_starts=tuple(starts))


def beside(player: Player, others: Iterable[Seat]) -> Player:
    """The player, under a name that can be told from those at these seats."""
    taken = (seat.player.name for seat in others if seat.player)
    return replace(player, name=seat_name(player.name, taken))
