"""SCOWL, the Spell Checker Oriented Word Lists."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from wordworm.rules import LONGEST_WORD

LARGEST_SOUND_SIZE = 80
"""SCOWL gives each word a size, from 10 for the commonest to 95, which is mostly junk."""

_FILE_NAME = re.compile(r"(\w+)-(words|upper|proper-names|abbreviations)\.(\d+)")
_MAIN_VARIETIES = ("english", "american", "british", "british_z")
_VARIANT_SIZE = 50
"""The least size given to a second spelling or a regional word, which SCOWL ranks as common."""


@dataclass(frozen=True)
class Scowl:
    """Lower-case spellings, each with the smallest size that has it in any variety of English."""

    words: dict[str, int] = field(default_factory=dict)
    names: dict[str, int] = field(default_factory=dict)
    abbreviations: dict[str, int] = field(default_factory=dict)
    written_names: dict[str, str] = field(default_factory=dict)
    written_abbreviations: dict[str, str] = field(default_factory=dict)
    """These two give each spelling its capitals, as the smallest size has them."""

    @classmethod
    def read(cls, folder: Path) -> Scowl:
        scowl = cls()
        for path in sorted(folder.iterdir()):
            if match := _FILE_NAME.fullmatch(path.name):
                variety, category, size = match[1], match[2], int(match[3])
                if variety not in _MAIN_VARIETIES:
                    size = max(size, _VARIANT_SIZE)
                for spelling in path.read_text(encoding="utf-8").split():
                    scowl._add(_without_accents(spelling), category, size)
        if not scowl.words:
            raise ValueError(f"{folder} holds no SCOWL lists.")
        return scowl

    def _add(self, spelling: str, category: str, size: int) -> None:
        if not (spelling.isascii() and spelling.isalpha()) or len(spelling) > LONGEST_WORD:
            return
        if category == "abbreviations" or is_initials(spelling):
            sizes, written = self.abbreviations, self.written_abbreviations
        elif category == "words" and spelling[0].islower():
            sizes, written = self.words, {}
        else:
            sizes, written = self.names, self.written_names
        word = spelling.lower()
        if word not in sizes or size < sizes[word]:
            sizes[word], written[word] = size, spelling


def is_initials(spelling: str) -> bool:
    """Whether it is mostly capitals, as UCLA, mRNA and PhD are and McCoy is not."""
    return 2 * sum(map(str.isupper, spelling)) > len(spelling)


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
