"""The published word data that the lexicon is made from."""

from __future__ import annotations

import re
import tarfile
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon.scowl import Scowl
from wordworm.lexicon.wordnet import PARTS_OF_SPEECH, Sense, WordNet
from wordworm.rules import LONGEST_WORD

CUSS = "cuss-2.2.0.tgz"
DALE_CHALL = "dale-chall-2.0.1.tgz"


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

    @classmethod
    def read(cls, scowl: Path, wordnet_folder: Path, npm: Path) -> Sources:
        ratings = re.findall(r"^  ([a-z]+): (\d)", _module(npm / CUSS), re.MULTILINE)
        profanity = {word: int(rating) for word, rating in ratings}
        easy = re.findall(r"^  '([a-z]+)'", _module(npm / DALE_CHALL), re.MULTILINE)
        if not WordNet.is_in(wordnet_folder):
            raise ValueError(f"{wordnet_folder} holds no WordNet database.")
        wordnet = WordNet(wordnet_folder)
        lemmas = {
            lemma: [sense for sense in wordnet.senses(lemma) if sense.lemma == lemma]
            for lemma in {lemma for part in PARTS_OF_SPEECH for lemma in wordnet.lemmas(part)}
            if lemma.isalpha() and len(lemma) <= LONGEST_WORD
        }
        return cls(Scowl.read(scowl), wordnet, lemmas, profanity, frozenset(easy))


def _module(package: Path) -> str:
    """The text of an npm package's main module, which is read and never run."""
    with tarfile.open(package) as archive:
        module = archive.extractfile("package/index.js")
        if module is None:
            raise ValueError(f"{package} has no index.js.")
        return module.read().decode()
