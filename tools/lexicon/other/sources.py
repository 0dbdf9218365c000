"""Published word data, read into families of words."""

import json
import re
import tarfile
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.lexicon.other.hunspell import Dictionary
from tools.lexicon.other.recipe import Source
from wordworm.lexicon import Flag


@dataclass(frozen=True, slots=True)
class Family:
    """A headword and its inflections, as they are written."""

    headword: str
    forms: frozenset[str]
    kind: Flag = Flag.NONE
    accents: bool = True
    coined: bool = False
    """Made by a rule, so that it may really be a name or a misspelling."""


def families(source: Source, folder: Path) -> Iterator[Family]:
    for entry, headword, forms in _entries(source, folder):
        if forms and not _matches(source.leave_out, entry):
            kind = _kind(source, entry, headword)
            spelled = frozenset(form.removesuffix(".") for form in forms)
            yield Family(headword.removesuffix("."), spelled, kind, source.accents)


def _kind(source: Source, entry: str, headword: str) -> Flag:
    if headword.endswith(".") or _matches(source.abbreviations, entry):
        return Flag.ABBREVIATION
    if any(map(str.isupper, headword[1:])):  # McDonald is a name, and GmbH is not
        return Flag.NAME if sum(map(str.islower, headword)) > 3 else Flag.ABBREVIATION
    if headword[0].isupper() and (source.names is None or source.names.search(entry)):
        return Flag.NAME
    return Flag.NONE


def _matches(pattern: re.Pattern[str] | None, entry: str) -> bool:
    return bool(pattern and pattern.search(entry))


def _entries(source: Source, folder: Path) -> Iterable[tuple[str, str, set[str]]]:
    path = folder / source.file
    if path.suffix == ".dic":
        return Dictionary(path)
    data = _member(path, source.member) if source.member else path.read_bytes()
    text = unicodedata.normalize("NFC", data.decode("utf-8-sig"))
    words = json.loads(text) if (source.member or source.file).endswith(".json") else None
    if isinstance(words, dict):
        return ((word, word, {word, *_strings(forms)}) for word, forms in words.items() if word)
    listed = map(str.strip, text.splitlines() if words is None else words)
    return ((word, word, {word}) for word in listed if word)


def _member(archive: Path, name: str) -> bytes:
    with tarfile.open(archive) as files:
        member = files.extractfile(name) if name in files.getnames() else None
        if member is None:
            raise ValueError(f"{archive} has no file {name}.")
        return member.read()


def _strings(value: object) -> Iterator[str]:
    """All in a table of inflections. A lone letter is a label, such as a gender."""
    if isinstance(value, str) and len(value) > 1:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
