"""What the rules page and the printed kit say of a language's letters."""

from string import ascii_uppercase

from wordworm.rules import Alphabet
from wordworm.rules.messages import Message, message, plural


def about_letters(alphabet: Alphabet) -> list[Message]:
    """Which they are, and what the language spells in a way of its own."""
    folds = [
        message("{letter} is played as {spelling}.", letter=letter, spelling=spelling)
        for letter, spelling in alphabet.folds.items()
    ]
    return [_letters(alphabet.letters), *folds]


def _letters(letters: str) -> Message:
    if not set(letters) >= set(ascii_uppercase):
        return message("The letters are {letters}.", letters=", ".join(letters))
    if not (more := [letter for letter in letters if letter not in ascii_uppercase]):
        return message("The letters are A to Z.")
    return plural(
        "Besides A to Z, {letters} is a letter of its own.",
        "Besides A to Z, {letters} are letters of their own.",
        len(more),
        letters=", ".join(more),
    )
