"""Which part of a word list's line is the word, and which lines are headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordworm.notation.decoding import Line
from wordworm.notation.errors import Ambiguous, excerpt
from wordworm.notation.letters import fold, is_word
from wordworm.notation.spreadsheets import delimiter_of, read_rows

_LONGEST_LINE = 1000  # What lies beyond can only be definition.
_MOST_HEADINGS = 10

_LEAD_IN = re.compile(r"""(?:[-*•]\s|[0-9]+(?:[.):]\s*|"?[\s,;|])|[\s,;|"\[“])*+""")
_HEAD = re.compile(r"""[^\s,;:|"”=/()\[\]<{#*+$%\u2013\u2014]*""")
_SPACE_THEN_LETTER = re.compile(r"[ \xa0][^\W\d_]")
_SEPARATORS = re.compile(r"""[\s,;|"\]]+""")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_TITLE_WORD = re.compile(r"\b(WORDS?|(WORD)?LIST|DICTIONARY|LEXICON|VOCABULARY|GLOSSARY)\b")
_WORD_COLUMN = re.compile(r"\W*(WORDS?|TERM|HEADWORD|LEMMA)\W*")
_OTHER_COLUMN = re.compile(
    r"\W*((ID|NO|POS)\W*|(DEFINITION|MEANING|DESCRIPTION|NOTE|REMARK|COMMENT|CLUE|PART.OF|TYPE"
    r"|CATEGORY|FREQ|COUNT|RANK|NUMBER|SCORE|POINTS|LENGTH|LEVEL)\w*( \w+)?\W*)"
)
_OPENS_A_DEFINITION = frozenset({"A", "AN", "THE", "TO"})
_SMALL_WORDS = _OPENS_A_DEFINITION | {"OF", "OR", "AND", "IN", "FOR", "WITH"}


class Cut(NamedTuple):
    """A line cut after its first word, without any bullet or number before that."""

    head: str
    rest: str

    @property
    def spaced(self) -> bool:
        """More words follow, after nothing but a space."""
        return bool(_SPACE_THEN_LETTER.match(self.rest))

    @property
    def like_a_phrase(self) -> bool:
        """As in `ice cream`, but not in `CAT small pet` or `cat a pet`."""
        capitals_apart = self.head.isupper() and not self.rest.isupper()
        return self.spaced and not capitals_apart and not self.opens_a_definition

    @property
    def opens_a_definition(self) -> bool:
        following = self.following
        return len(following) > 1 and following[0] in _OPENS_A_DEFINITION

    @property
    def following(self) -> list[str]:
        return [word for word in _SEPARATORS.split(fold(self.rest)) if word]

    @property
    def like_a_row_of_words(self) -> bool:
        """Three words or more, set apart alike, as they are not in `cat,small pet`."""
        following, gaps = self.following, _SEPARATORS.findall(self.rest)[:2]
        return (
            len(following) > 1
            and all(map(is_word, following))
            and self.head.isupper() == self.rest.isupper()
            and len({gap.strip(' "') for gap in gaps}) == 1
        )


def cut(line: Line) -> Cut:
    text = _LEAD_IN.sub("", line.text[:_LONGEST_LINE], count=1)
    head = _HEAD.findall(text)[0]
    return Cut(head, text[len(head) :])


def is_empty_row(line: Line) -> bool:
    return not line.raw.strip(' \t,;|"')


def mostly_defined(sample: Sequence[Line]) -> bool:
    """Whether text after a word is the rule in this list, and so a definition, not a phrase."""
    return 2 * sum(cut(line).spaced for line in sample) > len(sample)


def word_column(lines: Sequence[Line]) -> tuple[int, list[Line]] | None:
    """For a table whose header names a column of words: the heading's length, and that column."""
    for at, line in enumerate(lines[:_MOST_HEADINGS]):
        if len(line.raw) > _LONGEST_LINE or not (delimiter := delimiter_of([line])):
            continue
        names = [fold(cell) for cell in read_rows([line], delimiter)[0].cells]
        columns = [column for column, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)]
        if columns and any(map(_OTHER_COLUMN.fullmatch, names)):
            rows = read_rows(lines[at + 1 :], delimiter)
            return at + 1, [Line(row.number, row.cell(columns[0])) for row in rows]
    return None


def count_headings(sample: Sequence[Line]) -> int:
    """How many titles and underlines come before the first word."""
    most = min(len(sample) - 1, _MOST_HEADINGS)
    return next((at for at in range(most) if not _is_heading(*sample[at:])), max(most, 0))


def _is_heading(line: Line, *later: Line) -> bool:
    parts, text = cut(line), fold(line.text[:40])
    if any(_UNDERLINE.fullmatch(each.text) for each in (line, later[0])):
        return True
    if parts.rest == ":" or text.startswith(("SEP=", "TITLE:")):
        return True
    if not parts.spaced or parts.opens_a_definition:
        return False
    gaps = [b.number - a.number for a, b in zip((line, *later), later[:2], strict=False)]
    if gaps[0] > gaps[-1]:  # A blank line sets it apart from the rest.
        return True
    if mostly_defined(later):
        return parts.like_a_phrase and bool(_TITLE_WORD.search(text))
    return parts.like_a_phrase or bool(_TITLE_WORD.search(fold(parts.rest)))


def check_one_word_a_line(sample: Sequence[Line]) -> None:
    """Refuse rows of words, which would pass for definitions and lose all but their first."""
    crowded = [line for line in sample if cut(line).like_a_row_of_words]
    following = [word for line in crowded for word in cut(line).following]
    # Prose repeats itself and leans on small words. A list does neither.
    like_a_list = len(set(following) - _SMALL_WORDS) > 0.9 * len(following)
    if like_a_list and 2 * len(crowded) >= len(sample):
        raise Ambiguous(
            f"{excerpt(crowded[0].text)} may be several words, or a word and its definition."
            " Put one word on a line, and a dash before any definition.",
            crowded[0].number,
        )
