"""Positions, game records, tile sets and word lists as text.

Every reader takes the text, its bytes, a `Path` or an open binary file, and raises a
`NotationError` that names the cause and the line: `Unreadable`, `Illegal` or `Ambiguous`.
A record names its own language, and the other readers are told theirs, or else take English.
"""

from typing import TYPE_CHECKING

from wordworm.lazy import on_first_use

__all__ = [
    "RECORD_FORMAT",
    "Ambiguous",
    "Illegal",
    "LetterLost",
    "NotationError",
    "Record",
    "Skip",
    "Source",
    "Unreadable",
    "WordList",
    "read_position",
    "read_record",
    "read_tile_set",
    "read_word_list",
    "standard_tiles",
    "write_position",
    "write_record",
    "write_tile_set",
]

if TYPE_CHECKING:
    from wordworm.notation.decoding import Source
    from wordworm.notation.errors import Ambiguous, Illegal, LetterLost, NotationError, Unreadable
    from wordworm.notation.positions import read_position, write_position
    from wordworm.notation.record_header import RECORD_FORMAT
    from wordworm.notation.records import Record, read_record, write_record
    from wordworm.notation.tile_sets import read_tile_set, standard_tiles, write_tile_set
    from wordworm.notation.word_lists import Skip, WordList, read_word_list
else:
    __getattr__, __dir__ = on_first_use(
        __name__,
        "wordworm.notation.errors",
        "wordworm.notation.decoding",
        "wordworm.notation.tile_sets",
        "wordworm.notation.word_lists",
        "wordworm.notation.positions",
        "wordworm.notation.record_header",
        "wordworm.notation.records",
    )
