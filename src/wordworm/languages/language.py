"""One language, as its folder describes it."""

import os
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordworm.rules import ENGLISH, Alphabet, Refusal, Tile
from wordworm.rules.refusals import require

MORE_LANGUAGES = "WORDWORM_LANGUAGES"
"""The variable that may name a directory of further languages' folders."""


class BadLanguage(ValueError):
    """A language's folder that can't be read."""


@dataclass(frozen=True, slots=True)
class Language:
    """Its files are only named here, so a language costs nothing until it is used."""

    code: str
    name: str
    """What it calls itself."""
    alphabet: Alphabet
    folder: Path
    articles: tuple[str, ...] = ()
    """Those that a school's word list puts before its nouns."""

    @classmethod
    def read(cls, folder: Path) -> "Language":
        file = folder / "language.toml"
        try:
            about = tomllib.loads(unicodedata.normalize("NFC", file.read_text("utf-8-sig")))
            alphabet = Alphabet(about["letters"], about.get("folds", {}))
            articles = tuple(about.get("articles", ()))
            return cls(folder.name, about["name"], alphabet, folder, articles)
        except KeyError as missing:
            raise BadLanguage(f"{file}: It gives no {missing}.") from None
        except (ValueError, TypeError) as error:
            raise BadLanguage(f"{file}: {error}") from None

    @property
    def lexicon_file(self) -> Path:
        return self.folder / "words.lexicon"

    @property
    def tiles_file(self) -> Path:
        return self.folder / "tiles.txt"

    @property
    def catalogue_file(self) -> Path:
        return self.folder / "messages.po"

    def check_tiles(self, tiles: Iterable[Tile]) -> None:
        """Refuse a tile with a letter that this language lacks."""
        for tile in tiles:
            if not self.alphabet.spells("".join(tile)):
                raise Refusal(
                    "bad_setup",
                    "The tile {tile} does not fit this game's language ({language}),"
                    " whose letters are {letters}.",
                    tile=tile,
                    language=self.name,
                    letters=self.alphabet.letters,
                )


@cache
def languages() -> dict[str, Language]:
    """By their codes, with English first. A host's own folder replaces a built-in one."""
    homes = [Path(__file__).parent]
    if more := os.environ.get(MORE_LANGUAGES):
        if not Path(more).is_dir():
            raise BadLanguage(f"{MORE_LANGUAGES} names {more}, which is not a directory.")
        homes.append(Path(more).resolve())
    folders = (about.parent for home in homes for about in home.glob("*/language.toml"))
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
