"""Words into a packed trie.

In sorted order, each word adds one node for every letter after those that it shares with the word
before. So the nodes can be placed as the words go by, and no tree of objects is ever built.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from wordworm.lexicon import trie
from wordworm.lexicon.entries import NEVER_COUNTS, Entry
from wordworm.lexicon.trie import BadLexicon, Layout
from wordworm.rules import LONGEST_WORD
from wordworm.rules.alphabet import A_TO_Z, Alphabet


def pack(
    words: Iterable[str], entry_of: Callable[[str], Entry], alphabet: Alphabet | None = None
) -> bytes:
    """Pack upper-case words, in any order. The same words always give the same bytes.

    With no alphabet they are of A to Z, and go in format 1, which every release can read.
    """
    spelling = alphabet or A_TO_Z
    ordered = _in_order(words, spelling)
    entries = list(map(entry_of, ordered))
    nodes = (_shared if alphabet else _tree)(ordered, entries, Layout(spelling))
    never_counts = NEVER_COUNTS.value
    words_that_count = sum(not entry.flags.value & never_counts for entry in entries)
    return trie.seal(nodes, words_that_count, alphabet)


def _in_order(words: Iterable[str], alphabet: Alphabet) -> list[str]:
    ordered = sorted(set(words))
    for word in ordered:
        if len(word) > LONGEST_WORD:
            raise BadLexicon(f"{word[:LONGEST_WORD]!r}… has more than {LONGEST_WORD} letters.")
        if not alphabet.spells(word):
            raise BadLexicon(f"{word!r} is not a word of the letters {alphabet}.")
    if list(alphabet.letters) != sorted(alphabet.letters):
        ranks = {ord(letter): rank for rank, letter in enumerate(alphabet.letters)}
        ordered.sort(key=lambda word: word.translate(ranks))
    return ordered


def _forks(ordered: Sequence[str]) -> Iterator[int]:
    """How many letters each word begins with that the one before does too."""
    before = ""
    for word in ordered:
        length = 0
        while length < len(before) and before[length] == word[length]:
            length += 1
        yield length
        before = word


def _tree(ordered: Sequence[str], entries: Sequence[Entry], layout: Layout) -> "array[int]":
    """A node for each different beginning, numbered a depth at a time."""
    forks = bytes(_forks(ordered))
    *free, total = accumulate(_nodes_at_each_depth(ordered, forks), initial=0)
    if total > layout.most_nodes:
        raise BadLexicon(
            f"These {len(ordered):,} words are too many to pack: they begin in {total - 1:,} "
            f"different ways, and the limit is {layout.most_nodes - 1:,}."
        )

    nodes = array("Q", [0]) * total
    longest_mask = trie.LONGEST_MASK << layout.longest_shift
    free[0] += 1  # free[depth] is the next unused node, so the one before is on the current word
    for word, entry, fork in zip(ordered, entries, forks, strict=True):
        longest = len(word) << layout.longest_shift
        for depth in range(fork, -1, -1):
            at = free[depth] - 1
            if nodes[at] & longest_mask >= longest:
                break
            nodes[at] = nodes[at] & ~longest_mask | longest

        at = free[fork] - 1
        for depth, letter in enumerate(word[fork:], fork + 1):
            child = free[depth]
            free[depth] = child + 1
            if not nodes[at] & layout.letters_mask:
                nodes[at] |= child << layout.child_shift
            nodes[at] |= layout.letter_bits[letter]
            at = child
            nodes[at] = longest
        nodes[at] |= trie.entry_bits(entry)
    return nodes


def _nodes_at_each_depth(ordered: Sequence[str], forks: bytes) -> list[int]:
    changes = [0] * (LONGEST_WORD + 1)
    for word, fork in zip(ordered, forks, strict=True):
        changes[fork] += 1
        changes[len(word)] -= 1
    return [1, *accumulate(changes)]


@dataclass(slots=True)
class _Open:
    """A node on the current word's path, to which later words may add children."""

    longest: int = 0
    bits: int = 0
    """Its letters and its entry."""
    children: "array[int]" = field(default_factory=lambda: array("Q"))


def _shared(ordered: Sequence[str], entries: Sequence[Entry], layout: Layout) -> "array[int]":
    """As a tree, but nodes whose children are all alike point to one row of them."""
    nodes = array("Q", [0])
    rows = {b"": 0}
    path = [_Open()]

    def closed(node: _Open) -> int:
        first = rows.setdefault(node.children.tobytes(), len(nodes))
        if first == len(nodes):
            nodes.extend(node.children)
        if len(nodes) > layout.most_nodes:
            raise BadLexicon(
                f"These {len(ordered):,} words are too many to pack: with "
                f"{len(layout.letter_bits)} letters, the limit is {layout.most_nodes:,} nodes."
            )
        return node.bits | node.longest << layout.longest_shift | first << layout.child_shift

    def close_below(depth: int) -> None:
        while len(path) > depth + 1:
            node = path.pop()
            path[-1].children.append(closed(node))
            path[-1].longest = max(path[-1].longest, node.longest)

    for word, entry, fork in zip(ordered, entries, _forks(ordered), strict=True):
        close_below(fork)
        for letter in word[fork:]:
            path[-1].bits |= layout.letter_bits[letter]
            path.append(_Open(len(word)))
        path[-1].bits = trie.entry_bits(entry)
    close_below(0)
    nodes[trie.ROOT] = closed(path[0])
    return nodes
