"""An alphabet as unlike English as the game allows: 31 letters, and none of them Latin."""

from functools import cache
from string import ascii_uppercase

from wordworm.lexicon import Lexicon
from wordworm.lexicon.packing import pack
from wordworm.notation import standard_tiles, write_tile_set
from wordworm.rules import Alphabet, Tile

CYRILLIC = Alphabet("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯ", {"Ъ": "Ь"})  # noqa: RUF001

# Backwards, so that A and E, which most words have, take the highest bits.
_RESPELLED = str.maketrans(ascii_uppercase, CYRILLIC.letters[::-1][:26])


def in_cyrillic(text):
    return text.translate(_RESPELLED)


def cyrillic_tiles():
    return [Tile(*map(in_cyrillic, tile)) for tile in standard_tiles()]


@cache
def cyrillic_lexicon():
    """English's more familiar words, letter for letter."""
    entries = {in_cyrillic(word): x for word, x in Lexicon.builtin().entries() if x.tier <= 2}
    return Lexicon(pack(entries, entries.__getitem__, CYRILLIC))


def write_cyrillic_language(folder):
    folder.mkdir(parents=True)
    about = f'name = "Червь"\nletters = "{CYRILLIC.letters}"\n'
    (folder / "language.toml").write_text(about, "utf-8")
    (folder / "tiles.txt").write_text(write_tile_set(cyrillic_tiles()), "utf-8")
    (folder / "words.lexicon").write_bytes(cyrillic_lexicon().data)
