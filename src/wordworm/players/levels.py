"""The computer levels. Their budgets count work, never time, so a seed always plays the same."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from wordworm.rules import Refusal
from wordworm.rules.messages import marked


class Thinking(StrEnum):
    """The strategies that a level can name. The lap race has its own way to play each."""

    HUMANLIKE = "humanlike"
    EXACT = "exact"
    FORESIGHT = "foresight"


@dataclass(frozen=True, slots=True, kw_only=True)
class Attention:
    """How a level falls short of the best turn, in the ways that people do."""

    tile_steps: int
    """How many adds or swaps it tries."""
    easy_length: int
    """It sees every word that it knows up to this length."""
    notices: float
    """Each letter beyond that multiplies its chance of seeing a word by this."""
    draws: float
    """The share of its turns on which it adds a tile, once the board has some size."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    name: str
    plays_like: str
    manner: str = ""
    """The same as a whole sentence, which can be translated."""
    points_a_turn: float
    """Measured in standard games against `casual`; `docs/opponents.md` says how."""
    strategy: Thinking = Thinking.EXACT
    tier: int = 7
    """The rarest words that it knows."""
    longest: int = 30
    attention: Attention | None = None
    """None if it misses nothing."""
    plays_weighed: int = 4
    """If it misses nothing, how many of the best plays it chooses among."""
    looks_ahead: bool = False
    """Whether its strategy is foresight."""

    def __post_init__(self) -> None:
        # Released programs name no strategy: these two fields imply it.
        if self.attention:
            object.__setattr__(self, "strategy", Thinking.HUMANLIKE)
        elif self.looks_ahead:
            object.__setattr__(self, "strategy", Thinking.FORESIGHT)
        object.__setattr__(self, "looks_ahead", self.strategy is Thinking.FORESIGHT)


_LEVELS = (
    Level(
        name="beginner",
        plays_like="a child: short, everyday words",
        manner=marked("Plays like a child: short, everyday words."),
        points_a_turn=3.1,
        strategy=Thinking.HUMANLIKE,
        tier=1,
        longest=5,
        attention=Attention(tile_steps=1, easy_length=3, notices=0.03, draws=0.7),
    ),
    Level(
        name="casual",
        plays_like="a relaxed adult: everyday words",
        manner=marked("Plays like a relaxed adult: everyday words."),
        points_a_turn=4.5,
        strategy=Thinking.HUMANLIKE,
        tier=2,
        longest=8,
        attention=Attention(tile_steps=2, easy_length=3, notices=0.3, draws=0.6),
    ),
    Level(
        name="skilled",
        plays_like="a word-game regular",
        manner=marked("Plays like a word-game regular."),
        points_a_turn=6.6,
        strategy=Thinking.HUMANLIKE,
        tier=4,
        attention=Attention(tile_steps=14, easy_length=5, notices=0.35, draws=0.4),
    ),
    Level(
        name="strong",
        plays_like="a club player: long words that a well-read person knows",
        manner=marked("Plays like a club player: long words that a well-read person knows."),
        points_a_turn=8.6,
        strategy=Thinking.HUMANLIKE,
        tier=5,
        attention=Attention(tile_steps=160, easy_length=7, notices=0.55, draws=0.3),
    ),
    Level(
        name="expert",
        plays_like="a solver: the highest score on every turn",
        manner=marked("Plays like a solver: the highest score on every turn."),
        points_a_turn=10.6,
        strategy=Thinking.EXACT,
    ),
    Level(
        name="champion",
        plays_like="a solver that looks ahead, and gives up a point to deny you two",
        manner=marked(
            "Plays like a solver that looks ahead, and gives up a point to deny you two."
        ),
        points_a_turn=10.3,
        strategy=Thinking.FORESIGHT,
        plays_weighed=12,
    ),
)

LEVELS: Mapping[str, Level] = MappingProxyType({level.name: level for level in _LEVELS})
"""Weakest first."""


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise Refusal(
            "bad_level",
            "There is no level {name!r}: choose from {levels}.",
            name=name,
            levels=", ".join(LEVELS),
        )
    return LEVELS[name]
