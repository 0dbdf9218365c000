"""A reader for Princeton WordNet's database files, which it searches on disk."""

import re
from collections.abc import Iterator
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import NamedTuple

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

# How WordNet takes regular endings off, as pairs of an ending and what replaces it.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}
_SENSE_KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_OFFENSIVE_USAGES = frozenset({"ethnic_slur", "obscenity", "disparagement"})
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative) "
    r"(and \w+ )?(terms?|names?|words?|slang|reference)\b|ethnic slur"
)


class Sense(NamedTuple):
    """One meaning of one word."""

    lemma: str
    """The word in lower case, with no inflection."""
    spelling: str
    """The lemma with its capitals."""
    part: str
    """Its part of speech."""
    definition: str
    usages: frozenset[str]
    """Labels such as "slang", "trade_name" and "ethnic_slur"."""
    uses: int
    """How often WordNet's makers met this sense in their sample of texts."""

    @property
    def is_offensive(self) -> bool:
        return bool(self.usages & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(self.definition))


class WordNet:
    """Safe to share between threads: its files are mapped, and read without a cursor."""

    def __init__(self, folder: Path) -> None:
        self._index = {part: _Lines(folder / f"index.{part}") for part in PARTS_OF_SPEECH}
        self._data = {part: _Lines(folder / f"data.{part}") for part in PARTS_OF_SPEECH}
        self._irregular = {part: _Lines(folder / f"{part}.exc") for part in PARTS_OF_SPEECH}
        self._counts = _Lines(folder / "cntlist.rev")

    @staticmethod
    def is_in(folder: Path) -> bool:
        try:
            return all(
                (folder / f"index.{part}").is_file() and _Lines(folder / f"data.{part}").is_whole()
                for part in PARTS_OF_SPEECH
            )
        except OSError:
            return False

    def lemmas(self, part: str) -> Iterator[str]:
        """Every word and phrase of a part of speech."""
        return (line.partition(" ")[0] for line in self._index[part] if not line.startswith(" "))

    def senses(self, word: str) -> Iterator[Sense]:
        """The senses of a lower-case word and of any word that it is an inflection of."""
        if not (word.isascii() and word.isalpha()):
            return
        for part in PARTS_OF_SPEECH:
            for lemma in self._bases(word, part):
                yield from self.senses_as(lemma, part)

    def senses_as(self, lemma: str, part: str) -> Iterator[Sense]:
        """The senses of one of `lemmas`, in that part of speech."""
        for line in self._index[part].starting(f"{lemma} "):
            _, _, count, *fields = line.split()
            for offset in fields[-int(count) :]:
                yield self._sense(lemma, part, int(offset))

    def _bases(self, word: str, part: str) -> list[str]:
        irregular = self._irregular[part].starting(f"{word} ")
        bases = [base for line in irregular for base in line.split()[1:]]
        if not bases and not word.endswith("ss"):
            for rule in _ENDINGS[part].split():
                ending, _, replacement = rule.partition(":")
                base = word.removesuffix(ending) + replacement
                if word.endswith(ending) and len(base) > 1:
                    bases.append(base)
        return list(dict.fromkeys([word, *bases]))

    def _sense(self, lemma: str, part: str, offset: int) -> Sense:
        head, _, gloss = self._data[part].at(offset).partition(" | ")
        _, topic, kind, count, *fields = head.split()
        words_end = 2 * int(count, 16)
        spellings = [word.partition("(")[0] for word in fields[:words_end:2]]
        # Prefer "earth" to "Earth" where a sense lists both.
        spelling = max((word for word in spellings if word.lower() == lemma), default=lemma)
        number = spellings.index(spelling) if spelling in spellings else 0

        pointers = fields[words_end + 1 :][: 4 * int(fields[words_end])]
        usages = frozenset(
            self._data["noun"].at(int(target)).split()[4]
            for symbol, target, ends in zip(
                pointers[::4], pointers[1::4], pointers[3::4], strict=True
            )
            if symbol == ";u" and int(ends[:2], 16) in (0, number + 1)
        )
        key = f"{lemma}%{_SENSE_KEY_TYPES[kind]}:{topic}:{int(fields[2 * number + 1], 16):02}:"
        uses = max((int(line.split()[2]) for line in self._counts.starting(key)), default=0)
        definition = re.split(r'[;:,] *"', gloss)[0].strip(" ;")  # quoted examples follow
        return Sense(lemma, spelling, part, definition, usages, uses)


class _Lines:
    """A text file that is read by offset or, being sorted, by bisection. It may be missing."""

    def __init__(self, path: Path) -> None:
        self._text: bytes | mmap = b""
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                self._text = mmap(file.fileno(), 0, access=ACCESS_READ)

    def __iter__(self) -> Iterator[str]:
        return iter(self._text[:].decode("latin-1").splitlines())

    def is_whole(self) -> bool:
        """A data line begins with its own offset, unless the file was cut or its lines changed."""
        last = self._text.rfind(b"\n", 0, len(self._text) - 1) + 1
        return self._text[-1:] == b"\n" and self.at(last).startswith(f"{last:08} ")

    def at(self, offset: int) -> str:
        end = self._text.find(b"\n", offset)
        return self._text[offset : end if end >= 0 else None].decode("latin-1")

    def starting(self, prefix: str) -> Iterator[str]:
        low, high = 0, len(self._text)
        while low < high:
            start = self._text.rfind(b"\n", 0, (low + high) // 2) + 1
            line = self.at(start)
            if line < prefix:
                low = start + len(line) + 1
            else:
                high = start
        while (line := self.at(low)).startswith(prefix):
            yield line
            low += len(line) + 1
