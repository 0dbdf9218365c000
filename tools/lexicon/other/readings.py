"""The written words that fold to one word of the game, such as côte, coté and côté."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tools.lexicon.other.sources import Family
from tools.lexicon.other.usage import Usage
from wordworm.lexicon import Flag
from wordworm.rules import LONGEST_WORD, Alphabet

UNINFLECTED = 1 / 30
"""What a word with no other forms is credited with, so that aber stands against das Aber."""


class Reading(NamedTuple):
    written: str
    family: Family


def readings_by_word(families: Iterable[Family], alphabet: Alphabet) -> dict[str, list[Reading]]:
    readings = defaultdict[str, list[Reading]](list)
    for family in families:
        for written in family.forms:
            word = alphabet.fold(written)
            if written.isalpha() and alphabet.spells(word) and len(word) <= LONGEST_WORD:
                readings[word].append(Reading(written, family))
    return dict(readings)


def is_sure(readings: Sequence[Reading]) -> bool:
    """Whether any source says how the word is written."""
    return any(reading.family.accents for reading in readings)


def likeliest(readings: Sequence[Reading], usage: Usage) -> Reading:
    """One ordinary sense is enough, and a name comes before an abbreviation."""

    def likelihood(reading: Reading) -> tuple[object, ...]:
        written, family = reading
        return (
            family.kind == Flag.NONE,
            family.kind == Flag.NAME,
            family.accents,
            usage.of(written),
            # Counts know no capitals, so these choose Haus and Tage over haus and tage.
            written == family.headword,
            usage.of_other_forms(family, written) or usage.of(written) * UNINFLECTED,
            len(written),  # Fluss, and not the older Fluß
            written,
        )

    return max(readings, key=likelihood) if readings[1:] else readings[0]
