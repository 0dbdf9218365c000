"""Who sits at a table, and the options that belong to the table and not to the game."""

from dataclasses import dataclass

from wordworm.players.levels import level_named
from wordworm.rules import Player
from wordworm.rules.refusals import require

LONGEST_WAIT = 14 * 24 * 60 * 60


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """`turn_seconds` limits a turn and `answer_seconds` the time to dispute; null is no limit."""

    turn_seconds: int | None = None
    answer_seconds: int | None = 30
    chat: bool = True

    def __post_init__(self) -> None:
        for seconds in (self.turn_seconds, self.answer_seconds):
            require(
                seconds is None or 1 <= seconds <= LONGEST_WAIT,
                "bad_options",
                "A time limit must be from one second to 14 days.",
            )


def computer_player(level: str, name: str | None = None) -> Player:
    return Player(name or f"{level.capitalize()} computer", level_named(level).name)


def person(name: str) -> Player:
    return Player(name.strip())
