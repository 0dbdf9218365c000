"""Which word a day's puzzle is built around."""

import hashlib
import re
import tomllib
from datetime import date
from functools import cache

from wordworm.coaching.vocabularies import EVERYDAY
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.rules import ENGLISH

LENGTHS = range(7, 11)
CYCLE = 400
"""Each word belongs to one day in this many, so a change to the lexicon moves few puzzles."""

_NOTHING = "(?!)"


def words_for(day: date, longest: int, language: str = ENGLISH) -> list[str]:
    """Every fit word, the best for this day first: its own, then plain and short enough."""
    inflected = _pattern(language, "inflected")

    def rank(word: str) -> tuple[bool, bool, bool, int]:
        own = lot(word) % CYCLE == day.toordinal() % CYCLE
        return not own, len(word) > longest, bool(inflected.search(word)), lot(f"{day} {word}")

    return sorted(_fit_words(language), key=rank)


def lot(text: str) -> int:
    """A number drawn by lot, and the same for a text on any machine."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


@cache
def _fit_words(language: str) -> tuple[str, ...]:
    unfit = _pattern(language, "plurals", "grim")
    return tuple(
        word
        for word, entry in Lexicon.builtin(language).entries(longest=LENGTHS[-1])
        if entry.tier <= EVERYDAY.tier and not entry.flags and len(word) in LENGTHS
        if not unfit.search(word)
    )


@cache
def _pattern(language: str, *kinds: str) -> re.Pattern[str]:
    """Finds the words of these kinds, as the language's `puzzles.toml` gives them if it has one."""
    file = language_named(language).folder / "puzzles.toml"
    lists = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    return re.compile("|".join(part for kind in kinds for part in lists.get(kind, ())) or _NOTHING)
