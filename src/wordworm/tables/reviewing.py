"""Reviews as a thinking process hands them back: JSON, gzipped, as each turn repeats the board."""

import gzip
from collections.abc import Sequence

from wordworm.lexicon import Lexicon
from wordworm.notation import NotationError, read_record
from wordworm.players.review import review
from wordworm.rules import Event, Refusal, Setup
from wordworm.tables.codec import to_json


def packed_review(setup: Setup, events: Sequence[Event], lexicon: Lexicon) -> bytes:
    return gzip.compress(to_json(review(setup, events, lexicon)).encode(), mtime=0)


def packed_review_of_record(text: bytes, own_lexicon: Lexicon) -> bytes:
    """A game that was played with a word list is searched with this host's own."""
    try:
        record = read_record(text)
    except NotationError as error:
        line = f"Line {error.line}: " if error.line else ""
        raise Refusal("bad_record", line + error.message) from None
    lexicon = Lexicon.builtin() if record.lexicon_name == "built-in" else own_lexicon
    return packed_review(record.setup, record.events, lexicon)
