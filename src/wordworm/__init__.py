"""Word Worm: a word game on a honeycomb of letter tiles."""

from wordworm.lexicon import Lexicon
from wordworm.search import find_words

__all__ = ["Lexicon", "find_words"]
