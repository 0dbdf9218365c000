"""What a word list has given so far, and what has been left out of it."""

import re
from itertools import islice

from wordworm.languages import Language
from wordworm.notation.decoding import Line
from wordworm.notation.errors import excerpt
from wordworm.notation.letters import loss_in
from wordworm.notation.word_lists.entries import SAMPLE, Entry
from wordworm.notation.word_lists.reading import Skip, WordList
from wordworm.rules import ENGLISH, LONGEST_WORD
from wordworm.rules.messages import Message

_FIRST_FEW = 5
_LETTER = re.compile(r"[^\W\d_]")


class Tally:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.noted: list[Entry] = []
        """The first of the lines that have more than a mark of grammar after their word."""
        self.phrases: list[Entry] = []
        """The first of the lines that were skipped as more than one word."""
        self.words: dict[str, int] = {}
        """Each with the line that first gave it."""
        self.cautions: list[Message] = []
        self._notes = 0
        self._first_note: Entry | None = None
        self._losses = 0
        self._first_loss = ""
        self._skipped: dict[Skip, list[int]] = {}

    def add(self, word: str, line: int) -> None:
        if len(word) > LONGEST_WORD:
            self.skip(Skip.TOO_LONG, Line(line, word))
        else:
            self.words.setdefault(word, line)

    def skip(self, why: Skip, *lines: Line) -> None:
        if lines:
            self._skipped.setdefault(why, []).extend(line.number for line in lines)

    def skip_phrase(self, entry: Entry) -> None:
        self.skip(Skip.PHRASE, Line(entry.number, entry.text))
        if len(self.phrases) < SAMPLE:
            self.phrases.append(entry)

    def leave_out(self, entry: Entry) -> None:
        """Take what follows the line's word for a note."""
        if _LETTER.search(entry.rest):
            self._notes += 1
            self._first_note = self._first_note or entry
            if len(self.noted) < SAMPLE and entry.following:
                self.noted.append(entry)

    def note_folding(self, entry: Entry) -> None:
        """English is what a list is read as when nobody has said, so it may be a mistake."""
        if self.language.code == ENGLISH and (loss := loss_in(entry.head, self.language)):
            self._losses += 1
            self._first_loss = self._first_loss or loss.sentence(entry.head, entry.number)

    def word_list(self) -> WordList:
        cautions = list(map(str, self.cautions))
        if self._losses:
            others = (
                f" In all, {self._losses:,} words lost a letter so." if self._losses > 1 else ""
            )
            cautions.append(self._first_loss + others)
        if entry := self._first_note:
            lines = "1 line:" if self._notes == 1 else f"{self._notes:,} lines, such as"
            cautions.append(
                f"Left out what follows the first word on {lines}"
                f" {excerpt(entry.text)} (line {entry.number})."
            )
        first = tuple(islice(self.words, _FIRST_FEW))
        return WordList(frozenset(self.words), self._skipped, first, tuple(cautions))
