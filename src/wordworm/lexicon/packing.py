"""Words into a packed trie.

Nodes are numbered a depth at a time. In sorted order each word adds one node for every letter
after those it shares with the word before, so two passes place every node and no tree is built.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate

from wordworm.lexicon import trie
from wordworm.lexicon.entries import Entry
from wordworm.lexicon.trie import LETTER_BITS, LONGEST_SHIFT, BadLexicon
from wordworm.rules import LONGEST_WORD


def pack(words: Iterable[str], entry_of: Callable[[str], Entry]) -> bytes:
    """Pack upper-case words, in any order. The same words always give the same bytes."""
    ordered = sorted(set(words))
    for word in ordered:
        _check(word)
    shared = bytes(_shared_lengths(ordered))
    *free, total = accumulate(_nodes_at_each_depth(ordered, shared), initial=0)
    if total > trie.MOST_NODES:
        raise BadLexicon(
            f"These {len(ordered):,} words are too many to pack: they begin in {total - 1:,} "
            f"different ways, and the limit is {trie.MOST_NODES - 1:,}."
        )

    nodes = array("I", [0]) * (2 * total)
    free[0] += 1  # free[depth] is the next unused node, so the one before is on the current word
    words_that_count = 0
    for word, fork in zip(ordered, shared, strict=True):
        longest = len(word) << LONGEST_SHIFT
        for depth in range(fork, -1, -1):
            at = 2 * free[depth] - 2
            if nodes[at] >= longest:
                break
            nodes[at] = nodes[at] & trie.CHILDREN_MASK | longest

        at = 2 * free[fork] - 2
        for depth, letter in enumerate(word[fork:], fork + 1):
            child = free[depth]
            free[depth] = child + 1
            if not nodes[at] & trie.CHILDREN_MASK:
                nodes[at + 1] |= child
            nodes[at] |= LETTER_BITS[letter]
            at = 2 * child
            nodes[at] = longest
        nodes[at + 1] = bits = trie.entry_bits(entry_of(word))
        words_that_count += not bits & (trie.SLANG | trie.ABBREVIATION)
    return trie.seal(nodes, words_that_count)


def _check(word: str) -> None:
    if len(word) > LONGEST_WORD:
        raise BadLexicon(f"{word[:LONGEST_WORD]!r}… has more than {LONGEST_WORD} letters.")
    if not (word.isascii() and word.isalpha() and word.isupper()):
        raise BadLexicon(f"{word!r} is not a word of the letters A to Z.")


def _shared_lengths(ordered: Sequence[str]) -> Iterator[int]:
    """How many letters each word begins with that the one before does too."""
    before = ""
    for word in ordered:
        length = 0
        while length < len(before) and before[length] == word[length]:
            length += 1
        yield length
        before = word


def _nodes_at_each_depth(ordered: Sequence[str], shared: bytes) -> list[int]:
    changes = [0] * (LONGEST_WORD + 1)
    for word, fork in zip(ordered, shared, strict=True):
        changes[fork] += 1
        changes[len(word)] -= 1
    return [1, *accumulate(changes)]
