"""Our own lists, which overrule the sources.

A list is words separated by spaces, with comments after #. `selfie/n` adds a noun's plural,
`vlog/v` a verb's forms and `dorky/a` an adjective's. `[3]` or `[names]` starts a section.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon.inflections import forms

FOLDER = Path(__file__).parent / "lists"
SHORT = 3
"""A word of this many letters or fewer counts only if a list has it."""


@dataclass(frozen=True)
class Corrections:
    words: dict[str, int]
    """Ordinary words, with their tiers."""
    names: set[str]
    abbreviations: set[str]
    slang: set[str]
    offensive: set[str]
    hidden: set[str]
    innocent: set[str]

    @classmethod
    def read(cls, folder: Path = FOLDER) -> Corrections:
        def listed(name: str) -> set[str]:
            return read_sections(folder / f"{name}.txt")[""]

        short = read_sections(folder / "short.txt")
        names = short.pop("names") | listed("names")
        tiers = [*short.items(), *read_sections(folder / "words.txt").items()]
        corrections = cls(
            {word: int(tier) for tier, words in sorted(tiers, reverse=True) for word in words},
            names,
            *map(listed, ("abbreviations", "slang", "offensive", "hidden", "innocent")),
        )
        corrections._check()
        return corrections

    def _check(self) -> None:
        counting = self.words.keys() | self.names
        contradictions = (
            counting & (self.abbreviations | self.slang)
            | self.abbreviations & self.slang
            | self.innocent & (self.offensive | self.hidden)
            | self.offensive & self.hidden
        )
        if contradictions:
            raise ValueError(f"The corrections disagree on {' '.join(sorted(contradictions))}.")


def read_sections(path: Path) -> defaultdict[str, set[str]]:
    """A list's words in lower case, by section; any before the first are under ""."""
    sections = defaultdict[str, set[str]](set)
    section = ""
    for line in path.read_text(encoding="ascii").lower().splitlines():
        for item in line.partition("#")[0].split():
            word, _, part = item.partition("/")
            if item.startswith("["):
                section = item.strip("[]")
            else:
                sections[section] |= {word, *(forms(word, part) if part else ())}
    return sections
