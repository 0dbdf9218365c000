"""The game as a PDF, to print, cut out and play on a real table."""

from collections.abc import Sequence

from wordworm.kit.choices import Ink, Paper
from wordworm.languages import language_named
from wordworm.rules import ENGLISH, Tile

__all__ = ["Ink", "Paper", "make_kit"]


def make_kit(
    tiles: Sequence[Tile], paper: Paper = Paper.A4, ink: Ink = Ink.COLOUR, language: str = ENGLISH
) -> bytes:
    """The rules, the tiles, six worms with their scoreboards, the hive track and its race."""
    from wordworm.kit.pages import draw_pages  # A server leaves ReportLab to its workers.

    return draw_pages(tiles, Paper(paper), Ink(ink), language_named(language))
