"""The game as a PDF, to print, cut out and play on a real table."""

from collections.abc import Sequence

from wordworm.kit.choices import Ink, Paper
from wordworm.kit.pieces import draw_pieces
from wordworm.kit.race_page import draw_lap_race
from wordworm.kit.rules_pages import draw_hive_track, draw_rules
from wordworm.kit.sheet import Sheet
from wordworm.kit.tile_pages import draw_tiles
from wordworm.languages import language_named
from wordworm.rules import ENGLISH, Tile

__all__ = ["Ink", "Paper", "make_kit"]


def make_kit(
    tiles: Sequence[Tile], paper: Paper = Paper.A4, ink: Ink = Ink.COLOUR, language: str = ENGLISH
) -> bytes:
    """The rules, the tiles, six worms with their scoreboards, the hive track and its race."""
    sheet = Sheet(Paper(paper), Ink(ink), language_named(language))
    draw_rules(sheet)
    draw_tiles(sheet, tiles)
    draw_pieces(sheet)
    draw_hive_track(sheet)
    draw_lap_race(sheet)
    return sheet.finish()
