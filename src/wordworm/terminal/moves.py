"""Reading the steps of a turn as players type them."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from wordworm.languages import language_named
from wordworm.rules import LONGEST_WORD, ROTATIONS, Action, Alphabet, Game, Position, Refusal
from wordworm.rules.actions import Crawl, Lay, Spell, Swap, TileStep, Turn
from wordworm.rules.refusals import require
from wordworm.terminal.labels import Labels
from wordworm.terminal.racing import is_race
from wordworm.terminal.tracing import paths_of


def read_swap(game: Game, given: Sequence[str]) -> Action:
    require(len(given) >= 2, "bad_command", "Name two tiles, as in: swap 1 3")
    (first, there), (second, back) = map(Labels(game.board).read_place, given[:2])
    for place, text in zip((first, second), given, strict=False):
        require(place in game.board, "bad_place", "There is no tile at {text}.", text=text)
    ways = product(_rotations(there), _rotations(back))
    return _with_word(game, [Swap(first, second, *way) for way in ways], given[2:])


def read_lay(game: Game, given: Sequence[str]) -> Action:
    require(game.drawn, "wrong_phase", "Draw a tile before you lay one.")
    require(given, "bad_command", "Name an empty place, as in: lay 5")
    place, rotation = Labels(game.board).read_place(given[0])
    require(place not in game.board, "bad_place", "A tile already lies at {text}.", text=given[0])
    return _with_word(game, [Lay(place, way) for way in _rotations(rotation)], given[1:])


def read_spell(game: Game, given: Sequence[str]) -> Spell:
    """A word, and after it the cell to end on where there is a choice."""
    return _spelled(game, [game.position], given)[1]


def read_crawl(game: Game, given: Sequence[str]) -> Crawl:
    """A cell, or the letters on it."""
    board, labels = game.board, Labels(game.board)
    near = board.filled_around(game.position.worm)
    if len(given) == 1 and given[0][0].isdigit():
        return Crawl(labels.read_cell(given[0]))
    typed = [_alphabet(game).fold(text) for text in given]
    named = [cell for cell in near if [board.fragment(cell)] == typed]
    choices = ", ".join(f"{labels.of_cell(at)} ({board.fragment(at)})" for at in named or near)
    require(len(named) == 1, "bad_cell", "Crawl to one of these: {choices}.", choices=choices)
    return Crawl(named[0])


def can_spell(game: Game, word: str) -> bool:
    folded = _alphabet(game).fold(word)
    return bool(paths_of(folded, game.board, game.position.starts(game.rules)))


def _alphabet(game: Game) -> Alphabet:
    return language_named(game.rules.language).alphabet


def _rotations(marked: int | None) -> Sequence[int]:
    return ROTATIONS if marked is None else (marked,)


def _with_word(game: Game, ways: Sequence[TileStep], given: Sequence[str]) -> Action:
    """With a word to follow, the tiles that have no mark are turned to suit it."""
    if not given:
        return ways[0]
    positions = [game.position.after_tile_step(step, game.drawn) for step in ways]
    way, spell = _spelled(game, positions, given)
    return Turn(ways[way], spell)


def _furthest(game: Game, positions: Sequence[Position], word: str) -> tuple[int, Spell] | None:
    """In a race, a word is taken to mean the path and the turning that gain most."""
    claims = (
        (way, Spell(word, path))
        for way, position in enumerate(positions)
        for path in paths_of(word, position.board, position.starts(game.rules)).values()
    )
    worth = partial(game.variant.word_points, word, game.position.worm)
    return max(claims, key=lambda claim: worth(claim[1].path), default=None)


def _spelled(game: Game, positions: Sequence[Position], given: Sequence[str]) -> tuple[int, Spell]:
    """The first of the positions in which the word can be claimed, and the claim."""
    require(1 <= len(given) <= 2, "bad_command", "Type one word, as in: spell honey")
    alphabet = _alphabet(game)
    word = alphabet.fold(given[0])
    require(
        len(word) <= LONGEST_WORD,
        "too_long",
        "A word has at most {most} letters.",
        most=LONGEST_WORD,
    )
    require(
        alphabet.spells(word),
        "bad_command",
        "'{text}' is not a word of letters {letters}.",
        text=given[0],
        letters=alphabet,
    )
    if is_race(game) and not given[1:] and (furthest := _furthest(game, positions, word)):
        return furthest
    labels = Labels(game.board)
    for way, position in enumerate(positions):
        paths = paths_of(word, position.board, position.starts(game.rules))
        if given[1:]:
            end = labels.read_cell(given[1])
            paths = {end: paths[end]} if end in paths else {}
        if len(paths) == 1:
            return way, Spell(word, paths.popitem()[1])
        if paths:
            ends = " or ".join(sorted(map(labels.of_cell, paths)))
            raise Refusal(
                "ambiguous",
                "{word} can end on {ends}. Say which after the word.",
                word=word,
                ends=ends,
            )
    if not given[1:] and any(paths_of(word, at.board, at.board.cells) for at in positions):
        raise Refusal(
            "bad_start", "{word} is there, but it doesn't start on or beside your worm.", word=word
        )
    require(given[1:], "broken_path", "No path of touching cells spells {word}.", word=word)
    raise Refusal(
        "broken_path",
        "No path of touching cells spells {word} to end on {cell}.",
        word=word,
        cell=given[1],
    )
