"""Other words whose definition will do for a word, in lower case."""

import re
from collections.abc import Iterator

from tools.lexicon.inflections import possible_forms, with_ending
from wordworm.lexicon.wordnet import PARTS_OF_SPEECH

_PARTS_BY_ENDING = {"s": ("noun", "verb"), "ed": ("verb",), "ing": ("verb",)}
_COMPARISONS = ("er", "est")
# Mostly British spellings into American, which WordNet favours.
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        r"(?<=...[iy])s(?=e[drs]?$|ers$|ing|ation|abl)": "z",
        r"(?<=...[iy])z(?=e[drs]?$|ers$|ing|ation|abl)": "s",
        r"(?<=..)our(?=$|s$|ed|er|ing|[ai]|ful|less|ly|hood)": "or",
        r"(?<=..[bt])re(?=s?$)": "er",
        r"(?<=...[ae])ll(?=ed|er|ing|or|ous|ist)": "l",
        r"(?<=..[^aeiou][ae])l(?=ed|er|ing|or|ous|ist)": "ll",
        r"[ao]e(?=[^aeiou]..)": "e",
    }.items()
]


def bases(word: str) -> Iterator[tuple[str, str]]:
    """The word itself and those that it may be an inflection of, with their parts of speech."""
    yield from ((word, part) for part in PARTS_OF_SPEECH)
    for ending, parts in _PARTS_BY_ENDING.items():
        for stem in _stems(word, ending):
            if word in possible_forms(stem):
                yield from ((stem, part) for part in parts)
    for ending in _COMPARISONS:
        for stem in _stems(word, ending):
            if word == with_ending(stem, ending):
                yield stem, "adj"


def loose_bases(word: str) -> Iterator[tuple[str, str]]:
    """Those in another part of speech: CHAINSAWED is from a noun, and ADEPTLY from an adjective.

    Rare words fit these patterns by chance, so they are only for familiar ones.
    """
    yield from ((stem, part) for stem, _ in bases(word) for part in ("noun", "adj"))
    if word.endswith("ly"):
        stem = word.removesuffix("ly")
        guesses = (stem, re.sub("i$", "y", stem), stem + "le", stem.removesuffix("al"))
        yield from ((guess, "adj") for guess in guesses)


def respellings(word: str) -> list[str]:
    found = (pattern.sub(replacement, word, count=1) for pattern, replacement in _RESPELLINGS)
    return [spelling for spelling in found if spelling != word]


def _stems(word: str, ending: str) -> list[str]:
    """What may be left of a word without an ending, whatever that did to its last letters."""
    if not word.endswith(ending):
        return []
    stem = word.removesuffix(ending)
    guesses = (stem, stem + "e", stem[:-1], stem[:-1] + "y", stem[:-2] + "y")
    return [guess for guess in guesses if len(guess) > 2]
