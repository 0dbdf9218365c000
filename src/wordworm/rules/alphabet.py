"""A language's letters, and how what people type comes down to them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

MOST_LETTERS = 31

SPELLED_OUT = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"}
"""Letters that Unicode does not take apart into a plain letter and an accent."""


@dataclass(frozen=True, slots=True)
class Alphabet:
    letters: str
    """In upper case, one character each. Their order is that of a packed lexicon's bits."""
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Upper-case characters that this language spells in its own way."""

    def fold(self, text: str) -> str:
        """In upper case, with other accents and ligatures undone: Spanish `añejó` is `AÑEJO`."""
        if text.isascii() and not self.folds:
            return text.upper()
        visible = "".join(part for part in text if unicodedata.category(part) != "Cf")
        return "".join(map(self._folded, unicodedata.normalize("NFKC", visible).upper()))

    def spells(self, folded: str) -> bool:
        """Whether it is one or more of these letters, and nothing else."""
        return bool(folded) and not folded.strip(self.letters)

    def _folded(self, character: str) -> str:
        if character in self.letters:
            return character
        if character in self.folds:
            return self.folds[character]
        parts = unicodedata.normalize("NFKD", character).upper()
        plain = (part for part in parts if unicodedata.category(part) != "Mn")
        return "".join(SPELLED_OUT.get(part, part) for part in plain)


A_TO_Z = Alphabet(ascii_uppercase)
