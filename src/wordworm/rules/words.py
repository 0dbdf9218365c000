"""What the rules need to know about words."""

from enum import StrEnum
from typing import Protocol

from wordworm.rules.house_rules import HouseRules

LONGEST_WORD = 30


class Objection(StrEnum):
    """Why a word does not count."""

    UNKNOWN = "unknown"
    SLANG = "slang"
    ABBREVIATION = "abbreviation"
    NAME = "name"
    OFFENSIVE = "offensive"

    def sentence(self, word: str) -> str:
        return f"{word} {_SENTENCES[self]}."


_SENTENCES = {
    Objection.UNKNOWN: "is not in the lexicon",
    Objection.SLANG: "is slang",
    Objection.ABBREVIATION: "is an abbreviation",
    Objection.NAME: "is a name, and names don't count in this game",
    Objection.OFFENSIVE: "is offensive, and offensive words don't count in this game",
}


class Judge(Protocol):
    """Stands in for the bookshelf. The lexicon is one."""

    def objection(self, word: str, rules: HouseRules, /) -> Objection | None:
        """Why an upper-case word does not count under these rules, or None if it does."""
