"""The packed format: a header, then a trie that is searched where it lies.

Node i is the two 32-bit numbers `nodes[2 * i]` and `nodes[2 * i + 1]`, and the root is node 0.

    first:   bits 0-25   which letters continue the word, A lowest
             bits 26-30  the length of the longest word that ends here or below
    second:  bits 0-23   the first child; the others follow it in letter order
             bits 24-26  the tier of the word that ends here, or 0 if none does
             bits 27-31  that word's flags

No node is shared, so a node's number also identifies its word.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Iterator
from mmap import mmap

from wordworm.lexicon.entries import TIERS, Entry, Flag

ROOT = 0

CHILDREN_MASK = (1 << 26) - 1
LONGEST_SHIFT = 26

FIRST_CHILD_MASK = (1 << 24) - 1
TIER_SHIFT = 24
TIER_MASK = 7
FLAGS_SHIFT = 27

# The flags as they lie in a node's second number.
NAME = Flag.NAME.value << FLAGS_SHIFT
OFFENSIVE = Flag.OFFENSIVE.value << FLAGS_SHIFT
HIDDEN = Flag.HIDDEN.value << FLAGS_SHIFT
SLANG = Flag.SLANG.value << FLAGS_SHIFT
ABBREVIATION = Flag.ABBREVIATION.value << FLAGS_SHIFT

MOST_NODES = FIRST_CHILD_MASK + 1
LETTER_BITS = {chr(ord("A") + index): 1 << index for index in range(26)}

Packed = bytes | bytearray | memoryview | mmap

_MAGIC = b"WWLX"
_VERSION = 1
_HEADER = struct.Struct("<4sIII")  # magic, version, words that count, CRC-32 of the nodes


class BadLexicon(ValueError):
    """Words that can't be packed, or bytes that are no packed lexicon."""


def entry_bits(entry: Entry) -> int:
    """An entry as it lies in a node's second number."""
    return entry.tier << TIER_SHIFT | entry.flags.value << FLAGS_SHIFT


_ENTRIES = {
    entry_bits(entry) >> TIER_SHIFT: entry
    for entry in (Entry(tier, Flag(flags)) for tier in TIERS for flags in range(32))
}


def find(nodes: memoryview, word: str) -> Entry | None:
    node = ROOT
    for letter in word:
        bit = LETTER_BITS.get(letter, 0)
        children = nodes[2 * node]
        if not children & bit:
            return None
        node = (nodes[2 * node + 1] & FIRST_CHILD_MASK) + (children & (bit - 1)).bit_count()
    return _ENTRIES.get(nodes[2 * node + 1] >> TIER_SHIFT)


def walk(nodes: memoryview) -> Iterator[tuple[str, Entry]]:
    """Every word with its entry, in alphabetical order."""
    stack = [(ROOT, "")]
    while stack:
        node, word = stack.pop()
        children, second = nodes[2 * node] & CHILDREN_MASK, nodes[2 * node + 1]
        if entry := _ENTRIES.get(second >> TIER_SHIFT):
            yield word, entry
        while children:
            last = children.bit_length() - 1
            children ^= 1 << last
            child = (second & FIRST_CHILD_MASK) + children.bit_count()
            stack.append((child, word + chr(ord("A") + last)))


def seal(nodes: "array[int]", words_that_count: int) -> bytes:
    """Nodes as the bytes of a packed lexicon."""
    body = _little_endian(memoryview(nodes).cast("B"))
    return _HEADER.pack(_MAGIC, _VERSION, words_that_count, zlib.crc32(body)) + body


def unseal(data: Packed) -> tuple[memoryview, int]:
    """A view of a packed lexicon's nodes, and the number of its words that count."""
    view = memoryview(data).toreadonly()
    if len(view) < _HEADER.size or view[: len(_MAGIC)] != _MAGIC:
        raise BadLexicon("This is not a packed lexicon.")
    _, version, words_that_count, checksum = _HEADER.unpack_from(view)
    if version != _VERSION:
        raise BadLexicon(f"This lexicon is in format {version}; only {_VERSION} can be read.")
    body = view[_HEADER.size :]
    # The compiled search follows the nodes without checking them, so damage must stop here.
    if not body or len(body) % 8 or zlib.crc32(body) != checksum:
        raise BadLexicon("This packed lexicon is damaged.")
    return _little_endian(body).cast("I"), words_that_count


def _little_endian(body: memoryview) -> memoryview:
    """Convert between this machine's byte order and the file's."""
    if sys.byteorder == "little":
        return body
    swapped = array("I", body.tobytes())
    swapped.byteswap()
    return memoryview(swapped.tobytes())
