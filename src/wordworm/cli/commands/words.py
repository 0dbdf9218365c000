"""`wordworm words` and `wordworm best`: what can be played in a position."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from wordworm.cli.files import load_lexicon, load_position
from wordworm.cli.options import json_option, lexicon_option, rule_options
from wordworm.cli.output import columns, counted, say, say_json
from wordworm.notation import write_position
from wordworm.rules import Cell, HouseRules, Layout, Position
from wordworm.rules.actions import Swap
from wordworm.rules.pieces.track import HIVE, STEPS
from wordworm.rules.refusals import require
from wordworm.rules.variants import RACE
from wordworm.search import Search, Vocabulary
from wordworm.terminal.sketch import sketch

_all_option = click.option(
    "--all", "all_words", is_flag=True, help="Include words that the game never offers by itself."
)
_rule_options = rule_options(
    "names", "repeats", "start_anywhere", "shortest_word", "variant", "language"
)


@click.command()
@click.argument("file", type=Path, metavar="POSITION")
@_all_option
@lexicon_option
@_rule_options
@json_option
def words(file: Path, all_words: bool, lexicon: Path | None, as_json: bool, **rules: Any) -> None:
    """List what the worm can spell with no tile step, longest first.

    POSITION is a file, or - for standard input.
    """
    position, search = _load(file, lexicon, rules, all_words)
    found = [
        (search.variant.word_points(spell.word, position.worm, spell.path), spell.word, spell.path)
        for spell in search.words(position)
    ]
    if as_json:
        say_json([{"word": word, "score": score, "path": path} for score, word, path in found])
    elif found:
        say(*columns(((score, word, _route(path)) for score, word, path in found), "><<"))
    else:
        say("The worm can spell no word from here.")


@click.command()
@click.argument("file", type=Path, metavar="POSITION")
@_all_option
@lexicon_option
@_rule_options
@json_option
def best(file: Path, all_words: bool, lexicon: Path | None, as_json: bool, **rules: Any) -> None:
    """Find the swap and word that score most.

    POSITION is a file, or - for standard input.
    """
    position, search = _load(file, lexicon, rules, all_words)
    plays = search.best_swaps(position)
    if not plays:
        _say_no_play(position, as_json)
        return
    play, swap = plays[0], plays[0].tile_step
    assert isinstance(swap, Swap)
    swapped = position.swapped(swap)
    if as_json:
        answer = {"word": play.word, "score": play.score, "path": play.path}
        say_json(answer | {"position": write_position(swapped), "swap": asdict(swap)})
        return
    trips = ((swap.first, swap.second), (swap.second, swap.first))
    say(
        f"{play.word} scores {counted(play.score, 'point')}.",
        *(
            f"Move {position.board[start]} from {start} to {end}, to lie as {swapped.board[end]}."
            for start, end in trips
        ),
        f"Spell along {_route(play.path)}.",
        *sketch(swapped),
    )


def _load(
    file: Path, lexicon: Path | None, options: dict[str, Any], all_words: bool
) -> tuple[Position, Search]:
    racing = options["variant"] == RACE
    rules = HouseRules(**options, layout=Layout.HIVE if racing else Layout.OPEN)
    position = load_position(file, rules.language)
    if racing:
        on_track = set(position.board) == set(HIVE) and position.worm in STEPS
        require(on_track, "bad_rules", "The lap race is run on the hive track.")
        position = replace(position, riding=False)
    judge = load_lexicon(lexicon, rules.language)
    return position, Search(judge, rules, Vocabulary(hidden=all_words))


def _say_no_play(position: Position, as_json: bool) -> None:
    if as_json:
        text = write_position(position)
        say_json({"word": None, "score": 0, "path": [], "position": text, "swap": None})
    elif len(position.board) < 2:
        say("There are no two tiles to swap.")
    else:
        say("No swap gives the worm a word.")


def _route(path: Sequence[Cell]) -> str:
    return " ".join(map(str, path))
