"""The words that hints, reviews and puzzles may expect of a player."""

from wordworm.rules import HouseRules
from wordworm.search import Vocabulary
from wordworm.search.vocabulary import Limits

EVERYDAY = Vocabulary(tier=2, names=False)
"""The words that most adults use, and the casual level knows."""

ANY_WORD = Vocabulary(names=False)
"""Names count, but the rarest are hamlets and genera that nobody could be expected to see."""


class _SlangToo(Vocabulary):
    def limits(self, rules: HouseRules) -> Limits:
        return super().limits(rules)._replace(refused=0)


EVERY_ENTRY = _SlangToo()
"""All that the lexicon holds: a rude word is no less rude for not counting."""
