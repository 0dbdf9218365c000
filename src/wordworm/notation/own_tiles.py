"""A tile set that its owner typed or uploaded on a page."""

import warnings
from dataclasses import dataclass

from wordworm.languages import language_named
from wordworm.notation.errors import LetterLost
from wordworm.notation.tile_sets import read_with_cautions
from wordworm.notation.uploads import lost_letter, reading_upload
from wordworm.rules import Tile
from wordworm.rules.messages import Message


@dataclass(frozen=True, slots=True)
class OwnTiles:
    text: str
    tiles: tuple[Tile, ...]
    cautions: tuple[Message, ...]


def read_own_tiles(data: bytes, language: str) -> OwnTiles:
    with (
        reading_upload(data) as upload,
        warnings.catch_warnings(action="ignore", category=LetterLost),
    ):
        tiles, cautions = read_with_cautions(upload.text, language)
    lost = lost_letter(upload.text, language_named(language))
    return OwnTiles(upload.text, tiles, (*upload.cautions, *lost, *cautions))
