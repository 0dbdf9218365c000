"""The lines of a word list that are about it: titles, headings of sections, and totals."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordworm.notation.decoding import Line
from wordworm.notation.letters import fold
from wordworm.notation.word_lists.columns import MOST_TITLES, OTHER_COLUMN, WORD_COLUMN, name_of
from wordworm.notation.word_lists.entries import DASHES, SAMPLE, Entry, cut, most

_RULE = re.compile(r"[-=_*~]{3,}|[|: ]*-{3}[-|: ]*")
_TITLE_WORD = re.compile(r"\b(WORDS?|(WORD)?LIST|DICTIONARY|LEXICON|VOCABULARY|GLOSSARY)\b")
_FIELD = re.compile(r"(NAME|DATE|CLASS|TEACHER|TOPIC|THEME|AUTHOR|SOURCE|VERSION|SPELLINGS?):")
_BETWEEN_NAMES = re.compile(rf"\s\s+|\s[-={DASHES}]\s|:|, ")
_BARE_COLON = re.compile(r"( [0-9]+)? ?:[\s_\[{,;]*")
_SECTION = re.compile(
    r"(WEEK|DAY|TERM|YEAR|GRADE|AUTUMN|SPRING|SUMMER|LIST|SET|GROUP|UNIT|LESSON|LEVEL|STAGE|PHASE"
    r"|PART|CHAPTER|PAGE|SEMANA|LISTA|UNIDAD|LECCION|SEMAINE|LISTE|LECON|WOCHE|LEKTION)"
    r" [0-9]{1,2}[AB]?\b"
)
_TOTAL = re.compile(r"\W*((?:grand |sub)?totals?|sum|average)\W+[0-9]", re.IGNORECASE)
_TOTAL_LAST = re.compile(r'[0-9.]+[\t;,"]+(Total|TOTAL)\W*')
_FIGURE = re.compile(r"[\W_]*[0-9]")


class Layout(NamedTuple):
    """What most of a list's lines are like. A line that is like them is no heading."""

    spaced: bool
    colons: bool
    figures: bool
    capitals: bool

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Layout":
        sample = [cut(line) for line in lines[:SAMPLE]]
        unlabelled = [entry for entry in sample if not _is_section(entry)]
        return cls(
            spaced=most(sample, lambda entry: entry.spaced),
            colons=most(sample, lambda entry: entry.rest.startswith(": ")),
            figures=most(unlabelled, lambda entry: _FIGURE.match(entry.rest)),
            capitals=most(sample, lambda entry: entry.head[:1].isupper()),
        )


def count_titles(lines: Sequence[Line]) -> int:
    """How many lines come before the first word."""
    limit = min(len(lines) - 1, MOST_TITLES)
    titles = (at for at in range(limit) if not _is_title(lines[at], lines[at + 1 : SAMPLE]))
    return next(titles, max(limit, 0))


def underlined(lines: Sequence[Line]) -> set[int]:
    """The numbers of ruled lines, and of a line above one that has a blank line above it."""
    numbers = set()
    for at, line in enumerate(lines):
        if not line.raw.isalpha() and _RULE.fullmatch(line.text):
            numbers.add(line.number)
            if at > 1 and lines[at - 2].number + 2 < line.number == lines[at - 1].number + 1:
                numbers.add(line.number - 1)
    return numbers


def is_heading(entry: Entry, layout: Layout) -> bool:
    """As `Animals:` and `Week 2` are, anywhere in a list."""
    if _BARE_COLON.fullmatch(entry.rest):
        return not layout.colons
    return _is_section(entry) and not layout.figures


def totals(lines: Sequence[Line], layout: Layout) -> set[int]:
    """The numbers of rows like `Total,7`, at the end or among words without capitals."""
    numbers = set()
    for line in lines:
        if total := _TOTAL.match(line.raw) or _TOTAL_LAST.fullmatch(line.raw):
            stands_out = total[1][0].isupper() and not layout.capitals
            if stands_out or (line is lines[-1] and "total" in total[1].lower()):
                numbers.add(line.number)
    return numbers


def possible_heading(lines: Sequence[Line], layout: Layout) -> Line | None:
    """A line that gives a word, though it stands out as `Animals` does above `cat` or `1. Cat`."""
    sample = lines[:SAMPLE]
    marked = 2 * sum(not line.raw[:1].isalpha() for line in sample) > len(sample)
    above = None
    for line in sample:
        entry = cut(line)
        opens = above is None or above.number + 1 < line.number
        stands_out = (
            (marked and line.raw[:1].isalpha())
            or (opens and entry.head[:1].isupper() and not layout.capitals)
            or (above is None and WORD_COLUMN.fullmatch(entry.head.upper()))
        )
        if stands_out and entry.head.isalpha() and not (entry.spaced or is_heading(entry, layout)):
            return line
        above = line
    return None


def _is_section(entry: Entry) -> bool:
    return bool(_SECTION.match(fold(entry.text[:20])))


def _is_title(line: Line, later: Sequence[Line]) -> bool:
    entry, text, layout = cut(line), fold(line.text[:80]), Layout.of(later)
    if _RULE.fullmatch(line.text) or _RULE.fullmatch(later[0].text) or _names_columns(text):
        return True
    if text.startswith(("SEP=", "TITLE:")) or (_FIELD.match(text) and not layout.colons):
        return True
    if _is_section(entry):
        return not layout.figures and not entry.following
    if not entry.spaced:
        return is_heading(entry, layout)
    if entry.opens_a_definition:
        return entry.head.istitle() and not layout.spaced and bool(_TITLE_WORD.search(text))
    gaps = [b.number - a.number for a, b in zip((line, *later), later[:2], strict=False)]
    if gaps[0] > gaps[-1]:  # A blank line sets it apart from the rest.
        return True
    if layout.spaced:
        return entry.like_a_phrase and bool(_TITLE_WORD.search(text))
    return entry.like_a_phrase or bool(_TITLE_WORD.search(fold(entry.rest)))


def _names_columns(text: str) -> bool:
    """As `Word - Meaning` does, in a list that is typed."""
    names = [name_of(part) for part in _BETWEEN_NAMES.split(text)]
    return any(map(WORD_COLUMN.fullmatch, names)) and any(map(OTHER_COLUMN.fullmatch, names))
