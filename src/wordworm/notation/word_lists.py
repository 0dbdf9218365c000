"""A word list as people have them: one word a line, perhaps with a title and definitions."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wordworm.notation.decoding import Line, Source, read_lines
from wordworm.notation.errors import Ambiguous, Unreadable, excerpt
from wordworm.notation.letters import fold, is_word
from wordworm.rules import LONGEST_WORD

WORD_LIST_MEGABYTES = 64
MOST_WORDS = 2_000_000

_COMMENTS = ("#", "//", "; ", "%", '"#')
_LEAD_IN = re.compile(r"""(?:[-*•]\s|[0-9]+(?:[.):]\s*|"?[\s,;|])|[\s,;|"\[“])*+""")
_WORD = re.compile(r"""[^\s,;:|"”=/()\[\]<{#*+$%\u2013\u2014]*""")
_SPACE_THEN_LETTER = re.compile(r"[ \xa0][^\W\d_]")
_SEPARATORS = re.compile(r"""[\s,;|"\]]+""")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_TITLE_WORDS = re.compile(r"\b(WORDS?|(WORD)?LIST|DICTIONARY|LEXICON|VOCABULARY|GLOSSARY)\b")
_HEADER = re.compile(
    r"SEP=.|(\W*(ID|NO|NUMBER|RANK)\b)?\W*(TITLE:.*|(WORDS?|TERM|HEADWORD|LEMMA)\W+"
    r"(DEFINITION|MEANING|DESCRIPTION|NOTE|FREQ|COUNT|SCORE|LENGTH|CLUE|POS\b|PART).*)"
)
_OPENS_A_DEFINITION = frozenset({"A", "AN", "THE", "TO"})
_SMALL_WORDS = _OPENS_A_DEFINITION | {"OF", "OR", "AND", "IN", "FOR", "WITH"}
_SAMPLE = 1000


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


class _Entry(NamedTuple):
    """A line cut after its first word."""

    number: int
    head: str
    rest: str

    @property
    def runs_on(self) -> bool:
        """Nothing but a space, not even its case, sets the first word apart from the next."""
        capitals_apart = self.head.isupper() and not self.rest.isupper()
        return bool(_SPACE_THEN_LETTER.match(self.rest)) and not capitals_apart

    @property
    def following(self) -> list[str]:
        return [word for word in _SEPARATORS.split(fold(self.rest[:_SAMPLE])) if word]


def read_word_list(source: Source) -> WordList:
    lines = read_lines(source, "a word list", WORD_LIST_MEGABYTES)
    entries = [line for line in lines if not line.text.startswith(_COMMENTS)]
    if len(entries) > MOST_WORDS + _SAMPLE:
        raise _too_many()
    skipped: dict[Skip, list[int]] = defaultdict(list)
    for line in (headings := _headings(entries[:_SAMPLE])):
        skipped[Skip.HEADING].append(line.number)
    del entries[: len(headings)]
    sample = [_cut(line) for line in entries[:_SAMPLE]]
    _check_one_word_a_line(sample)
    defined = _mostly_defined(sample)
    words = set()
    for line in entries:
        word = _word(line, defined)
        if isinstance(word, Skip):
            skipped[word].append(line.number)
        elif word:
            words.add(word)
    found = WordList(frozenset(words), dict(skipped))
    if len(words) > MOST_WORDS:
        raise _too_many()
    if not words:
        raise Unreadable(f"This word list has no words. {found.report or ''}".strip())
    return found


def _too_many() -> Unreadable:
    return Unreadable(f"This is too large: a word list may have at most {MOST_WORDS:,} words.")


def _cut(line: Line) -> _Entry:
    text = _LEAD_IN.sub("", line.text, count=1)
    head = _WORD.findall(text[:_SAMPLE])[0]
    return _Entry(line.number, head, text[len(head) :])


def _word(line: Line, defined: bool) -> str | Skip:
    """The line's word, which is empty for a spreadsheet's empty row."""
    word = fold(line.text[: LONGEST_WORD + 1])
    if len(line.text) > LONGEST_WORD or not is_word(word):
        if _SEPARATORS.fullmatch(line.text):
            return ""
        entry = _cut(line)
        word = fold(entry.head)
        if not is_word(word):
            return Skip.NOT_LETTERS
        if entry.runs_on and not defined and not _opens_a_definition(entry):
            return Skip.PHRASE
    return word if len(word) <= LONGEST_WORD else Skip.TOO_LONG


def _opens_a_definition(entry: _Entry) -> bool:
    following = entry.following
    return len(following) > 1 and following[0] in _OPENS_A_DEFINITION


def _mostly_defined(entries: Sequence[_Entry]) -> bool:
    """Whether text after a word is the rule in this list, and so a definition, not a phrase."""
    return 2 * sum(bool(_SPACE_THEN_LETTER.match(entry.rest)) for entry in entries) > len(entries)


def _headings(lines: Sequence[Line]) -> Sequence[Line]:
    """The titles, underlines and column headers that come before the first word."""
    count = 0
    while count < min(len(lines) - 1, 10) and _is_heading(lines[count], lines[count + 1 :]):
        count += 1
    return lines[:count]


def _is_heading(line: Line, later: Sequence[Line]) -> bool:
    entry, text = _cut(line), fold(line.text[:_SAMPLE])
    if _HEADER.fullmatch(text) or any(_UNDERLINE.fullmatch(x.text) for x in (line, later[0])):
        return True
    if entry.rest == ":":
        return True
    if not _SPACE_THEN_LETTER.match(entry.rest):
        return False
    if _opens_a_definition(entry):
        return False
    stands_apart = (
        len(later) > 1 and later[0].number - line.number > later[1].number - later[0].number
    )
    if _mostly_defined([_cut(each) for each in later]):
        return stands_apart or (entry.runs_on and bool(_TITLE_WORDS.search(text[:40])))
    return stands_apart or entry.runs_on or bool(_TITLE_WORDS.search(text))


def _check_one_word_a_line(entries: Sequence[_Entry]) -> None:
    """Refuse rows of words, which would pass for definitions and lose all but their first."""
    crowded = [
        entry
        for entry in entries
        if len(entry.following) > 1
        and all(map(is_word, entry.following))
        and entry.head.isupper() == entry.rest.isupper()
        and _evenly_separated(entry)
    ]
    following = [word for entry in crowded for word in entry.following]
    # Prose repeats itself and leans on small words. A list does neither.
    like_a_list = sum(word not in _SMALL_WORDS for word in set(following)) > 0.9 * len(following)
    if like_a_list and 2 * len(crowded) >= len(entries):
        first = crowded[0]
        raise Ambiguous(
            f"{excerpt(first.head + first.rest)} may be several words, or a word and its"
            " definition. Put one word on a line, and a dash before any definition.",
            first.number,
        )


def _evenly_separated(entry: _Entry) -> bool:
    """The same mark follows the first word and the second, as it would not in `cat,small pet`."""
    gaps = _SEPARATORS.findall(entry.rest[:_SAMPLE])[:2]
    return len({gap.strip(' "') for gap in gaps}) == 1
