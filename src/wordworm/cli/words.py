"""`wordworm words` and `wordworm best`: what can be played in a position."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wordworm.cli.options import (
    JsonOption,
    LexiconOption,
    NamesOption,
    RepeatsOption,
    ShortestWordOption,
    StartAnywhereOption,
    load,
    load_lexicon,
)
from wordworm.cli.output import columns, counted, say, say_json
from wordworm.notation import read_position, write_position
from wordworm.rules import Cell, HouseRules, Position
from wordworm.rules.actions import Swap
from wordworm.search import Search, Vocabulary
from wordworm.terminal.sketch import sketch

PositionArgument = Annotated[
    Path, typer.Argument(metavar="POSITION", help="A position file, or - for standard input.")
]
AllOption = Annotated[
    bool, typer.Option("--all", help="Include words that the game never offers by itself.")
]


def words(
    file: PositionArgument,
    all_words: AllOption = False,
    lexicon: LexiconOption = None,
    names: NamesOption = True,
    repeats: RepeatsOption = False,
    start_anywhere: StartAnywhereOption = False,
    shortest_word: ShortestWordOption = 1,
    as_json: JsonOption = False,
) -> None:
    """List what the worm can spell with no tile step, longest first."""
    rules = HouseRules(
        names=names, repeats=repeats, start_anywhere=start_anywhere, shortest_word=shortest_word
    )
    position = load(file, read_position)
    found = Search(load_lexicon(lexicon), rules, Vocabulary(hidden=all_words)).words(position)
    if as_json:
        say_json([{"word": x.word, "score": len(x.word), "path": x.path} for x in found])
    elif found:
        say(*columns(((len(x.word), x.word, _route(x.path)) for x in found), "><<"))
    else:
        say("The worm can spell no word from here.")


def best(
    file: PositionArgument,
    all_words: AllOption = False,
    lexicon: LexiconOption = None,
    names: NamesOption = True,
    repeats: RepeatsOption = False,
    start_anywhere: StartAnywhereOption = False,
    shortest_word: ShortestWordOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Find the swap and word that score most."""
    rules = HouseRules(
        names=names, repeats=repeats, start_anywhere=start_anywhere, shortest_word=shortest_word
    )
    position = load(file, read_position)
    plays = Search(load_lexicon(lexicon), rules, Vocabulary(hidden=all_words)).best_swaps(position)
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
