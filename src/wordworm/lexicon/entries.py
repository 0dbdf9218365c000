"""What a lexicon knows of one word."""

from enum import IntFlag
from typing import NamedTuple

from wordworm.rules import HouseRules, Objection

TIERS = range(1, 8)
"""From the words that a child knows to the rarest."""


class Flag(IntFlag):
    """What sort of word it is. The values are part of the packed format."""

    NONE = 0
    NAME = 1
    OFFENSIVE = 2
    HIDDEN = 4
    """The program never offers it. Every offensive word is hidden too."""
    SLANG = 8
    ABBREVIATION = 16


NEVER_COUNTS = Flag.SLANG | Flag.ABBREVIATION


class Entry(NamedTuple):
    tier: int
    flags: Flag = Flag.NONE

    def objection(self, rules: HouseRules) -> Objection | None:
        if Flag.ABBREVIATION in self.flags:
            return Objection.ABBREVIATION
        if Flag.SLANG in self.flags:
            return Objection.SLANG
        if Flag.OFFENSIVE in self.flags and not rules.offensive:
            return Objection.OFFENSIVE
        if Flag.NAME in self.flags and not rules.names:
            return Objection.NAME
        return None
