"""The options that players agree on before a game."""

from dataclasses import dataclass
from enum import StrEnum

from wordworm.rules.refusals import require
from wordworm.rules.variants import STANDARD, variant_named

HIGHEST_TARGET = 999
ENGLISH = "en"


class Layout(StrEnum):
    OPEN = "open"
    HIVE = "hive"
    WIDE = "wide"


class Validity(StrEnum):
    DISPUTES = "disputes"
    REFEREE = "referee"


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """Every option, with the standard game as the defaults."""

    target: int = 250
    layout: Layout = Layout.OPEN
    validity: Validity = Validity.DISPUTES
    dispute_penalty: bool = False
    repeats: bool = False
    start_anywhere: bool = False
    shortest_word: int = 1
    names: bool = True
    offensive: bool = True
    head_start: tuple[int, ...] = ()
    """Points for each seat in order; seats past the end start at 0."""
    finish_round: bool = False
    variant: str = STANDARD
    language: str = ENGLISH
    """Of the tiles and the words, whatever language the players read."""

    def __post_init__(self) -> None:
        variant_named(self.variant)
        require(
            1 <= self.target <= HIGHEST_TARGET,
            "bad_rules",
            "The target must be from 1 to {most}.",
            most=HIGHEST_TARGET,
        )
        require(
            1 <= self.shortest_word <= 5, "bad_rules", "The shortest word must be 1 to 5 letters."
        )
        require(
            all(0 <= points < self.target for points in self.head_start),
            "bad_rules",
            "A head start must be from 0 to {most}, below the target.",
            most=self.target - 1,
        )


BY_THE_LETTER = HouseRules(repeats=True, start_anywhere=True)
"""The rulebook without our two restrictions."""
