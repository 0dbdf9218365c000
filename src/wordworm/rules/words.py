"""What the rules need to know about words."""

from enum import StrEnum
from typing import Protocol

from wordworm.rules.house_rules import LONGEST_WORD as LONGEST_WORD
from wordworm.rules.house_rules import HouseRules
from wordworm.rules.messages import Message, message
from wordworm.rules.refusals import Refusal


class Objection(StrEnum):
    """Why a word does not count."""

    UNKNOWN = "unknown"
    SLANG = "slang"
    ABBREVIATION = "abbreviation"
    NAME = "name"
    OFFENSIVE = "offensive"

    def refusal(self, word: str) -> Refusal:
        return Refusal(self.value, _SENTENCES[self], word=word)

    def sentence(self, word: str) -> str:
        return self.refusal(word).message


_SENTENCES = {
    Objection.UNKNOWN: "{word} is not in the lexicon.",
    Objection.SLANG: "{word} is slang.",
    Objection.ABBREVIATION: "{word} is an abbreviation.",
    Objection.NAME: "{word} is a name, and names don't count in this game.",
    Objection.OFFENSIVE: "{word} is offensive, and offensive words don't count in this game.",
}


def verdict(word: str, objection: Objection | None) -> Message:
    return objection.refusal(word).sentence if objection else message("{word} counts.", word=word)


class Judge(Protocol):
    """Stands in for the bookshelf. The lexicon is one."""

    def objection(self, word: str, rules: HouseRules, /) -> Objection | None:
        """Why an upper-case word does not count under these rules, or None if it does."""
