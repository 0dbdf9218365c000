"""A short definition for each word: our own, WordNet's, or that of a word that it is made from."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.lexicon.corrections import FOLDER
from tools.lexicon.inflections import forms
from tools.lexicon.relatives import bases, loose_bases, respellings
from wordworm.lexicon import Entry, Flag
from wordworm.lexicon.entries import NEVER_COUNTS
from wordworm.lexicon.glossary import Gloss
from wordworm.lexicon.senses import definition_among
from wordworm.lexicon.wordnet import PARTS_OF_SPEECH, Sense, WordNet

OUR_GLOSSES = FOLDER / "glosses.txt"
FAMILIAR = 4
"""The rarest tier whose words should all have a definition."""
_PLAIN = Entry(1)


def glosses(entries: Mapping[str, Entry], wordnet: WordNet, ours: Path) -> dict[str, Gloss]:
    """For the words that count, except slurs and obscenities.

    A hidden word gets only ours, since WordNet leaves many of their rude senses unlabelled.
    """
    reader = _Reader({word.lower(): entry for word, entry in entries.items()}, wordnet)
    wanted = [
        word
        for word, entry in reader.entries.items()
        if not entry.flags & (NEVER_COUNTS | Flag.OFFENSIVE)
    ]
    found = {word: Gloss(text) for word in wanted if (text := reader.define(word))}
    found |= {word: Gloss(text, ours=True) for word, text in read_glosses(ours)}
    return {word.upper(): found[word] for word in wanted if word in found}


def read_glosses(path: Path) -> Iterator[tuple[str, str]]:
    """Each word and form in a list of definitions, with what is shown for it."""
    for line in path.read_text(encoding="ascii").splitlines():
        if line and not line.startswith("#"):
            items, _, text = line.partition(": ")
            if not text:
                raise ValueError(f"{path.name}: {line!r} has no colon and definition.")
            spellings = [item.partition("/") for item in items.split()]
            head = spellings[0][0]
            for word, _, parts in spellings:
                for form in {word}.union(*(forms(word, part) for part in parts)):
                    yield form, text if form == head else f"{head}: {text}"


@dataclass(frozen=True)
class _Reader:
    """WordNet, read with the lexicon's knowledge of names and slurs."""

    entries: dict[str, Entry]
    wordnet: WordNet

    def define(self, word: str) -> str | None:
        if Flag.HIDDEN in self.entries[word].flags:
            return None
        for senses in self._readings(word):
            if text := definition_among((each for each in senses if self._suits(each, word)), word):
                return text
        return None

    def _readings(self, word: str) -> Iterator[Iterator[Sense]]:
        """The word as it stands, and then in the ways that WordNet doesn't think of."""
        yield self.wordnet.senses(word)
        yield self._senses_of(bases(word))
        for spelling in respellings(word):
            yield (sense for sense in self._senses_of(bases(spelling)) if sense.lemma.isalpha())
        if self.entries[word].tier <= FAMILIAR:
            yield self._senses_of(loose_bases(word))

    def _senses_of(self, words: Iterable[tuple[str, str]]) -> Iterator[Sense]:
        for word, part in words:
            for lemma in self._lemmas.get((word, part), ()):
                yield from self.wordnet.senses_as(lemma, part)

    @cached_property
    def _lemmas(self) -> dict[tuple[str, str], list[str]]:
        """By their letters alone, so that AIRBAG finds "air bag".

        Other phrases than nouns are seldom written solid: LEGIT is not "leg it".
        """
        lemmas: dict[tuple[str, str], list[str]] = {}
        for part in PARTS_OF_SPEECH:
            for lemma in self.wordnet.lemmas(part):
                if part == "noun" or "_" not in lemma:
                    lemmas.setdefault((re.sub("[-_]", "", lemma), part), []).append(lemma)
        return lemmas

    def _suits(self, sense: Sense, word: str) -> bool:
        """PILATES has nothing to do with Pilate, nor the name JAMES with jam."""
        is_name = Flag.NAME in self.entries[word].flags
        if is_name == sense.spelling.islower():
            return False
        mentioned = re.findall("[a-z]+", f"{sense.lemma} {sense.definition}".lower())
        return not any(Flag.OFFENSIVE in self.entries.get(each, _PLAIN).flags for each in mentioned)
