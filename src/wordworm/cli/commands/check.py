"""`wordworm check`: do these words count?"""

import re
import sys
from pathlib import Path
from typing import Any

import click

from wordworm.cli.files import STANDARD_INPUT, load, load_lexicon
from wordworm.cli.options import json_option, lexicon_option, rule_options
from wordworm.cli.output import BadInput, note, say, say_json
from wordworm.languages import Language, language_named
from wordworm.notation.decoding import Source, read_lines, without_comment
from wordworm.notation.letters import loss_in
from wordworm.rules import ENGLISH, HouseRules
from wordworm.rules.words import verdict

INPUT_MEGABYTES = 16


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@lexicon_option
@rule_options("names", "offensive", "language")
@json_option
def check(words: tuple[str, ...], lexicon: Path | None, as_json: bool, **chosen: Any) -> None:
    """Judge words. The exit status is 0 if they all count, and otherwise 1.

    With no WORD, they are read from standard input.
    """
    rules = HouseRules(**chosen)
    language = language_named(rules.language)
    typed = [word.strip() for word in words or _from_standard_input(lexicon)]
    if language.code == ENGLISH:
        _note_first_loss(typed, language)
    asked = [language.alphabet.fold(word) for word in typed]
    judge = load_lexicon(lexicon, rules.language)
    verdicts = [(word, judge.objection(word, rules)) for word in asked]
    if as_json:
        say_json(
            [
                {"word": word, "valid": not why, "reason": why, "shown": judge.shown(word)}
                for word, why in verdicts
            ]
        )
    else:
        say(*(str(verdict(word, why)) for word, why in verdicts))
    if any(why for _, why in verdicts):
        click.get_current_context().exit(1)


def _note_first_loss(words: list[str], language: Language) -> None:
    for word in words:
        if loss := loss_in(word, language):
            note(loss.sentence(word))
            return


def _from_standard_input(lexicon: Path | None) -> list[str]:
    if lexicon == STANDARD_INPUT:
        raise BadInput("Standard input can't hold both the word list and the words to check.")
    if sys.stdin and sys.stdin.isatty():
        note(f"Type words, then {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    return load(STANDARD_INPUT, _read_words)


def _read_words(source: Source) -> list[str]:
    lines = read_lines(source, INPUT_MEGABYTES)
    return [word for line in lines for word in re.findall(r'[^\s,;"]+', without_comment(line.text))]
