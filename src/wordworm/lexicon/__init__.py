"""The words that count, with how familiar each is and what sort of word it is."""

from wordworm.lexicon.entries import TIERS, Entry, Flag
from wordworm.lexicon.lexicon import Lexicon
from wordworm.lexicon.trie import BadLexicon

__all__ = ["TIERS", "BadLexicon", "Entry", "Flag", "Lexicon"]
