"""Reviews as a worker process hands them back: JSON, gzipped, as each turn repeats the board."""

import gzip
from collections.abc import Mapping, Sequence

from wordworm.coaching.review import Review, review
from wordworm.lexicon import Lexicon
from wordworm.notation import NotationError, read_record
from wordworm.rules import Event, Refusal, Setup
from wordworm.rules.refusals import require
from wordworm.tables.codec import to_json
from wordworm.tables.state.changes import TimedOut
from wordworm.tables.state.views import Receipt


def of_table(setup: Setup, receipts: Sequence[Receipt], lexicon: Lexicon) -> bytes:
    """Unlike a record, a table knows which events it made for someone out of time."""
    events = [
        (event, isinstance(receipt.events[0], TimedOut))
        for receipt in receipts
        for event in receipt.events
        if isinstance(event, Event)
    ]
    timed_out = {at for at, (_, by_the_table) in enumerate(events) if by_the_table}
    return _packed(review(setup, [event for event, _ in events], lexicon, timed_out=timed_out))


def of_record(text: bytes, own_lexicons: Mapping[str, Lexicon]) -> bytes:
    """A game that was played with a word list is searched with this host's own in its language."""
    try:
        record = read_record(text)
    except NotationError as error:
        line, cause = error.line, error.sentence
        require(line, "bad_record", "{cause}", cause=cause)
        raise Refusal("bad_record", "Line {line}: {cause}", line=line, cause=cause) from None
    language = record.setup.rules.language
    by_own_list = record.lexicon_name != "built-in" and language in own_lexicons
    lexicon = own_lexicons[language] if by_own_list else Lexicon.builtin(language)
    return _packed(review(record.setup, record.events, lexicon))


def _packed(reviewed: Review) -> bytes:
    return gzip.compress(to_json(reviewed).encode(), mtime=0)
