"""What makes a path and a spelling a claim, before anyone asks whether it is a word."""

from collections.abc import Sequence
from itertools import pairwise

from wordworm.rules.house_rules import HouseRules
from wordworm.rules.messages import plural
from wordworm.rules.pieces.geometry import Cell
from wordworm.rules.pieces.position import Position
from wordworm.rules.pieces.tiles import readings
from wordworm.rules.refusals import Refusal, require
from wordworm.rules.words import LONGEST_WORD


def check_claim(position: Position, rules: HouseRules, word: str, path: Sequence[Cell]) -> None:
    """Refuse a broken path, a spelling that it doesn't make, or a word that can't score."""
    require(
        max(len(word), len(path)) <= LONGEST_WORD,
        "too_long",
        "A word may have at most {most} letters.",
        most=LONGEST_WORD,
    )
    fragments = _fragments_along(position, path)
    require(
        rules.start_anywhere or path[0] in position.starts(rules),
        "bad_start",
        "A word starts on or beside your worm, and {fragment} is too far away.",
        fragment=fragments[0],
    )
    require(
        spells(fragments, word),
        "wrong_spelling",
        "That path reads {reading}, which is not the word claimed.",
        reading="·".join(fragments),
    )
    if len(word) < rules.shortest_word:
        raise Refusal(
            "too_short",
            plural(
                "{word} is too short: words need {fewest} letter in this game.",
                "{word} is too short: words need {fewest} letters in this game.",
                rules.shortest_word,
                word=word,
                fewest=rules.shortest_word,
            ),
        )
    require(
        rules.repeats or word not in position.played,
        "used_up",
        "{word} has already been played.",
        word=word,
    )


def spells(fragments: Sequence[str], word: str) -> bool:
    """Whether the fragments, in order and each used whole, can be read as the word."""
    for fragment in fragments:
        if not word.startswith(readings(fragment)):
            return False
        word = word[len(fragment) :]
    return not word


def _fragments_along(position: Position, path: Sequence[Cell]) -> list[str]:
    require(path, "broken_path", "A word needs at least one cell.")
    fragments: dict[Cell, str] = {}
    for cell in path:
        fragment = position.board.fragment(cell)
        if fragment is None:
            raise Refusal("broken_path", "There is no letter at {cell}.", cell=cell)
        require(
            cell not in fragments,
            "broken_path",
            "The same {fragment} can't be used twice.",
            fragment=fragment,
        )
        fragments[cell] = fragment
    for before, after in pairwise(path):
        require(
            before.touches(after),
            "broken_path",
            "{fragment} does not touch {previous}.",
            fragment=fragments[after],
            previous=fragments[before],
        )
    return list(fragments.values())
