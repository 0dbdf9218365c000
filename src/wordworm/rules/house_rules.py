"""The options that players agree on before a game."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from wordworm.rules.alphabet import are_capitals
from wordworm.rules.refusals import require
from wordworm.rules.variants import STANDARD, variant_named

HIGHEST_TARGET = 999
LONGEST_WORD = 30
MOST_OWN_WORDS = 200
HIGHEST_BONUS = 20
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
    own_words: tuple[str, ...] = ()
    """They count on top of the language's words, unless they are offensive and such don't."""
    own_word_bonus: int = 0
    """What each of them scores beyond its letters."""

    def __post_init__(self) -> None:
        variant_named(self.variant).check(self)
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
        require(
            0 <= self.own_word_bonus <= HIGHEST_BONUS,
            "bad_rules",
            "The bonus for your own words must be from 0 to {most}.",
            most=HIGHEST_BONUS,
        )
        if self.own_words:
            object.__setattr__(self, "own_words", _in_capitals(self.own_words))

    def bonus_for(self, word: str) -> int:
        return self.own_word_bonus if word in self.own_words else 0


def _in_capitals(words: tuple[str, ...]) -> tuple[str, ...]:
    """Each word once, as a claim would spell it."""
    if isinstance(words, str):
        raise TypeError("own_words takes a list of words, not one string")
    require(
        len(words) <= MOST_OWN_WORDS,
        "bad_rules",
        "A table may have at most {most} words of its own.",
        most=MOST_OWN_WORDS,
    )
    capitals = [unicodedata.normalize("NFC", word.upper()) for word in words]
    for number, word in enumerate(capitals, 1):
        require(
            len(word) <= LONGEST_WORD and are_capitals(word),
            "bad_rules",
            "Word {number} of your own must be 1 to {most} letters, and nothing else.",
            number=number,
            most=LONGEST_WORD,
        )
    return tuple(dict.fromkeys(capitals))


BY_THE_LETTER = HouseRules(repeats=True, start_anywhere=True)
"""The rulebook without our two restrictions."""
