"""Each table's lexicon. A host's own list is kept in the store, so its games outlive the file.

A built-in one is never kept: a table only names its language, and plays on with today's words.
"""

import os
from pathlib import Path
from weakref import WeakValueDictionary

from wordworm.languages import languages
from wordworm.lexicon import Lexicon
from wordworm.storage.log import Store
from wordworm.storage.transactions import Unavailable
from wordworm.tables.state.changes import WordList


class LexiconStore:
    """Its calls block."""

    def __init__(self, store: Store, cache: Path) -> None:
        self._store = store
        self._cache = cache
        self._open: WeakValueDictionary[str, Lexicon] = WeakValueDictionary()

    def keep(self, name: str, lexicon: Lexicon) -> WordList:
        self._store.keep_lexicon(lexicon.digest, bytes(lexicon.data))
        return WordList(name, lexicon.digest)

    def at_hand(self, word_list: WordList | None, language: str) -> Lexicon | None:
        """If it is built in, or open already. This alone never waits for the store."""
        if language not in languages():
            raise Unavailable("This server doesn't have the language of this table.")
        return self._open.get(word_list.digest) if word_list else Lexicon.builtin(language)

    def fetch(self, word_list: WordList) -> Lexicon:
        lexicon = self._open.get(word_list.digest)
        if lexicon is None:
            lexicon = self._open[word_list.digest] = self._unpack(word_list.digest)
        return lexicon

    def _unpack(self, digest: str) -> Lexicon:
        """As a file where possible, which the worker processes can map instead of copying."""
        data = self._store.lexicon(digest)
        path = self._cache / f"{digest}.lexicon"
        try:
            if not path.exists() or path.read_bytes() != data:
                self._cache.mkdir(parents=True, exist_ok=True)
                partial = path.with_suffix(f".{os.getpid()}-{id(data)}")
                partial.write_bytes(data)
                partial.replace(path)
            return Lexicon.open(path)
        except OSError:
            return Lexicon.from_bytes(data)
