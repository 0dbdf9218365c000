"""The start of a game record: its format, lexicon, players, house rules and deal."""

from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from wordworm.languages import Language, language_named, languages
from wordworm.notation.decoding import Line
from wordworm.notation.errors import Ambiguous, Illegal, Unreadable, by_the_rules, excerpt
from wordworm.notation.forms import (
    FIELDS,
    NAME,
    NUMBER,
    YES_OR_NO,
    Field,
    Form,
    choice,
    one_or_more,
    several,
    unreadable,
)
from wordworm.rules import ENGLISH, Board, HouseRules, Player, Setup
from wordworm.rules.messages import message
from wordworm.rules.variants import FIRST_VERSION

RECORD_FORMAT = 1


def _rule_field(name: str, default: object) -> Field:
    if name == "own_words":
        return one_or_more(FIELDS["word"])
    if isinstance(default, StrEnum):
        return choice(type(default))
    return {bool: YES_OR_NO, int: NUMBER, str: NAME, tuple: several(NUMBER)}[type(default)]


_VERSION = Form("wordworm record {version:number}")
_LEXICON = Form("lexicon {name:text}")
_PERSON = Form("player {seat} {name:text}", computer=None)
_COMPUTER = Form("player {seat} {name:text} computer {computer:text}")
_TILE = Form("tile {place} {tile}")
_PILE = Form("pile {tile}")
_RULES = {
    name: Form(f"rule {name.replace('_', '-')} {{value}}", {"value": _rule_field(name, default)})
    for name, default in {**asdict(HouseRules()), "version": FIRST_VERSION}.items()
}
_RULE_NAMES = {form: name for name, form in _RULES.items()}
_FORMS = (_LEXICON, _PERSON, _COMPUTER, _TILE, _PILE, *_RULES.values())
_OPENINGS = frozenset(str(form).split()[0] for form in _FORMS)
_GIVEN_TWICE = {
    "lexicon": "The lexicon is also given on line {line}.",
    "tile": "The tile at {which} is also given on line {line}.",
    "rule": "The rule {which} is also given on line {line}.",
    "player": "Player {which} is also given on line {line}.",
}


def write_header(setup: Setup, lexicon_name: str) -> list[list[str]]:
    """The header's lines, in paragraphs."""
    players = [
        (_PERSON if player.computer is None else _COMPUTER).write(seat=seat, **asdict(player))
        for seat, player in enumerate(setup.players)
    ]
    rules = {**asdict(setup.rules), "version": setup.rules_version}
    if not setup.rules.own_words:  # Then a version that has no such rules can read it too.
        del rules["own_words"]
        if not setup.rules.own_word_bonus:
            del rules["own_word_bonus"]
    return [
        [_VERSION.write(version=RECORD_FORMAT), _LEXICON.write(name=lexicon_name), *players],
        [_RULES[name].write(value=value) for name, value in rules.items()],
        [_TILE.write(place=place, tile=tile) for place, tile in setup.board.items()],
        [_PILE.write(tile=tile) for tile in sorted(setup.pile)],
    ]


def check_version(line: Line | None) -> None:
    if line is None or (found := _VERSION.read(line.text)) is None:
        raise Unreadable(
            message(
                "This is not a game record, which starts '{text}'.",
                text=_VERSION.write(version=RECORD_FORMAT),
            ),
            line.number if line else None,
        )
    if found["version"] != RECORD_FORMAT:
        cause = message(
            "This record is in format {found}, and this version of Word Worm reads format {known}.",
            found=found["version"],
            known=RECORD_FORMAT,
        )
        if found["version"] > RECORD_FORMAT:
            cause = message("{cause} Upgrade Word Worm to read it.", cause=cause)
        raise Unreadable(cause, line.number)


def in_header(line: Line) -> bool:
    return line.text.split(maxsplit=1)[0].lower() in _OPENINGS


def read_header(lines: Sequence[Line]) -> tuple[Setup, str]:
    """The setup and the lexicon's name, from the lines that follow the version."""
    lexicon_name, players, rules, board, pile = "", {}, {}, {}, []
    given_on: dict[tuple[str, object], int] = {}
    for line in lines:
        form, values = _read_line(line)
        if form is _PILE:
            pile.append(values["tile"])
            continue
        if form is _LEXICON:
            kind, which = "lexicon", None
            lexicon_name = values["name"]
        elif form is _TILE:
            kind, which = "tile", values["place"]
            board[values["place"]] = values["tile"]
        elif form in _RULE_NAMES:
            kind, which = "rule", str(form).split()[1]
            rules[_RULE_NAMES[form]] = values["value"]
        else:
            kind, which = "player", values["seat"] + 1
            with by_the_rules(line.number):
                players[values["seat"]] = Player(values["name"], values["computer"])
        if (first := given_on.setdefault((kind, which), line.number)) != line.number:
            raise Ambiguous(message(_GIVEN_TWICE[kind], which=which, line=first), line.number)
    if sorted(players) != list(range(len(players))):
        raise Illegal(message("The players must be numbered from 1, with no gaps."))
    seated = tuple(players[seat] for seat in sorted(players))
    version = rules.pop("version", FIRST_VERSION)
    with by_the_rules(given_on.get(("rule", "language"))):
        language = _language(rules.pop("language", ENGLISH))
    with by_the_rules():
        language.check_tiles([*board.values(), *pile])
        house_rules = HouseRules(**rules, language=language.code)
        setup = Setup(seated, house_rules, Board(board), tuple(sorted(pile)), version)
    return setup, lexicon_name


def _language(name: str) -> Language:
    """A record is read in either case, though a code such as `pt-BR` has both."""
    return language_named({code.lower(): code for code in languages()}.get(name, name))


def _read_line(line: Line) -> tuple[Form, dict[str, Any]]:
    for form in _FORMS:
        if (values := form.read(line.text)) is not None:
            return form, values
    opening = line.text.lower().split(maxsplit=2)[:2]
    if opening[0] != "rule":
        raise unreadable(line, _FORMS)
    if meant := [form for form in _RULES.values() if str(form).split()[:2] == opening]:
        raise unreadable(line, meant)
    cause = message("{text} is no house rule of this version.", text=excerpt(line.text))
    raise Unreadable(cause, line.number)
