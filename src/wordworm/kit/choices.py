"""How the kit may be printed."""

from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Ink(StrEnum):
    COLOUR = "colour"
    SAVING = "saving"
    """Black outlines, with nothing filled in."""
