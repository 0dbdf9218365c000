"""A short list for a table or a meet, read so that its owner can be shown all that was left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from wordworm.languages import Language, language_named
from wordworm.lexicon import Lexicon
from wordworm.notation.decoding import Line, read_lines
from wordworm.notation.errors import Ambiguous, Unreadable
from wordworm.notation.uploads import UPLOAD_MEGABYTES, lost_letter, reading_upload
from wordworm.notation.word_lists.columns import WORD_COLUMN, name_of
from wordworm.notation.word_lists.entries import Entry, cut, words_in
from wordworm.notation.word_lists.lines import COMMENTS, read_into
from wordworm.notation.word_lists.reading import Skip
from wordworm.notation.word_lists.tally import Tally
from wordworm.rules import HouseRules
from wordworm.rules.house_rules import MOST_OWN_WORDS
from wordworm.rules.messages import Message, marked, message

_LONGEST_EXCERPT = 60
_TOKEN = re.compile(r"[\w\u0300-\u036f]+(?:['\u2019*-]+\w+)*")


class Omission(StrEnum):
    """Why some of a list gave no word."""

    HEADING = "heading"
    TOTAL = "total"
    PHRASE = "phrase"
    NOT_LETTERS = "not_letters"
    TOO_LONG = "too_long"
    COMMENT = "comment"
    NOTE = "note"
    REPEAT = "repeat"
    OFFENSIVE = "offensive"

    @property
    def sentence(self) -> str:
        return _SENTENCES[self]


_SENTENCES = {
    # Translators: These say why a line of someone's word list was left out.
    Omission.HEADING: marked("It looks like a title or a header."),
    Omission.TOTAL: marked("It looks like a total."),
    Omission.PHRASE: marked("It is more than one word."),
    Omission.NOT_LETTERS: marked("It has something other than the game's letters."),
    Omission.TOO_LONG: marked("It has too many letters."),
    Omission.COMMENT: marked("It starts like a comment."),
    Omission.NOTE: marked("It follows the line's word, so it was taken for a note."),
    Omission.REPEAT: marked("It is on the list already."),
    Omission.OFFENSIVE: marked("It is offensive, and offensive words don't count in this game."),
}


@dataclass(frozen=True, slots=True)
class LeftOut:
    line: int
    text: str
    reason: Omission


@dataclass(frozen=True, slots=True)
class OwnWords:
    text: str
    """What was read, whose lines `left_out` counts."""
    words: tuple[str, ...]
    """In the list's order. There may be none."""
    unknown: tuple[str, ...]
    """Those of the words that the language's lexicon lacks, as it does a misspelling."""
    left_out: tuple[LeftOut, ...]
    cautions: tuple[Message, ...]


def read_own_words(data: bytes, rules: HouseRules, every_word: bool = False) -> OwnWords:
    """With `every_word`, nothing is taken for a title or a note, so nothing is `Ambiguous`."""
    language = language_named(rules.language)
    with reading_upload(data) as upload:
        lines = list(read_lines(upload.text.replace("\xa0", " "), UPLOAD_MEGABYTES))
        bare = [_without_articles(line, language) for line in lines]
        ledger = _read(bare, rules, every_word)
    if len(ledger.words) > MOST_OWN_WORDS:
        raise Unreadable(
            message(
                "This list has {count:,} words, and the most is {most}.",
                count=len(ledger.words),
                most=MOST_OWN_WORDS,
            )
        )
    cautions = [*upload.cautions, *ledger.cautions, *lost_letter(upload.text, language)]
    if bare != lines:
        cautions.append(message("Articles were left off their words."))
    lexicon = Lexicon.builtin(language.code)
    return OwnWords(
        text=upload.text,
        words=tuple(ledger.words),
        unknown=tuple(word for word in ledger.words if lexicon.entry(word) is None),
        left_out=tuple(sorted(ledger.left_out, key=lambda each: each.line)),
        cautions=tuple(cautions),
    )


class _Ledger(Tally):
    """A tally that keeps the text of all that it leaves out, which a whole lexicon's could not."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(language_named(rules.language))
        self.left_out: list[LeftOut] = []
        self._rules = rules

    def omit(self, why: Omission, line: Line) -> None:
        text = " ".join(line.raw.split()).strip(' ,;|"')
        if text:
            cut_short = text if len(text) <= _LONGEST_EXCERPT else f"{text[:_LONGEST_EXCERPT]}…"
            self.left_out.append(LeftOut(line.number, cut_short, why))

    def add(self, word: str, line: int) -> None:
        if word in self.words:
            self.omit(Omission.REPEAT, Line(line, word))
        elif Lexicon.builtin(self.language.code).own_objection(word, self._rules):
            self.omit(Omission.OFFENSIVE, Line(line, word))
        else:
            super().add(word, line)

    def skip(self, why: Skip, *lines: Line) -> None:
        for line in lines:
            self.omit(Omission[why.name], line)

    def leave_out(self, entry: Entry) -> None:
        super().leave_out(entry)
        if words_in(entry.rest):
            self.omit(Omission.NOTE, Line(entry.number, entry.rest))


def _read(lines: Sequence[Line], rules: HouseRules, every_word: bool) -> _Ledger:
    if not every_word:
        try:
            return _by_layout(lines, _Ledger(rules))
        except Ambiguous:
            if len(lines) > 1:  # One line is a list, not a word and its definition.
                raise
    return _word_by_word(lines, _Ledger(rules))


def _by_layout(lines: Sequence[Line], ledger: _Ledger) -> _Ledger:
    for line in lines:
        if line.text.startswith(COMMENTS):
            ledger.omit(Omission.COMMENT, line)
    if len(lines) > 1 and _is_lone_header(*lines[:2]):
        ledger.skip(Skip.HEADING, lines[0])
        lines = lines[1:]
    read_into(ledger, lines)
    return ledger


def _is_lone_header(line: Line, below: Line) -> bool:
    """As `Words` is above `cat`. Written like the rest, it may be a word, and is kept as one."""
    name, word = line.text.strip('",;\t'), cut(below).head
    stands_out = (name.islower(), name.isupper()) != (word.islower(), word.isupper())
    return name.isalpha() and stands_out and bool(WORD_COLUMN.fullmatch(name_of(name)))


def _word_by_word(lines: Sequence[Line], ledger: _Ledger) -> _Ledger:
    alphabet = ledger.language.alphabet
    for line in lines:
        for token in _TOKEN.findall(line.text):
            if alphabet.spells(word := alphabet.fold(token)):
                ledger.add(word, line.number)
            elif not token.isdigit():
                ledger.skip(Skip.NOT_LETTERS, Line(line.number, token))
    return ledger


def _without_articles(line: Line, language: Language) -> Line:
    """A school list gives a noun its article, as in `der Hund` and `l'école`."""
    if not language.articles:
        return line
    article = "|".join(
        f"{re.escape(each[:-1])}['\u2019]" if each.endswith("'") else f"{re.escape(each)} "
        for each in language.articles
    )
    before_a_last_word = rf"(?<!\w)(?<![^\W\d] )(?:{article})(?=\w+ *(?:$|[^\w '\u2019]))"
    return Line(line.number, re.sub(before_a_last_word, "", line.raw, flags=re.IGNORECASE))
