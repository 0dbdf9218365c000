"""The days whose puzzles stay as they were set, though the lexicon has changed since.

They are in a language's `kept-puzzles.txt`, which `tools.puzzles` writes.
"""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordworm.languages import language_named


class Draft(NamedTuple):
    """One of the boards that are tried for a word on a day, counted from 0."""

    word: str
    number: int


def kept_file(language: str) -> Path:
    return language_named(language).folder / "kept-puzzles.txt"


@cache
def kept_drafts(language: str) -> dict[date, Draft]:
    path = kept_file(language)
    return read_drafts(path.read_text("utf-8")) if path.exists() else {}


def read_drafts(text: str) -> dict[date, Draft]:
    """Lines of a day, a word and a draft's number, with comments after #."""
    rows = filter(None, (line.partition("#")[0].split() for line in text.splitlines()))
    return {date.fromisoformat(day): Draft(word, int(number)) for day, word, number in rows}
