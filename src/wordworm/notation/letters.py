"""Text as people write it, brought down to a language's letters."""

import unicodedata
import warnings
from functools import cache
from typing import NamedTuple

from wordworm.languages import Language, language_named, languages
from wordworm.notation.errors import Illegal, LetterLost, excerpt
from wordworm.rules import ENGLISH
from wordworm.rules.alphabet import A_TO_Z
from wordworm.rules.messages import message

fold = A_TO_Z.fold
"""For matching a file's own wording, such as a column's name, whatever language its words are."""


class Loss(NamedTuple):
    """A letter of another language that folding takes away, as English takes the Ñ of AÑO."""

    letter: str
    owner: Language

    def sentence(self, text: str, line: int | None = None) -> str:
        where = f" (line {line})" if line else ""
        return (
            f"Read {excerpt(text)}{where} as {fold(text)}, since English has no"
            f" {self.letter}. Text in {self.owner.name} needs --language {self.owner.code}."
        )


def loss_in(text: str, language: Language) -> Loss | None:
    if text.isascii():
        return None
    losses = _losses(language.code)
    letters = unicodedata.normalize("NFC", text).upper()
    return next((losses[letter] for letter in letters if letter in losses), None)


@cache
def _losses(code: str) -> dict[str, Loss]:
    own = language_named(code).alphabet
    return {
        letter: Loss(letter, other)
        for other in reversed(languages().values())
        for letter in other.alphabet.letters
        if letter not in own.letters and own.spells(own.fold(letter))
    }


def fold_fragment(text: str, language: Language, line: int) -> str:
    """A tile of another language is refused. In English, which always took it, it is warned of."""
    if loss := loss_in(text, language):
        if language.code != ENGLISH:
            cause = message(
                "{letter} is a letter of {owner}, and not of {language}.",
                letter=loss.letter,
                owner=loss.owner.name,
                language=language.name,
            )
            raise Illegal(cause, line)
        warnings.warn(loss.sentence(text, line), LetterLost, stacklevel=2)
    return language.alphabet.fold(text)
