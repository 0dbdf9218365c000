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
# WordNet has no pronouns, prepositions or the like, only rare namesakes: HE, a Hebrew letter.
_GRAMMAR_WORDS = frozenset({"a", "at", "he", "i", "may", "me", "thou", "why"})


class NoWordNet(ValueError):
    """The folder that was named holds no WordNet database."""


def dictionary_url(word: str) -> str:
    """By way of Wiktionary's search, since its pages tell capitals apart and tiles don't."""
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
            raise NoWordNet(f"{folder} holds no WordNet database, or a damaged one.")
        return None

    def define(self, word: str) -> str | None:
        """The commonest polite sense. An inflection names its base: "goose: web-footed …"."""
        word = word.lower()
        senses = [sense for sense in self._wordnet.senses(word) if _fit_to_show(sense)]
        if not senses or word in _GRAMMAR_WORDS:
            return None
        sense = _likeliest(senses, word)
        text = _shortened(sense.definition)
        return text if sense.lemma == word else f"{sense.lemma}: {text}"


def _usual_folders() -> Iterator[Path]:
    for variable in ("WNSEARCHDIR", "WNHOME"):
        if value := os.environ.get(variable):
            yield Path(value)
    # Unlike Path.expanduser, this doesn't raise for a user with no home.
    yield from (Path(os.path.expanduser(folder)) for folder in _USUAL_FOLDERS)  # noqa: PTH111


def _fit_to_show(sense: Sense) -> bool:
    """Neither rude, nor an abbreviation or chemical symbol that shares the word's letters."""
    is_symbol = sense.spelling.isupper() or (sense.spelling.istitle() and len(sense.lemma) < 3)
    return not (sense.is_offensive or is_symbol)


def _likeliest(senses: list[Sense], word: str) -> Sense:
    """The most used, but a ROSE is a flower, however often things rise. EYES are only eyes."""
    is_plural = any(sense.part == "noun" and sense.lemma != word for sense in senses)
    own = [sense for sense in senses if sense.lemma == word]
    if not is_plural and any(sense.uses and sense.part in ("noun", "verb") for sense in own):
        senses = own
    return max(senses, key=lambda each: (each.uses, each.spelling.islower(), each.lemma == word))


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_DEFINITION:
        return text
    return text[:LONGEST_DEFINITION].rpartition(" ")[0].rstrip(",;:") + "…"
