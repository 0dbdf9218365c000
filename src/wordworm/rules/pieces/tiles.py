"""Tiles, their fragments, and how a fragment may be read."""

from __future__ import annotations

from typing import NamedTuple

from wordworm.rules.alphabet import are_capitals

TILES_IN_A_SET = 52
LONGEST_FRAGMENT = 3
ROTATIONS = (0, 1, 2)

_REVERSIBLE = {"IN": ("IN", "NI"), "ON": ("ON", "NO")}


def is_fragment(text: str) -> bool:
    """Of any alphabet. A language says which letters its own tiles may have."""
    return len(text) <= LONGEST_FRAGMENT and are_capitals(text)


def readings(fragment: str) -> tuple[str, ...]:
    """The ways to read a fragment: IN is also NI, ON is also NO, and nothing else reverses."""
    return _REVERSIBLE.get(fragment, (fragment,))


class Tile(NamedTuple):
    """Three fragments, as they lie in cells 0, 1 and 2."""

    a: str
    b: str
    c: str

    def __str__(self) -> str:
        return " ".join(self)

    def rotated(self, rotation: int) -> Tile:
        """This tile turned clockwise by thirds: the fragment in cell k goes to k + rotation."""
        return Tile(*(self[(k - rotation) % 3] for k in range(3)))
