"""A tile set that its owner typed or uploaded on a page."""

import warnings
from dataclasses import dataclass

from wordworm.languages import language_named
from wordworm.notation.errors import LetterLost
from wordworm.notation.tile_sets import read_tile_set
from wordworm.notation.uploads import lost_letter, read_upload
from wordworm.rules import Tile
from wordworm.rules.messages import Message


@dataclass(frozen=True, slots=True)
class OwnTiles:
    text: str
    tiles: tuple[Tile, ...]
    cautions: tuple[Message, ...]


def read_own_tiles(data: bytes, language: str) -> OwnTiles:
    upload = read_upload(data)
    with warnings.catch_warnings(action="ignore", category=LetterLost):
        tiles = read_tile_set(upload.text, language)
    lost = lost_letter(upload.text, language_named(language))
    return OwnTiles(upload.text, tiles, (*upload.cautions, *lost))
