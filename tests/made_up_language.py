"""A fifth language that is only a folder of data. Its sentences are ours, accented and stretched.

Draw a tile  ->  Drâwññ âñ tîlêññ
"""

import re
import shutil
from functools import cache
from math import ceil
from pathlib import Path

from babel.messages import Catalog

from tools.messages import po_files
from tools.messages.extraction import extract
from wordworm.languages import Language, language_named
from wordworm.languages.catalogue_file import forms_of

# It borrows Ukrainian's code. So it has three plural forms, and the dates and lists that a browser
# words by itself can't be taken for English.
CODE = "uk"
NAME = "Mâdê ûp"

_ACCENTS = str.maketrans("aeiou", "âêîôû")
_KEPT_OR_WORD = re.compile(r"\{[^{}]*\}|</?\w+>|\b[A-Z]+\b|([A-Za-z]+)")

extracted = cache(extract)


def made_up(english: str) -> str:
    """A third longer, as German is. A word that stands alone, or is long, grows by two thirds."""

    def stretched(found: re.Match[str]) -> str:
        if not (word := found[1]):
            return found[0]
        growth = 2 / 3 if word == english or len(word) > 7 else 1 / 3
        return word.translate(_ACCENTS) + "ñ" * ceil(growth * len(word))

    return _KEPT_OR_WORD.sub(stretched, english)


def build(languages: Path) -> dict[str, str]:
    """Writes its folder, with English's words and tiles. Gives the environment that finds it."""
    folder, english = languages / CODE, language_named("en")
    folder.mkdir(parents=True)
    about = f'name = "{NAME}"\nletters = "{english.alphabet.letters}"\n'
    (folder / "language.toml").write_text(about, "utf-8")
    for file in (english.lexicon_file, english.tiles_file):
        shutil.copy(file, folder)
    catalogue = Catalog(CODE)
    for entry in extracted()[0]:
        if entry.id:
            one, *many = map(made_up, forms_of(entry.id))
            translated = (one, *many, *many) if many else one
            catalogue.add(entry.id, translated, entry.locations, context=entry.context)
    po_files.write(Language.read(folder), catalogue)
    return {"WORDWORM_LANGUAGES": str(languages)}
