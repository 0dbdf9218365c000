"""How a folded word is written: ECOLE is école, and STRASSE is Straße.

A language's `spellings.txt` has one written word a line, in the order of the folded words. Any
other word begins as the line before it does, and goes on in plain lower case. So `école` stands
for `écoles` too, and most words need no line.
"""

import mmap
from bisect import bisect_right
from collections.abc import Iterable

from wordworm.languages import language_named
from wordworm.lexicon.lexicon import Lexicon
from wordworm.rules import Alphabet

FILE_NAME = "spellings.txt"


def as_written(word: str, language: str) -> str:
    """For any folded word. One that the lexicon lacks must not borrow its neighbour's marks."""
    known = Lexicon.builtin(language).entry(word)
    return spelling_of(word, language) if known else word.lower()


def spelling_of(word: str, language: str) -> str:
    """The commonest way to write a folded word of the language's lexicon."""
    found = language_named(language)
    path = found.folder / FILE_NAME
    if not path.exists() or not path.stat().st_size:  # an empty file can't be mapped
        return word.lower()
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
        after = bisect_right(
            range(len(text)), word, key=lambda at: found.alphabet.fold(_line_at(text, at))
        )
        return _written_like(_line_at(text, after - 1) if after else "", word, found.alphabet)


def write_spellings(written: Iterable[str], alphabet: Alphabet) -> bytes:
    """The file for a lexicon, given one written form of each of its words."""
    lines = [""]
    for word, spelling in sorted((alphabet.fold(spelling), spelling) for spelling in written):
        if _written_like(lines[-1], word, alphabet) != spelling:
            lines.append(spelling)
    return "".join(f"{line}\n" for line in lines[1:]).encode()


def _line_at(text: mmap.mmap, at: int) -> str:
    return text[text.rfind(b"\n", 0, at) + 1 : text.find(b"\n", at)].decode().strip()


def _written_like(model: str, word: str, alphabet: Alphabet) -> str:
    """The word, with the model's accents and capitals for as long as the two agree."""
    shared = ""
    for character in model:
        letters = alphabet.fold(character)
        if not word.startswith(letters):
            break
        shared, word = shared + character, word.removeprefix(letters)
    return shared + word.lower()
