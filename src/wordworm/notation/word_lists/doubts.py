"""Lists in which the text after a line's first word may be more words, and not a note on it."""

import re
from collections.abc import Sequence

from wordworm.notation.errors import Ambiguous, excerpt
from wordworm.notation.letters import fold
from wordworm.notation.word_lists.entries import (
    BULLETS,
    DASHES,
    OPENS_A_DEFINITION,
    SAMPLE,
    Entry,
    most,
    words_in,
)
from wordworm.rules.messages import message

_SMALL_WORDS = OPENS_A_DEFINITION | {"OF", "OR", "AND", "IN", "FOR", "WITH"}
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s/[^\s/]+/")
_TOPIC = re.compile(rf"(?: [\w'&]+){{0,3}}\s*(?:(:)|[-={DASHES}])")
_SEPARATOR = rf"[,;|\t/&{BULLETS}]|\s\s|\s[0-9]+[.)]|\s[a-z]\)"
_SET_APART = re.compile(rf"(?: [0-9]+)?\s*?(?:{_SEPARATOR})")
_LAST_AND = r" and(?= \w+\.?$)"
_CELL = re.compile(rf'\s?"[^"]*"|(?:(?!{_SEPARATOR}|{_LAST_AND}).)+|{_SEPARATOR}|{_LAST_AND}')
_ONLY_WORDS = re.compile(r"\W*+[^\W\d_]++(?:(?:, ?|['\u2019-])[^\W\d_]++)*+\W*")


def check_notes(noted: Sequence[Entry], phrases: Sequence[Entry], words: int) -> None:
    """Refuse a list that would lose words if only the first of each line was read.

    `noted` samples the lines with text after their word, and `phrases` those that were skipped.
    A stray few in a long list are let by.
    """
    size = min(max(words, 1), SAMPLE)
    long_phrases = [entry for entry in phrases if entry.following[1:]]
    entry = (_row_of_words(noted) or _run_of_words(noted)) if 10 * len(noted) >= size else None
    if not entry and len(long_phrases) >= size:
        entry = _run_of_words(long_phrases)
    if entry:
        cause = message(
            "{text} may be several words, or a word and its definition."
            " Put one word on a line, and any definition in brackets.",
            text=excerpt(entry.text),
        )
        if entry.rest.startswith(","):
            cause = message(
                "{cause} Or add a first line: 'word,word' to read them all,"
                " or 'word,notes' for the first.",
                cause=cause,
            )
        raise Ambiguous(cause, entry.number)
    if 2 * len(noted) > size and _are_labels(noted):
        cause = message(
            "{text} and the lines like it may not start with their words."
            " Put one word on a line, with nothing before it.",
            text=excerpt(noted[0].text),
        )
        raise Ambiguous(cause, noted[0].number)


def _row_of_words(noted: Sequence[Entry]) -> Entry | None:
    """The first line like `cat, dog`, if half are like it and what follows is no mere category."""
    rows = {entry: others for entry in noted if (others := _words_set_apart(entry))}
    others = [word for words in rows.values() for word in words]
    if 2 * len(rows) >= len(noted) and 2 * len(set(others)) > len(others):
        return next(iter(rows))
    return None


def _words_set_apart(entry: Entry) -> list[str]:
    """The further words of `cat, dog` or `Pets: cat, dog`, but none of `cat, a pet`."""
    rest = _ASIDE.sub("", entry.rest)
    if topic := _TOPIC.match(rest):
        rest, fewest = rest[topic.end() :], 2
        if not (topic[1] or entry.head.istitle()):
            return []
    elif _SET_APART.match(rest) and not (entry.capitals_apart and entry.head[1:]):
        fewest = 1
    else:
        return []
    cells = [cell for cell in _CELL.findall(rest) if cell != " and" and words_in(cell)]
    alone = [cell for cell in cells if _ONLY_WORDS.fullmatch(cell)]
    words = [word for cell in alone for word in words_in(cell) if _alike(entry, word)]
    return words if len(words) >= fewest and 2 * len(alone) > len(cells) else []


def _alike(entry: Entry, folded: str) -> bool:
    """After a word in Latin letters, one in another script can only be its translation."""
    return folded.isascii() or not fold(entry.head).isascii()


def _run_of_words(noted: Sequence[Entry]) -> Entry | None:
    """The first line like `cat dog hen`, if most are like it and they don't read as prose."""
    spaced = (entry for entry in noted if entry.spaced and not entry.capitals_apart)
    runs = [x for x in spaced if all(y.isalpha() and _alike(x, y) for y in fold(x.rest).split())]
    following = [word for entry in runs for word in entry.following]
    if 2 * len(runs) < len(noted) or not most(runs, lambda entry: entry.like_a_phrase):
        return None
    # Prose repeats itself, leans on small words, and has lines of all lengths. A list does not.
    distinct = set(following)
    in_columns = runs[1:] and len({len(entry.following) for entry in runs}) == 1
    if in_columns and len(distinct) == len(following):
        return runs[0]
    return runs[0] if len(distinct - _SMALL_WORDS) > 0.9 * len(following) else None


def _are_labels(noted: Sequence[Entry]) -> bool:
    """As the first words are in `A is for apple`, `to run` or `noun: cat`, line after line."""
    if len(noted) < 2:
        return False
    few = 3 * len({entry.head for entry in noted}) <= len(noted) and most(
        noted, lambda entry: len(entry.following) == 1
    )
    return few or most(
        noted, lambda x: len(x.head) == 1 or (x.spaced and x.head.upper() in _SMALL_WORDS)
    )
