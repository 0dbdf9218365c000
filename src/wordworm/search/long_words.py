"""A copy of a lexicon's trie without the branches that hold only short words.

Most of a search is spent with a long word in hand. In this copy it meets few dead ends, and more of
the nodes that it needs stay in the processor's cache. The answers are the same either way.
"""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from wordworm.lexicon import Lexicon
from wordworm.search.kernel import COMPILED, long_branches

SEARCHES_TO_PAY = 20
"""Copying takes as long as this many searches save, so a lexicon that is seldom used is let be."""


@dataclass(slots=True)
class _Use:
    nodes: memoryview
    searches: int = 0


_uses: WeakKeyDictionary[Lexicon, _Use] = WeakKeyDictionary()


def long_words(lexicon: Lexicon) -> memoryview:
    """The nodes of a trie with all the lexicon's words of `kernel.LONG` letters or more."""
    use = _uses.get(lexicon) or _uses.setdefault(lexicon, _Use(lexicon.trie.nodes))
    use.searches += 1
    if use.searches == SEARCHES_TO_PAY and COMPILED:
        use.nodes = long_branches(lexicon.trie)
    return use.nodes
