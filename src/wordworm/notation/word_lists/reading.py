"""How a word list was read, as a value to show to whoever brought it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from wordworm.rules import LONGEST_WORD


class Skip(StrEnum):
    """Why a line gave no word."""

    HEADING = "a title or header"
    TOTAL = "a total"
    PHRASE = "more than one word"
    NOT_LETTERS = "not only letters"
    TOO_LONG = f"over {LONGEST_WORD} letters"


@dataclass(frozen=True, slots=True)
class WordList:
    words: frozenset[str]
    """In upper case, and in the letters of the language that it was read in."""
    skipped: Mapping[Skip, Sequence[int]]
    """The numbers of the lines that gave no word. Blank lines and comments are not among them."""
    first: tuple[str, ...] = field(default=(), compare=False)
    """The first few words, in the list's own order."""
    cautions: tuple[str, ...] = field(default=(), compare=False)
    """What may not be as its owner meant in the lines that did give a word."""

    @property
    def summary(self) -> str:
        """How many words were read, with the first few."""
        count, more = len(self.words), len(self.words) - len(self.first)
        read = f"Read {count:,} {'word' if count == 1 else 'words'}"
        if not self.first:
            return f"{read}."
        return f"{read}: {', '.join(self.first)}{f' and {more:,} more' if more else ''}."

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

    @property
    def warnings(self) -> tuple[str, ...]:
        """All that is worth saying after the summary: the report and the cautions."""
        report = self.report
        return (report, *self.cautions) if report else self.cautions
