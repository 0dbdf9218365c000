"""The packed format: a header, then a trie that is searched where it lies.

A node is one 64-bit number, and the root is node 0. For an alphabet of n letters it holds:

    bits 0 to n-1     which letters continue the word, the alphabet's first lowest
    the next 5 bits   the length of the longest word that ends here or below
    the rest, to 55   the first child, from bit 32 at the lowest; the others follow in letter order
    bits 56-58        the tier of the word that ends here, or 0 if none does
    bits 59-63        that word's flags

Format 1 is a tree of the letters A to Z. Format 2 carries its alphabet, and words that end alike
share their nodes, which makes a language of many inflections several times smaller.
"""

import json
import struct
import sys
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from mmap import mmap

from wordworm.lexicon.entries import TIERS, Entry, Flag
from wordworm.rules import LONGEST_WORD
from wordworm.rules.alphabet import A_TO_Z, Alphabet

ROOT = 0

LONGEST_MASK = 31
ENTRY_SHIFT = 56
TIER_MASK = 7
_FLAGS_SHIFT = 3

Packed = bytes | bytearray | memoryview | mmap

_MAGIC = b"WWLX"
_HEADER = struct.Struct("<4sIII")  # magic, version, words that count, CRC-32 of all that follows
_LENGTH = struct.Struct("<Q")  # of the alphabet that follows it, in format 2
_NODE_SIZE = 8


class BadLexicon(ValueError):
    """Words that can't be packed, or bytes that are no packed lexicon."""


class Layout:
    """Where a node's fields lie. The more letters an alphabet has, the fewer nodes it can have."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.letter_bits = {letter: 1 << index for index, letter in enumerate(alphabet.letters)}
        self.longest_shift = len(alphabet.letters)
        self.letters_mask = (1 << self.longest_shift) - 1
        self.child_shift = max(self.longest_shift + LONGEST_MASK.bit_length(), 32)
        self.most_nodes = 1 << ENTRY_SHIFT - self.child_shift
        self.child_mask = self.most_nodes - 1


def flag_bits(flags: Flag) -> int:
    """Flags as they lie in a node's top byte."""
    return flags.value << _FLAGS_SHIFT


def entry_bits(entry: Entry) -> int:
    """An entry as it lies in a node."""
    return (entry.tier | flag_bits(entry.flags)) << ENTRY_SHIFT


_ENTRIES = {
    entry_bits(entry) >> ENTRY_SHIFT: entry
    for entry in (Entry(tier, Flag(flags)) for tier in TIERS for flags in range(32))
}


@dataclass(frozen=True, slots=True, eq=False)
class Trie:
    nodes: memoryview
    alphabet: Alphabet
    layout: Layout
    version: int
    words_that_count: int

    @property
    def is_tree(self) -> bool:
        """Whether no node is shared, so that a node's number also identifies its word."""
        return self.version == 1

    def find(self, word: str) -> Entry | None:
        nodes, layout = self.nodes, self.layout
        node = nodes[ROOT]
        for letter in word:
            bit = layout.letter_bits.get(letter, 0)
            if not node & bit:
                return None
            first = node >> layout.child_shift & layout.child_mask
            node = nodes[first + (node & (bit - 1)).bit_count()]
        return _ENTRIES.get(node >> ENTRY_SHIFT)

    def walk(self, longest: int = LONGEST_WORD) -> Iterator[tuple[str, Entry]]:
        """Every word of up to so many letters, with its entry, in the alphabet's order."""
        nodes, layout, letters = self.nodes, self.layout, self.alphabet.letters
        stack = [(nodes[ROOT], "")]
        while stack:
            node, word = stack.pop()
            if entry := _ENTRIES.get(node >> ENTRY_SHIFT):
                yield word, entry
            children = node & layout.letters_mask if len(word) < longest else 0
            first = node >> layout.child_shift & layout.child_mask
            while children:
                last = children.bit_length() - 1
                children ^= 1 << last
                stack.append((nodes[first + children.bit_count()], word + letters[last]))


def seal(nodes: "array[int]", words_that_count: int, alphabet: Alphabet | None) -> bytes:
    """Nodes as the bytes of a packed lexicon: in format 2, or with no alphabet in format 1."""
    body = _little_endian(memoryview(nodes).cast("B")).tobytes()
    if alphabet:
        about = {"letters": alphabet.letters, "folds": dict(alphabet.folds)}
        text = json.dumps(about, ensure_ascii=False, sort_keys=True).encode()
        text += b" " * (-len(text) % _NODE_SIZE)
        body = _LENGTH.pack(len(text)) + text + body
    return _HEADER.pack(_MAGIC, 2 if alphabet else 1, words_that_count, zlib.crc32(body)) + body


def unseal(data: Packed) -> Trie:
    """A read-only view of a packed lexicon."""
    view = memoryview(data).toreadonly()
    if len(view) < _HEADER.size or view[: len(_MAGIC)] != _MAGIC:
        raise BadLexicon("This is not a packed lexicon.")
    _, version, words_that_count, checksum = _HEADER.unpack_from(view)
    if version not in (1, 2):
        raise BadLexicon(f"This lexicon is in format {version}; only 1 and 2 can be read.")
    body = view[_HEADER.size :]
    # The compiled search follows the nodes without checking them, so damage must stop here.
    intact = zlib.crc32(body) == checksum
    alphabet, body = _split_alphabet(body) if intact and version == 2 else (A_TO_Z, body)
    if not intact or not body or len(body) % _NODE_SIZE:
        raise BadLexicon("This packed lexicon is damaged.")
    nodes = _little_endian(body).cast("Q")
    return Trie(nodes, alphabet, Layout(alphabet), version, words_that_count)


def _split_alphabet(body: memoryview) -> tuple[Alphabet, memoryview]:
    try:
        end = _LENGTH.size + _LENGTH.unpack_from(body)[0]
        about = json.loads(body[_LENGTH.size : end].tobytes())
        return Alphabet(about["letters"], about["folds"]), body[end:]
    except (struct.error, ValueError, LookupError, TypeError) as error:
        raise BadLexicon("This packed lexicon's alphabet is damaged.") from error


def _little_endian(body: memoryview) -> memoryview:
    """Convert between this machine's byte order and the file's."""
    if sys.byteorder == "little":
        return body
    swapped = array("Q", body.tobytes())
    swapped.byteswap()
    return memoryview(swapped.tobytes())
