"""A packed word list that judges words and is searched in place."""

from __future__ import annotations

import hashlib
import mmap
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordworm.languages import language_named, languages
from wordworm.lexicon import trie
from wordworm.lexicon.entries import NEVER_COUNTS, TIERS, Entry, Flag
from wordworm.lexicon.packing import pack
from wordworm.rules import ENGLISH, LONGEST_WORD, Alphabet, HouseRules, Objection, Refusal

BUILTIN_PATH = language_named(ENGLISH).lexicon_file


class Lexicon:
    """Immutable, and safe to share between threads. Words may be asked about in either case.

    A lexicon that carries its alphabet also folds them, so the French one knows `été`.

    `len`, `in` and iteration cover the words that count under the standard rules. Slang and
    abbreviations are kept as well, so that they can be refused with their reason.
    """

    def __init__(self, data: trie.Packed, path: Path | None = None) -> None:
        self.trie = trie.unseal(data)
        self.data = memoryview(data).toreadonly()
        """The packed bytes, to store and hand to `from_bytes` or `open`."""
        self.path = path

    @staticmethod
    def builtin(language: str = ENGLISH) -> Lexicon:
        """The language's lexicon that comes with the game, mapped when it is first asked for."""
        return _builtin(language)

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
    def from_words(cls, words: Iterable[str], language: str = ENGLISH) -> Lexicon:
        """A player's own list, in which every word counts.

        A word is taken to be familiar unless the language's built-in lexicon knows it to be rarer,
        and is offensive or hidden if it is so there.
        """
        if isinstance(words, str):
            raise TypeError("from_words takes a list of words, not one string")
        builtin = cls.builtin(language).trie
        alphabet = None if language == ENGLISH else builtin.alphabet
        fold = alphabet.fold if alphabet else str.upper
        spelled = (fold(word.strip()) for word in words)
        return cls(pack(filter(None, spelled), lambda word: _own(builtin.find(word)), alphabet))

    @property
    def alphabet(self) -> Alphabet:
        return self.trie.alphabet

    @property
    def nodes(self) -> memoryview:
        """The trie, as read-only 32-bit numbers; `wordworm.lexicon.trie` gives the layout."""
        return self.trie.nodes.cast("B").cast("I")

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the packed bytes, in hex: the same for the same words and entries."""
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def builtin_for(self) -> str | None:
        """The code of the language that it comes with, or None if it is someone's own."""
        files = {language.lexicon_file.resolve(): code for code, language in languages().items()}
        return files.get(self.path) if self.path else None

    def check_fits(self, language: str) -> None:
        """Refuse a game in a language whose letters differ, or that has other built-in words."""
        wanted = language_named(language)
        same_letters = self.alphabet.letters == wanted.alphabet.letters
        if not same_letters or self.builtin_for not in (None, language):
            raise Refusal(
                "bad_setup",
                "This lexicon is not one for the game's language ({language}).",
                language=wanted.name,
            )

    def entry(self, word: str) -> Entry | None:
        """The word's tier and flags, or None if it is unknown."""
        if self.trie.version == 1 and not word.isascii():
            return None
        return self.trie.find(self.alphabet.fold(word))

    def entries(self, longest: int = LONGEST_WORD) -> Iterator[tuple[str, Entry]]:
        """Every word with its entry, slang and abbreviations too, in the alphabet's order."""
        return self.trie.walk(longest)

    def objection(self, word: str, rules: HouseRules, /) -> Objection | None:
        """Why a word does not count under these rules, or None if it does."""
        if rules.own_words and self.alphabet.fold(word) in rules.own_words:
            return self.builtin(rules.language).own_objection(word, rules)
        entry = self.entry(word)
        return entry.objection(rules) if entry else Objection.UNKNOWN

    def own_objection(self, word: str, rules: HouseRules) -> Objection | None:
        """Why a word would not count even as one of a table's own: only for being offensive."""
        return _own(self.entry(word)).objection(rules)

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
        return self.trie.words_that_count

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words>"

    def __reduce__(self) -> tuple[Callable[..., Lexicon], tuple[Any, ...]]:
        """Travel to another process as a language or a path, where there is one."""
        if self.builtin_for:
            return Lexicon.builtin, (self.builtin_for,)
        if self.path and self.path.exists():  # Our own map outlives a file that is deleted.
            return Lexicon.open, (self.path,)
        return Lexicon.from_bytes, (bytes(self.data),)


@cache
def _builtin(language: str) -> Lexicon:
    return Lexicon.open(language_named(language).lexicon_file)


@cache
def _own(builtin: Entry | None) -> Entry:
    """The entry for a word of a player's own list."""
    if builtin is None:
        return Entry(TIERS[0])
    return Entry(builtin.tier, builtin.flags & (Flag.OFFENSIVE | Flag.HIDDEN))
