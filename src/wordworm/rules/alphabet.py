"""A language's letters, and how what people type comes down to them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_uppercase

from wordworm.rules.messages import Message, message

MOST_LETTERS = 31

SPELLED_OUT = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"}
"""Letters that Unicode does not take apart into a plain letter and an accent."""


def are_capitals(text: str) -> bool:
    """Whether some alphabet could spell it. The letters of a script with no capitals will do."""
    return text.isalpha() and text == text.upper()


@dataclass(frozen=True, slots=True)
class Alphabet:
    letters: str
    """In upper case, one character each. Their order is that of a packed lexicon's bits."""
    folds: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Upper-case characters that this language spells in its own way."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.letters) <= MOST_LETTERS:
            raise ValueError(f"An alphabet has 1 to {MOST_LETTERS} letters, not {self.letters!r}.")
        for letter in self.letters:
            if not are_capitals(letter):
                raise ValueError(f"An alphabet's letters are capitals, and {letter!r} is not one.")
            if self.letters.count(letter) > 1:
                raise ValueError(f"An alphabet has each letter once, but {letter} is repeated.")
        for character, spelling in self.folds.items():
            if len(character) != 1 or character != character.upper():
                raise ValueError(f"What folds is one capital, and {character!r} is not.")
            if spelling and not self.spells(spelling):
                raise ValueError(f"{character} folds to {spelling!r}, which is not of the letters.")

    def __str__(self) -> str:
        return str(self.in_words)

    @property
    def in_words(self) -> Message | str:
        """`A to Z`, `A to Z and Ñ`, or else every letter."""
        if not self.letters.startswith(ascii_uppercase):
            return self.letters
        match list(self.letters.removeprefix(ascii_uppercase)):
            case []:
                return message("A to Z")
            case [letter]:
                return message("A to Z and {letter}", letter=letter)
            case more:
                others, last = ", ".join(more[:-1]), more[-1]
                return message("A to Z, {letters} and {letter}", letters=others, letter=last)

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
        return self.folds[character] if character in self.folds else _plain(character)


@lru_cache(maxsize=256)
def _plain(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).upper()
    plain = (part for part in parts if unicodedata.category(part) != "Mn")
    return "".join(SPELLED_OUT.get(part, part) for part in plain)


A_TO_Z = Alphabet(ascii_uppercase)
