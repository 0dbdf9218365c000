"""Short definitions, packed in a zip archive that is read a page at a time.

A page holds the words that begin with the same two letters, and is named for them, as `WO.tsv`.
Each line is a word in upper case, its definition and who wrote that, with tabs between.
"""

import io
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_OURS = "ours"


class Gloss(NamedTuple):
    text: str
    ours: bool = False
    """Written for the game, because WordNet lacks the word or leads with an unlikely sense."""


class Glossary:
    """It keeps nothing open and nothing in memory. With no file it is empty."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def gloss(self, word: str) -> Gloss | None:
        """The word is in upper case."""
        try:
            with ZipFile(self._path) as archive:
                page = archive.read(_page_of(word)).decode()
        except (FileNotFoundError, KeyError):
            return None
        _, found, rest = f"\n{page}".partition(f"\n{word}\t")
        return _gloss(rest.partition("\n")[0]) if found else None

    def __iter__(self) -> Iterator[tuple[str, Gloss]]:
        with ZipFile(self._path) as archive:
            for page in archive.namelist():
                for line in archive.read(page).decode().splitlines():
                    word, _, rest = line.partition("\t")
                    yield word, _gloss(rest)


def pack_glossary(glosses: Mapping[str, Gloss]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for page, words in groupby(sorted(glosses), _page_of):
            lines = "".join(_line(word, glosses[word]) for word in words)
            # A bare ZipInfo has a fixed date, so that a rebuild changes nothing.
            archive.writestr(ZipInfo(page), lines, ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _page_of(word: str) -> str:
    return f"{word[:2]}.tsv"


def _line(word: str, gloss: Gloss) -> str:
    return f"{word}\t{gloss.text}\t{_OURS if gloss.ours else ''}\n"


def _gloss(fields: str) -> Gloss:
    text, _, author = fields.partition("\t")
    return Gloss(text, author == _OURS)
