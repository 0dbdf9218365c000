"""A tile set that its owner typed or uploaded on a page."""

import warnings
from dataclasses import dataclass

from wordworm.languages import language_named
from wordworm.notation.decoding import without_comment
from wordworm.notation.errors import LetterLost
from wordworm.notation.tile_sets import read_tile_set
from wordworm.notation.uploads import lost_letter, reading_upload
from wordworm.rules import Tile
from wordworm.rules.messages import Message, message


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
        tiles = read_tile_set(upload.text, language)
    cautions = [*upload.cautions, *lost_letter(upload.text, language_named(language))]
    rows = [
        line for line in upload.text.split("\n") if any(map(str.isalpha, without_comment(line)))
    ]
    if len(rows) > len(tiles):
        cautions.append(
            message("Each row was read clockwise from left to right, whatever its header says.")
        )
    return OwnTiles(upload.text, tiles, tuple(cautions))
