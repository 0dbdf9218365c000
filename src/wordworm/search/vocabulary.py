"""Which words a search may offer."""

from dataclasses import dataclass
from typing import NamedTuple

from wordworm.lexicon import TIERS, Flag
from wordworm.lexicon.entries import NEVER_COUNTS
from wordworm.lexicon.trie import flag_bits
from wordworm.rules import LONGEST_WORD, HouseRules

# As plain numbers, since a search on a small board is quicker than a few operations on flags.
_NEVER_COUNTS, _NAME, _OFFENSIVE, _HIDDEN = map(
    flag_bits, (NEVER_COUNTS, Flag.NAME, Flag.OFFENSIVE, Flag.HIDDEN)
)


class Limits(NamedTuple):
    """A vocabulary and the house rules together, as the kernel takes them."""

    shortest: int
    longest: int
    tier: int
    refused: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Vocabulary:
    """Narrows the words that count. By default, it is all that the program may show."""

    tier: int = TIERS[-1]
    """The rarest tier known: 1 is a child's words, and 7 is all of them."""
    longest: int = LONGEST_WORD
    names: bool = True
    hidden: bool = False
    """Whether to include the words that the program never offers by itself."""

    def __post_init__(self) -> None:
        if self.tier not in TIERS:
            raise ValueError(f"A tier is from {TIERS[0]} to {TIERS[-1]}, not {self.tier}.")
        if not 1 <= self.longest <= LONGEST_WORD:
            raise ValueError(f"A word has 1 to {LONGEST_WORD} letters, not {self.longest}.")

    def limits(self, rules: HouseRules) -> Limits:
        refused = _NEVER_COUNTS
        if not (self.names and rules.names):
            refused |= _NAME
        if not rules.offensive:
            refused |= _OFFENSIVE
        if not self.hidden:
            refused |= _HIDDEN
        return Limits(rules.shortest_word, self.longest, self.tier, refused)
