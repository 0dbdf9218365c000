"""A word list as people have them: one word a line, perhaps with a title and definitions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from wordworm.notation.decoding import Line, Source, read_lines
from wordworm.notation.errors import Unreadable
from wordworm.notation.letters import fold, is_word
from wordworm.notation.word_lines import (
    check_one_word_a_line,
    count_headings,
    cut,
    is_empty_row,
    mostly_defined,
    word_column,
)
from wordworm.rules import LONGEST_WORD

WORD_LIST_MEGABYTES = 64

_COMMENTS = ("#", "//", "; ", "%", '"#')
_SAMPLE = 1000
"""How many lines it takes to see how a list is laid out."""


class Skip(StrEnum):
    """Why a line gave no word."""

    HEADING = "a title or header"
    PHRASE = "more than one word"
    NOT_LETTERS = "not only letters"
    TOO_LONG = f"over {LONGEST_WORD} letters"


@dataclass(frozen=True, slots=True)
class WordList:
    words: frozenset[str]
    """In upper case, A to Z."""
    skipped: Mapping[Skip, Sequence[int]]
    """The numbers of the lines that gave no word. Blank lines and comments are not among them."""

    @property
    def report(self) -> str | None:
        """How many lines were skipped and why, or None if none was."""
        if not self.skipped:
            return None
        total = sum(map(len, self.skipped.values()))
        causes = ", ".join(
            f"{len(lines):,} as {skip} ({'first on ' if lines[1:] else ''}line {lines[0]})"
            for skip, lines in self.skipped.items()
        )
        return f"Skipped {total:,} {'line' if total == 1 else 'lines'}: {causes}."


def read_word_list(source: Source) -> WordList:
    every_line = read_lines(source, "a word list", WORD_LIST_MEGABYTES)
    lines = [x for x in every_line if not (x.text.startswith(_COMMENTS) or is_empty_row(x))]
    table = word_column(lines)
    headings = table[0] if table else count_headings(lines[:_SAMPLE])
    body = table[1] if table else lines[headings:]
    check_one_word_a_line(body[:_SAMPLE])
    defined = not table and mostly_defined(body[:_SAMPLE])

    words = set()
    skipped = {Skip.HEADING: [line.number for line in lines[:headings]]} if headings else {}
    for line in body:
        word = _word(line, defined)
        if isinstance(word, Skip):
            skipped.setdefault(word, []).append(line.number)
        else:
            words.add(word)
    found = WordList(frozenset(words), skipped)
    if not words:
        raise Unreadable(f"This word list has no words. {found.report or ''}".strip())
    return found


def _word(line: Line, defined: bool) -> str | Skip:
    word = line.text.upper()
    if not is_word(word):
        parts = cut(line)
        word = fold(parts.head)
        if not is_word(word):
            return Skip.NOT_LETTERS
        if not defined and parts.like_a_phrase:
            return Skip.PHRASE
    return word if len(word) <= LONGEST_WORD else Skip.TOO_LONG
