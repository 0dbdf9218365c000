"""What a word means: a link to a dictionary, and a short definition where WordNet is installed."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from wordworm.lexicon.wordnet import Sense, WordNet

LONGEST_DEFINITION = 160

_USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0",
    "/usr/local/WordNet-3.0",
    "/usr/local/share/wordnet",
    "/usr/local/opt/wordnet",
    "/opt/homebrew/opt/wordnet",
    "/opt/local/share/WordNet-3.0",
    "~/nltk_data/corpora/wordnet",
    "C:/Program Files (x86)/WordNet/2.1",
)


class NoWordNet(ValueError):
    """The folder that was named holds no WordNet database."""


def dictionary_url(word: str) -> str:
    """A Wiktionary search, which goes straight to the word's page whatever its capitals."""
    return f"https://en.wiktionary.org/wiki/Special:Search?search={quote(word.lower(), safe='')}"


class Definitions:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet

    @classmethod
    def find(cls, folder: Path | None = None) -> Definitions | None:
        """The database in the folder, which must have one, or else any in the usual places."""
        for place in [folder] if folder else _usual_folders():
            for candidate in (place, place / "dict"):
                if WordNet.is_in(candidate):
                    return cls(WordNet(candidate))
        if folder:
            raise NoWordNet(f"{folder} holds no WordNet database (index.noun, data.noun, …).")
        return None

    def define(self, word: str) -> str | None:
        """The commonest polite sense. An inflection names its base: "goose: web-footed …"."""
        word = word.lower()
        senses = [sense for sense in self._wordnet.senses(word) if _fit_to_show(sense)]
        if not senses:
            return None
        sense = max(senses, key=lambda sense: _weight(sense, word))
        text = _shortened(sense.definition)
        return text if sense.lemma == word else f"{sense.lemma}: {text}"


def _usual_folders() -> Iterator[Path]:
    for variable in ("WNSEARCHDIR", "WNHOME"):
        if value := os.environ.get(variable):
            yield Path(value)
    # Unlike Path.expanduser, this doesn't raise for a user with no home.
    yield from (Path(os.path.expanduser(folder)) for folder in _USUAL_FOLDERS)  # noqa: PTH111


def _fit_to_show(sense: Sense) -> bool:
    return not sense.is_offensive


def _weight(sense: Sense, word: str) -> tuple[bool, int, bool]:
    return sense.spelling.islower(), sense.uses, sense.lemma == word


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_DEFINITION:
        return text
    return text[:LONGEST_DEFINITION].rpartition(" ")[0].rstrip(",;:") + "…"
