"""An alphabet's letters, numbered for the kernel."""

from functools import lru_cache

from wordworm.rules import Alphabet, readings
from wordworm.rules.pieces.tiles import is_fragment

BEFORE_A = ord("A") - 1
"""The kernel spells letter number n, from 1, as the ASCII character this far beyond it."""


class Lettering(dict[str, int]):
    """Each fragment's code, worked out when it is first asked for.

    A code is the fragment's one or two readings in 16 bits each, five bits to a letter.
    """

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._numbers = {letter: number for number, letter in enumerate(alphabet.letters, 1)}
        self.respelling = {
            BEFORE_A + number: letter
            for letter, number in self._numbers.items()
            if letter != chr(BEFORE_A + number)
        }
        """From the kernel's ASCII to the real letters, for `str.translate`. Empty for A to Z."""

    def __missing__(self, fragment: str) -> int:
        letters = fragment.upper() if isinstance(fragment, str) else ""
        fits = is_fragment(letters) and self._alphabet.spells(letters)
        if not fits or len(letters) != len(fragment):  # A ß would pass for SS.
            raise ValueError(
                f"A fragment is one to three letters, {self._alphabet}, not {fragment!r}."
            )
        self[fragment] = code = sum(
            self._numbers[letter] << (16 * which + 5 * at)
            for which, reading in enumerate(readings(letters))
            for at, letter in enumerate(reading)
        )
        return code


@lru_cache(maxsize=16)
def lettering_of(letters: str) -> Lettering:
    return Lettering(Alphabet(letters))
