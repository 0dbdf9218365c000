"""A game record: who played and by which rules, the deal, and then one line an event."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from enum import StrEnum

from wordworm.notation.decoding import Line, Source, read_lines
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, excerpt
from wordworm.notation.event_lines import read_event, unreadable, write_event
from wordworm.notation.forms import NUMBER, YES_OR_NO, Field, Form, choice, several
from wordworm.rules import (
    Board,
    Event,
    Game,
    HouseRules,
    Player,
    Refusal,
    Setup,
    after,
    outcome_due,
)

RECORD_FORMAT = 1
RECORD_MEGABYTES = 4


def _rule_field(default: object) -> Field:
    if isinstance(default, StrEnum):
        return choice(type(default))
    return {bool: YES_OR_NO, int: NUMBER, tuple: several(NUMBER)}[type(default)]


_VERSION = Form("wordworm record {version:number}")
_LEXICON = Form("lexicon {name:text}")
_PERSON = Form("player {seat} {name:text}", computer=None)
_COMPUTER = Form("player {seat} {name:text} computer {computer:text}")
_TILE = Form("tile {place} {tile}")
_PILE = Form("pile {tile}")
_RULES = {
    name: Form(f"rule {name.replace('_', '-')} {{value}}", {"value": _rule_field(default)})
    for name, default in asdict(HouseRules()).items()
}
_HEADER = (_LEXICON, _PERSON, _COMPUTER, _TILE, _PILE, *_RULES.values())
_HEADER_WORDS = frozenset(str(form).split()[0] for form in _HEADER)


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    events: tuple[Event, ...]
    lexicon_name: str
    game: Game
    """The game after the last event, finished or not."""


def write_record(setup: Setup, events: Iterable[Event], lexicon_name: str) -> str:
    """The game as text. The pile is sorted, so a game in progress gives nothing away."""
    players = [
        (_PERSON if player.computer is None else _COMPUTER).write(seat=seat, **asdict(player))
        for seat, player in enumerate(setup.players)
    ]
    sections = (
        [_VERSION.write(version=RECORD_FORMAT), _LEXICON.write(name=lexicon_name), *players],
        [_RULES[name].write(value=value) for name, value in asdict(setup.rules).items()],
        [_TILE.write(place=place, tile=tile) for place, tile in setup.board.items()],
        [_PILE.write(tile=tile) for tile in sorted(setup.pile)],
        [write_event(event) for event in events],
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def read_record(source: Source) -> Record:
    """Read a record, checking each event against the rules. It needs no lexicon."""
    lines = read_lines(source, "a game record", RECORD_MEGABYTES)
    body = [line for line in lines if not line.text.startswith("#")]
    _check_version(body.pop(0) if body else None)
    first_event = next((at for at, line in enumerate(body) if not _in_header(line)), len(body))
    # A mistyped header line is reported as such, not as whatever its absence leads to.
    events = [(line, _event(line)) for line in body[first_event:]]
    setup, lexicon_name = _read_header(body[:first_event])
    game = Game.start(setup)
    for line, event in events:
        if (due := outcome_due(game)) not in (None, event):
            assert due is not None
            raise Illegal(f"By the rules, the next line is '{write_event(due)}'.", line.number)
        with _by_the_rules(line.number):
            game = after(game, event)
    return Record(setup, tuple(event for _, event in events), lexicon_name, game)


def _check_version(line: Line | None) -> None:
    if line is None or (found := _VERSION.read(line.text)) is None:
        raise Unreadable(
            f"This is not a game record, which starts 'wordworm record {RECORD_FORMAT}'.",
            line.number if line else None,
        )
    if found["version"] != RECORD_FORMAT:
        advice = " Upgrade Word Worm to read it." if found["version"] > RECORD_FORMAT else ""
        raise Unreadable(
            f"This record is in format {found['version']}, and this version of Word Worm reads"
            f" format {RECORD_FORMAT}.{advice}",
            line.number,
        )


def _in_header(line: Line) -> bool:
    return line.text.split(maxsplit=1)[0].lower() in _HEADER_WORDS


def _event(line: Line) -> Event:
    if _in_header(line):
        raise Unreadable(f"{excerpt(line.text)} belongs before the first event.", line.number)
    return read_event(line)


def _read_header(lines: Sequence[Line]) -> tuple[Setup, str]:
    lexicon_name, players, rules, board, pile = "", {}, {}, {}, []
    rule_names = {form: name for name, form in _RULES.items()}
    given_on: dict[str, int] = {}
    for line in lines:
        form = next((form for form in _HEADER if form.read(line.text) is not None), None)
        if form is None:
            raise _unreadable_header(line)
        values = form.read(line.text) or {}
        if form is _PILE:
            pile.append(values["tile"])
            continue
        if form is _LEXICON:
            subject, lexicon_name = "The lexicon", values["name"]
        elif form is _TILE:
            subject, board[values["place"]] = f"The tile at {values['place']}", values["tile"]
        elif form in rule_names:
            subject, rules[rule_names[form]] = f"The rule {str(form).split()[1]}", values["value"]
        else:
            subject = f"Player {values['seat'] + 1}"
            with _by_the_rules(line.number):
                players[values["seat"]] = Player(values["name"], values["computer"])
        if given_on.setdefault(subject, line.number) != line.number:
            raise Ambiguous(f"{subject} is also given on line {given_on[subject]}.", line.number)
    if sorted(players) != list(range(len(players))):
        raise Illegal("The players must be numbered from 1, with no gaps.")
    with _by_the_rules(None):
        seated = tuple(players[seat] for seat in sorted(players))
        return Setup(seated, HouseRules(**rules), Board(board), tuple(sorted(pile))), lexicon_name


def _unreadable_header(line: Line) -> Unreadable:
    opening = line.text.lower().split(maxsplit=2)[:2]
    if opening[0] != "rule":
        return unreadable(line, _HEADER)
    meant = [form for form in _RULES.values() if str(form).split()[:2] == opening]
    if meant:
        return unreadable(line, meant)
    return Unreadable(f"{excerpt(line.text)} is no house rule of this version.", line.number)


@contextmanager
def _by_the_rules(line: int | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Illegal(refusal.message, line) from None
