"""A word list as people have them: one word a line, perhaps with headings and definitions.

Whatever is left out is reported, and a list that may have several words to a line is refused.
"""

from wordworm.languages import language_named
from wordworm.notation.decoding import Source, read_lines
from wordworm.notation.errors import Unreadable
from wordworm.notation.word_lists.lines import read_into
from wordworm.notation.word_lists.reading import Skip, WordList
from wordworm.notation.word_lists.tally import Tally
from wordworm.rules import ENGLISH

__all__ = ["WORD_LIST_MEGABYTES", "Skip", "WordList", "read_word_list"]

WORD_LIST_MEGABYTES = 64


def read_word_list(source: Source, language: str = ENGLISH) -> WordList:
    """The words of a list, with what to tell its owner about how they were read."""
    tally = Tally(language_named(language))
    read_into(tally, read_lines(source, WORD_LIST_MEGABYTES))
    found = tally.word_list()
    if not found.words:
        advice = f" {found.report} Put one word on a line." if found.report else ""
        raise Unreadable(f"This word list has no words.{advice}")
    return found
