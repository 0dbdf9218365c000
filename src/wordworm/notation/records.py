"""A game record: a header that says how the game began, and then one line an event."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from wordworm.notation.decoding import Line, Source, read_lines
from wordworm.notation.errors import Illegal, Unreadable, by_the_rules, excerpt
from wordworm.notation.event_lines import read_event, write_event
from wordworm.notation.record_header import check_version, in_header, read_header, write_header
from wordworm.rules import Event, Game, Setup, after, outcome_due
from wordworm.rules.messages import message

RECORD_MEGABYTES = 4


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    events: tuple[Event, ...]
    lexicon_name: str
    game: Game
    """The game after the last event, finished or not."""


def write_record(setup: Setup, events: Iterable[Event], lexicon_name: str) -> str:
    """The game as text. The pile is sorted, so a game in progress gives nothing away."""
    paragraphs = [*write_header(setup, lexicon_name), [write_event(event) for event in events]]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def read_record(source: Source) -> Record:
    """Read a record, checking each event against the rules. It needs no lexicon."""
    every_line = read_lines(source, RECORD_MEGABYTES, composed=False)  # Names stay as they are.
    uncommented = (line for line in every_line if not line.text.startswith("#"))
    check_version(next(uncommented, None))
    lines = list(uncommented)
    header = list(takewhile(in_header, lines))
    body = lines[len(header) :]
    # Read first, so that a mistyped header line is blamed, and not whatever its absence leads to.
    events = tuple(map(_event, body))
    setup, lexicon_name = read_header(header)
    game = Game.start(setup)
    for line, event in zip(body, events, strict=True):
        due = outcome_due(game)
        if due and event != due:
            cause = message("By the rules, the next line is '{text}'.", text=write_event(due))
            raise Illegal(cause, line.number)
        with by_the_rules(line.number):
            game = after(game, event)
    return Record(setup, events, lexicon_name, game)


def _event(line: Line) -> Event:
    if in_header(line):
        cause = message("{text} belongs before the first event.", text=excerpt(line.text))
        raise Unreadable(cause, line.number)
    return read_event(line)
