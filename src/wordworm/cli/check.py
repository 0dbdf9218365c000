"""`wordworm check`: do these words count?"""

import re
import sys
from typing import Annotated

import typer

from wordworm.cli.options import (
    STANDARD_INPUT,
    BadInput,
    JsonOption,
    LexiconOption,
    NamesOption,
    OffensiveOption,
    load,
    load_lexicon,
)
from wordworm.cli.output import note, say, say_json
from wordworm.notation import Source
from wordworm.notation.decoding import read_lines, without_comment
from wordworm.notation.letters import fold
from wordworm.rules import HouseRules

INPUT_MEGABYTES = 16


def check(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="Read from standard input if none is given."),
    ] = None,
    lexicon: LexiconOption = None,
    names: NamesOption = True,
    offensive: OffensiveOption = True,
    as_json: JsonOption = False,
) -> None:
    """Judge words. The exit status is 0 if they all count, and otherwise 1."""
    asked = [fold(word.strip()) for word in words or _from_standard_input(lexicon)]
    judge = load_lexicon(lexicon)
    rules = HouseRules(names=names, offensive=offensive)
    verdicts = [(word, judge.objection(word, rules)) for word in asked]
    if as_json:
        say_json(
            [
                {"word": word, "valid": not why, "reason": why, "shown": judge.shown(word)}
                for word, why in verdicts
            ]
        )
    else:
        say(*(why.sentence(word) if why else f"{word} counts." for word, why in verdicts))
    if any(why for _, why in verdicts):
        raise typer.Exit(1)


def _from_standard_input(lexicon: LexiconOption) -> list[str]:
    if lexicon == STANDARD_INPUT:
        raise BadInput("Standard input can't hold both the word list and the words to check.")
    if sys.stdin and sys.stdin.isatty():
        note(f"Type words, then {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    return load(STANDARD_INPUT, _read_words)


def _read_words(source: Source) -> list[str]:
    lines = read_lines(source, "the text to check", INPUT_MEGABYTES)
    return [word for line in lines for word in re.findall(r'[^\s,;"]+', without_comment(line.text))]
