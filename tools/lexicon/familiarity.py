"""How well known an ordinary word is."""

from bisect import bisect_left

from tools.lexicon.sources import Sources
from wordworm.lexicon import TIERS

RAREST = TIERS[-1]
_LARGEST_SIZES = (40, 60, 70)  # of tiers 4, 5 and 6


def tier(word: str, sources: Sources) -> int:
    """SCOWL's sizes lean towards office and computer English, so two other measures mend them."""
    size = sources.scowl.words.get(word, 100)
    if size > _LARGEST_SIZES[0]:
        return 4 + bisect_left(_LARGEST_SIZES, size)

    senses = [sense for sense in sources.wordnet.senses(word) if sense.spelling.islower()]
    uses = sum(sense.uses for sense in senses)
    # BEARS comes from an easy word in an everyday sense. TREED comes from one, but in a rare sense.
    from_easy = sum(sense.uses for sense in senses if sense.lemma in sources.easy)
    if word in sources.easy or (size == 10 and from_easy):
        return 1
    if size == 10 or (size == 20 and (uses >= 5 or from_easy)) or from_easy >= 5:
        return 2
    return 3 if size == 20 or uses else 4
