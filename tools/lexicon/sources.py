"""The published word data that the lexicon is made from."""

from __future__ import annotations

import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon.scowl import Scowl
from wordworm.lexicon.wordnet import PARTS_OF_SPEECH, Sense, WordNet
from wordworm.rules import LONGEST_WORD

CUSS = "cuss-2.2.0.tgz"
DALE_CHALL = "dale-chall-2.0.1.tgz"
WORD_LIST = "word-list-4.1.0.tgz"


class RememberingWordNet(WordNet):
    """For asking about every word there is, where searching the files each time takes minutes."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._listed = {part: set(self.lemmas(part)) for part in PARTS_OF_SPEECH}
        self._read: dict[tuple[str, str], list[Sense]] = {}

    def senses_as(self, lemma: str, part: str) -> Iterator[Sense]:
        if lemma in self._listed[part] and (lemma, part) not in self._read:
            self._read[lemma, part] = list(super().senses_as(lemma, part))
        return iter(self._read.get((lemma, part), ()))


@dataclass(frozen=True)
class Sources:
    scowl: Scowl
    wordnet: WordNet
    lemmas: dict[str, list[Sense]]
    """WordNet's single words, with their senses."""
    profanity: dict[str, int]
    """From cuss: 2 if a word is likely to be meant profanely, 1 if it may be, 0 if unlikely."""
    easy: frozenset[str]
    """From Dale and Chall: words that most ten-year-olds know."""
    widest: frozenset[str]
    """From word-list: what word games allow, with no word of how common or polite it is."""

    @classmethod
    def read(cls, scowl: Path, wordnet_folder: Path, npm: Path) -> Sources:
        ratings = re.findall(r"^  ([a-z]+): (\d)", _text(npm / CUSS, "index.js"), re.MULTILINE)
        profanity = {word: int(rating) for word, rating in ratings}
        easy = re.findall(r"^  '([a-z]+)'", _text(npm / DALE_CHALL, "index.js"), re.MULTILINE)
        widest = re.findall(r"^[a-z]+$", _text(npm / WORD_LIST, "words.txt"), re.MULTILINE)
        if not WordNet.is_in(wordnet_folder):
            raise ValueError(f"{wordnet_folder} holds no WordNet database.")
        wordnet = RememberingWordNet(wordnet_folder)
        lemmas = {
            lemma: [sense for sense in wordnet.senses(lemma) if sense.lemma == lemma]
            for lemma in {lemma for part in PARTS_OF_SPEECH for lemma in wordnet.lemmas(part)}
            if lemma.isalpha() and len(lemma) <= LONGEST_WORD
        }
        return cls(
            Scowl.read(scowl), wordnet, lemmas, profanity, frozenset(easy), frozenset(widest)
        )


def _text(package: Path, name: str) -> str:
    """One file of an npm package. Its code is read and never run."""
    with tarfile.open(package) as archive:
        wanted = f"package/{name}"
        file = archive.extractfile(wanted) if wanted in archive.getnames() else None
        if file is None:
            raise ValueError(f"{package} has no {name}.")
        return file.read().decode()
