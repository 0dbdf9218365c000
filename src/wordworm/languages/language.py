"""One language, as its folder describes it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordworm.rules import ENGLISH, Alphabet
from wordworm.rules.refusals import require


@dataclass(frozen=True, slots=True)
class Language:
    """Its files are only named here, so a language costs nothing until it is used."""

    code: str
    name: str
    """What it calls itself."""
    alphabet: Alphabet
    folder: Path

    @classmethod
    def read(cls, folder: Path) -> "Language":
        about = tomllib.loads((folder / "language.toml").read_text("utf-8"))
        alphabet = Alphabet(about["letters"], about.get("folds", {}))
        return cls(folder.name, about["name"], alphabet, folder)

    @property
    def lexicon_file(self) -> Path:
        return self.folder / "words.lexicon"

    @property
    def tiles_file(self) -> Path:
        return self.folder / "tiles.txt"

    @property
    def catalogue_file(self) -> Path:
        return self.folder / "messages.po"


@cache
def languages() -> dict[str, Language]:
    """By their codes, with English first."""
    folders = (about.parent for about in Path(__file__).parent.glob("*/language.toml"))
    ordered = sorted(folders, key=lambda folder: (folder.name != ENGLISH, folder.name))
    return {folder.name: Language.read(folder) for folder in ordered}


def language_named(code: str) -> Language:
    known = languages()
    require(
        code in known,
        "bad_language",
        "The language must be one of {codes}.",
        codes=", ".join(known),
    )
    return known[code]
