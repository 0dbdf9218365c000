"""What a word means: a short definition where its language has them, and a link to Wiktionary."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import quote

from wordworm.languages import language_named
from wordworm.lexicon.entries import Flag
from wordworm.lexicon.glossary import Glossary
from wordworm.lexicon.lexicon import Lexicon
from wordworm.lexicon.senses import LONGEST_DEFINITION, definition_among
from wordworm.lexicon.spellings import as_written
from wordworm.lexicon.wordnet import WordNet
from wordworm.rules import ENGLISH

__all__ = ["LONGEST_DEFINITION", "Definitions", "NoWordNet", "dictionary_url", "glossary_file"]


class NoWordNet(ValueError):
    """The folder that was named holds no WordNet database."""


def dictionary_url(word: str, language: str = ENGLISH) -> str:
    """The word in its language's Wiktionary, whose pages tell accents and capitals apart.

    It goes by way of the search, which opens the page if there is one and else offers others.
    """
    edition = re.split("[-_]", language)[0]
    title = quote(as_written(word, language), safe="")
    return f"https://{edition}.wiktionary.org/wiki/Special:Search?search={title}"


def glossary_file(language: str) -> Path:
    return language_named(language).folder / "definitions.zip"


class Definitions:
    """Those that are built in, with a host's own WordNet before them if there is one."""

    def __init__(self, wordnet: WordNet | None = None) -> None:
        self._wordnet = wordnet

    @classmethod
    def find(cls, folder: Path | None = None) -> Definitions:
        """With the database in the folder, which must have one, or else by WordNet's variables."""
        variables = filter(None, map(os.environ.get, ("WNSEARCHDIR", "WNHOME")))
        for place in [folder] if folder else map(Path, variables):
            for candidate in (place, place / "dict"):
                if WordNet.is_in(candidate):
                    return cls(WordNet(candidate))
        if folder:
            raise NoWordNet(f"{folder} holds no WordNet database, or a damaged one.")
        return cls()

    def define(self, word: str, language: str = ENGLISH) -> str | None:
        """The commonest polite sense. An inflection names its base: "goose: web-footed …"."""
        gloss = Glossary(glossary_file(language)).gloss(word.upper())
        built_in = gloss.text if gloss else None
        if language != ENGLISH or (gloss and gloss.ours):
            return built_in
        return self._in_own_wordnet(word.lower()) or built_in

    def _in_own_wordnet(self, word: str) -> str | None:
        """It is not trusted with a hidden word, as its labels miss some rude senses."""
        if self._wordnet is None:
            return None
        entry = Lexicon.builtin().entry(word)
        if entry and Flag.HIDDEN in entry.flags:
            return None
        return definition_among(self._wordnet.senses(word), word)
