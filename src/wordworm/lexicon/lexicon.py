"""A packed word list that judges words and is searched in place."""

from __future__ import annotations

import hashlib
import mmap
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordworm.languages import language_named
from wordworm.lexicon import trie
from wordworm.lexicon.entries import NEVER_COUNTS, TIERS, Entry, Flag
from wordworm.lexicon.packing import pack
from wordworm.rules import ENGLISH, HouseRules, Objection

BUILTIN_PATH = language_named(ENGLISH).lexicon_file


class Lexicon:
    """Immutable, and safe to share between threads. Words may be asked about in either case.

    `len`, `in` and iteration cover the words that count under the standard rules. Slang and
    abbreviations are kept as well, so that they can be refused with their reason.
    """

    def __init__(self, data: trie.Packed, path: Path | None = None) -> None:
        self.nodes, self._length = trie.unseal(data)
        """The trie, as read-only 32-bit numbers; `wordworm.lexicon.trie` gives the layout."""
        self.data = memoryview(data).toreadonly()
        """The packed bytes, to store and hand to `from_bytes` or `open`."""
        self.path = path

    @staticmethod
    @cache
    def builtin() -> Lexicon:
        """The English lexicon that comes with the game."""
        return Lexicon.open(BUILTIN_PATH)

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Lexicon:
        """Map a packed file into memory, where every process that opens it shares one copy."""
        path = Path(path).resolve()
        with path.open("rb") as file:
            if not path.stat().st_size:  # an empty file can't be mapped
                raise trie.BadLexicon("This is not a packed lexicon: the file is empty.")
            return cls(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), path)

    @classmethod
    def from_bytes(cls, data: trie.Packed) -> Lexicon:
        return cls(bytes(data))

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Lexicon:
        """A player's own list, in which every word counts.

        A word is taken to be familiar unless the built-in lexicon knows it to be rarer, and is
        offensive or hidden if it is so there.
        """
        if isinstance(words, str):
            raise TypeError("from_words takes a list of words, not one string")
        builtin = cls.builtin().nodes
        spelled = (word.strip().upper() for word in words)
        return cls(pack(filter(None, spelled), lambda word: _own(trie.find(builtin, word))))

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the packed bytes, in hex: the same for the same words and entries."""
        return hashlib.sha256(self.data).hexdigest()

    def entry(self, word: str) -> Entry | None:
        """The word's tier and flags, or None if it is unknown."""
        return trie.find(self.nodes, word.upper()) if word.isascii() else None

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every word with its entry, slang and abbreviations too, in alphabetical order."""
        return trie.walk(self.nodes)

    def objection(self, word: str, rules: HouseRules, /) -> Objection | None:
        """Why a word does not count under these rules, or None if it does."""
        entry = self.entry(word)
        return entry.objection(rules) if entry else Objection.UNKNOWN

    def shown(self, word: str) -> bool:
        """Whether the program may offer the word by itself: it counts, and is not hidden."""
        entry = self.entry(word)
        return entry is not None and not entry.flags & (NEVER_COUNTS | Flag.HIDDEN)

    def __contains__(self, word: object) -> bool:
        entry = self.entry(word) if isinstance(word, str) else None
        return entry is not None and not entry.flags & NEVER_COUNTS

    def __iter__(self) -> Iterator[str]:
        return (word for word, entry in self.entries() if not entry.flags & NEVER_COUNTS)

    def __len__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words>"

    def __reduce__(self) -> tuple[Callable[..., Lexicon], tuple[Any, ...]]:
        """Travel to another process as a path where there is one."""
        if self.path == BUILTIN_PATH.resolve():
            return Lexicon.builtin, ()
        if self.path and self.path.exists():  # Our own map outlives a file that is deleted.
            return Lexicon.open, (self.path,)
        return Lexicon.from_bytes, (bytes(self.data),)


@cache
def _own(builtin: Entry | None) -> Entry:
    """The entry for a word of a player's own list."""
    if builtin is None:
        return Entry(TIERS[0])
    return Entry(builtin.tier, builtin.flags & (Flag.OFFENSIVE | Flag.HIDDEN))
