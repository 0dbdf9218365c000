"""Which words are offensive, and which others the program should keep to itself."""

import fnmatch
import re
from collections.abc import Collection

from tools.lexicon.corrections import Corrections
from tools.lexicon.inflections import possible_forms
from tools.lexicon.sources import Sources


def offensive_words(known: Collection[str], corrections: Corrections) -> set[str]:
    """Only our own list can stop a word from counting: the sources' labels are too loose."""
    found = _expanded(corrections.offensive, set(), known, corrections.innocent)
    return found - corrections.hidden


def hidden_words(known: Collection[str], sources: Sources, corrections: Corrections) -> set[str]:
    """A word hidden by mistake costs little, so here any source's doubt is enough."""
    rated = {word for word, rating in sources.profanity.items() if rating}
    labelled = {
        lemma
        for lemma, senses in sources.lemmas.items()
        if any(sense.is_offensive for sense in senses)
    }
    return _expanded(corrections.hidden, rated | labelled, known, corrections.innocent)


def _expanded(
    ours: set[str], theirs: set[str], known: Collection[str], innocent: set[str]
) -> set[str]:
    """The listed words, the known words that fit one of our patterns, and their inflections."""
    patterns = [fnmatch.translate(item) for item in ours if "*" in item]
    suspects = theirs.union(filter(re.compile("|".join(patterns) or "$").match, known))
    cleared = _inflected(innocent)
    certain = _inflected({item for item in ours if "*" not in item}) - innocent
    return certain | (_inflected(suspects - cleared) - cleared)


def _inflected(words: set[str]) -> set[str]:
    forms = {form for word in words for form in possible_forms(word)}
    return words | forms | {f"{form}s" for form in forms if form.endswith("ing")}
