"""Our own lists in a recipe's folder, which overrule the sources. Any of them may be left out.

A list is words as they are written, separated by spaces, with comments after #. `[3]` or `[names]`
starts a section.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordworm.lexicon import TIERS, Entry, Flag
from wordworm.rules import Alphabet

SHORT = 3

_ENTRIES = {str(tier): Entry(tier) for tier in TIERS} | {
    "names": Entry(TIERS[-1], Flag.NAME),
    "slang": Entry(TIERS[-1], Flag.SLANG),
    "abbreviations": Entry(TIERS[-1], Flag.ABBREVIATION),
}


class Word(NamedTuple):
    written: str
    entry: Entry


class Selection:
    """Headwords, which bring their inflections, and patterns such as `idiot*` or `tont[oa]s?`."""

    def __init__(self, items: Collection[str], alphabet: Alphabet) -> None:
        self.headwords = {item for item in items if item.isalpha()}
        patterns = "|".join(alphabet.fold(item).replace("*", ".*") for item in items)
        self.pattern = re.compile(patterns)
        """Matches the folded words that are named outright."""


@dataclass(frozen=True)
class Corrections:
    words: dict[str, Word]
    """By their folded forms."""
    has_every_short_word: bool
    offensive: Selection
    hidden: Selection
    innocent: Selection

    @classmethod
    def read(cls, folder: Path, alphabet: Alphabet) -> "Corrections":
        words: dict[str, Word] = {}
        for path in (folder / "short.txt", folder / "words.txt"):
            for section, items in read_sections(path, _ENTRIES).items():
                for written in items:
                    word = alphabet.fold(written)
                    if not alphabet.spells(word):
                        raise ValueError(f"{path} has {written!r}, which the alphabet can't spell.")
                    if word in words:
                        raise ValueError(f"{path} corrects {word} a second time.")
                    words[word] = Word(written, _ENTRIES[section])
        kinds = ("offensive", "hidden", "innocent")
        rude = read_sections(folder / "rude.txt", kinds)
        selections = (Selection(rude[kind], alphabet) for kind in kinds)
        return cls(words, (folder / "short.txt").exists(), *selections)


def read_sections(path: Path, known: Collection[str]) -> defaultdict[str, list[str]]:
    sections = defaultdict[str, list[str]](list)
    section = ""
    for line in path.read_text("utf-8").splitlines() if path.exists() else ():
        text = line.partition("#")[0].strip()
        if heading := re.fullmatch(r"\[(\w+)\]", text):
            section = heading[1]
        elif text and section not in known:
            raise ValueError(f"{path} has {text!r} outside its sections: {', '.join(known)}.")
        elif text:
            sections[section] += text.split()
    return sections
