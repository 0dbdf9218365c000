"""The words that the program never offers."""

from collections.abc import Sequence

from tools.lexicon.other.corrections import Corrections, Selection
from tools.lexicon.other.readings import Reading
from wordworm.lexicon import Flag


def offence(word: str, readings: Sequence[Reading], corrections: Corrections) -> Flag:
    """An inflection that an ordinary word shares with an offensive one is only hidden."""
    headwords = {
        reading.family.headword
        for reading in readings
        if reading.family.accents and reading.family.kind != Flag.NAME
    }

    def chosen(selection: Selection) -> bool:
        return bool(selection.pattern.fullmatch(word) or headwords & selection.headwords)

    offensive = corrections.offensive
    if not (chosen(offensive) or chosen(corrections.hidden)) or chosen(corrections.innocent):
        return Flag.NONE
    if offensive.pattern.fullmatch(word) or (headwords and headwords <= offensive.headwords):
        return Flag.OFFENSIVE | Flag.HIDDEN
    return Flag.HIDDEN
