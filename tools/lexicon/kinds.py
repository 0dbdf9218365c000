"""Whether a spelling is an ordinary word, a name, slang or an abbreviation."""

import re

from tools.lexicon.corrections import SHORT, Corrections
from tools.lexicon.inflections import plural, possible_forms
from tools.lexicon.scowl import LARGEST_SOUND_SIZE, Scowl, is_initials
from tools.lexicon.sources import Sources
from wordworm.lexicon import Flag

ORDINARY = Flag.NONE
_UNCOMMON_SIZE = 50
_ROMAN_NUMERAL = re.compile(r"[clxvi]+")


def kinds(sources: Sources, corrections: Corrections) -> dict[str, Flag]:
    """Every spelling that we know. One ordinary sense is enough to make a word ordinary."""
    scowl = sources.scowl
    spellings = {sense.spelling for senses in sources.lemmas.values() for sense in senses}
    initials = {spelling.lower() for spelling in spellings if is_initials(spelling)}
    capitalised = {each.lower() for each in spellings if not (each.islower() or is_initials(each))}
    abbreviations = _sound(scowl.abbreviations)
    # WordNet writes some abbreviations and all Roman numerals just as it does words.
    lemmas = {each for each in spellings if each.islower() and not _ROMAN_NUMERAL.fullmatch(each)}
    words = _long(_sound(scowl.words) | (lemmas - abbreviations))
    plurals = {word + "s" for word in abbreviations | corrections.abbreviations if len(word) > 2}

    weakest_first = (
        (scowl.abbreviations.keys() | initials | plurals, Flag.ABBREVIATION),
        (_rare_inflections(words - corrections.slang, sources), ORDINARY),
        (_long(_sound(scowl.names) | capitalised), Flag.NAME),
        (abbreviations, Flag.ABBREVIATION),
        (words, ORDINARY),
        (_long(_names_above_all(scowl)) - lemmas, Flag.NAME),
        (corrections.abbreviations, Flag.ABBREVIATION),
        (corrections.slang | _slang_inflections(corrections.slang, words, lemmas), Flag.SLANG),
        (corrections.names - words, Flag.NAME),
        (corrections.words.keys(), ORDINARY),
    )
    return {word: kind for found, kind in weakest_first for word in found}


def rarest_kinds(widest: frozenset[str], known: dict[str, Flag]) -> dict[str, Flag]:
    """What only the widest list has. It labels nothing, so an inflection is of its word's kind."""
    added = _long(set(widest)) - known.keys()
    kind_of = dict.fromkeys(added, ORDINARY) | known
    inherited = {
        form: kind
        for kind in (Flag.ABBREVIATION, Flag.SLANG, ORDINARY)  # the last that has a form keeps it
        for word in kind_of
        if kind_of[word] == kind and word in widest
        for form in possible_forms(word) & added
    }
    return {word: inherited.get(word, ORDINARY) for word in added}


def _sound(sizes: dict[str, int]) -> set[str]:
    return {word for word, size in sizes.items() if size <= LARGEST_SOUND_SIZE}


def _long(words: set[str]) -> set[str]:
    return {word for word in words if len(word) > SHORT}


def _names_above_all(scowl: Scowl) -> set[str]:
    """Well-known names whose small-letter twin only word-game lists have, as PARIS the herb."""
    return {
        name
        for name, size in scowl.names.items()
        if size <= _UNCOMMON_SIZE and scowl.words.get(name) == LARGEST_SOUND_SIZE
    }


def _rare_inflections(words: set[str], sources: Sources) -> set[str]:
    """What is worth having of SCOWL's largest size.

    A common word has all its inflections already, so what that size adds to it is junk (FEEDED).
    """
    sizes = sources.scowl.words
    inflected = {form for word in words for form in possible_forms(word)}
    return {
        form
        for word in words - inflected
        if sizes.get(word, _UNCOMMON_SIZE) >= _UNCOMMON_SIZE
        for form in (possible_forms(word) & sizes.keys()) - words
        if form == plural(word) or any(sources.wordnet.senses(form))
    }


def _slang_inflections(slang: set[str], words: set[str], lemmas: set[str]) -> set[str]:
    """DITZIER follows DITZY, but GORGED is GORGE's before it is GORG's."""
    followers = {form for word in _long(slang) for form in possible_forms(word)} & words
    return followers - lemmas - {form for word in words - slang for form in possible_forms(word)}
