"""Tiers, by how often a word is used."""

from collections.abc import Mapping, Sequence
from heapq import nsmallest
from typing import NamedTuple

from tools.lexicon.other.readings import Reading
from tools.lexicon.other.usage import Usage
from wordworm.lexicon import TIERS, Flag

HEADWORDS_HELP = 1 / 200


class Use(NamedTuple):
    """Three measures of a word's use, each more generous than the last."""

    own: float
    helped: float
    """Whoever knows a verb well knows its rare forms too."""
    unsure: float
    """A word without its accents may owe its count to a misspelling of another."""

    def towards(self, tier: int) -> float:
        return self.own if tier <= 2 else self.helped if tier <= 4 else self.unsure


def tiers(
    words: Mapping[str, Sequence[Reading]], usage: Usage, sizes: Sequence[int]
) -> dict[str, int]:
    """For ordinary words. With no counts to go by, the shorter is taken for the more familiar."""
    uses = {word: _use(readings, usage) for word, readings in words.items()}
    placed: dict[str, int] = {}
    for tier, size in zip(TIERS[:-1], sizes, strict=False):
        candidates = (
            (-use.towards(tier), len(word), word)
            for word, use in uses.items()
            if (use.towards(tier) or not usage.shares) and word not in placed
        )
        placed |= {word: tier for *_, word in nsmallest(size - len(placed), candidates)}
    return dict.fromkeys(words, TIERS[-1]) | placed


def _use(readings: Sequence[Reading], usage: Usage) -> Use:
    others = {written.casefold() for written, family in readings if family.kind != Flag.NONE}
    own = helped = unsure = 0.0
    for written, family in readings:
        if family.kind == Flag.NONE:
            doubtful = family.coined or written.casefold() in others
            share = usage.as_one_of(family, written, doubtful=doubtful)
            if family.accents:
                own = max(own, share)
                help_ = 0 if family.coined else HEADWORDS_HELP * usage.of(family.headword)
                helped = max(helped, share, help_)
            unsure = max(unsure, helped, share)
    return Use(own, helped, unsure)
