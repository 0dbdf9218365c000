"""The kit's pages, in order."""

from collections.abc import Sequence

from wordworm.kit.choices import Ink, Paper
from wordworm.kit.pieces import draw_pieces
from wordworm.kit.race_page import draw_lap_race
from wordworm.kit.rules_pages import draw_hive_track, draw_rules
from wordworm.kit.sheet import Sheet
from wordworm.kit.tile_pages import draw_tiles
from wordworm.languages import Language
from wordworm.rules import Tile


def draw_pages(tiles: Sequence[Tile], paper: Paper, ink: Ink, language: Language) -> bytes:
    sheet = Sheet(paper, ink, language)
    draw_rules(sheet)
    draw_tiles(sheet, tiles)
    draw_pieces(sheet)
    draw_hive_track(sheet)
    draw_lap_race(sheet)
    return sheet.finish()
