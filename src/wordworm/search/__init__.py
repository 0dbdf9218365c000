"""Exact searches: the words on a board, and the tile steps that make the longest ones."""

from wordworm.search.graphs import find_words
from wordworm.search.kernel import COMPILED
from wordworm.search.plays import Play
from wordworm.search.search import Search
from wordworm.search.vocabulary import Vocabulary

__all__ = ["COMPILED", "Play", "Search", "Vocabulary", "find_words"]
