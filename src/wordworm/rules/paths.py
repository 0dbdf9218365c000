"""What makes a path and a spelling a claim, before anyone asks whether it is a word."""

from collections.abc import Sequence
from itertools import pairwise

from wordworm.rules.geometry import Cell
from wordworm.rules.house_rules import HouseRules
from wordworm.rules.position import Position
from wordworm.rules.refusals import Refusal, require
from wordworm.rules.tiles import readings
from wordworm.rules.words import LONGEST_WORD


def check_claim(position: Position, rules: HouseRules, word: str, path: Sequence[Cell]) -> None:
    """Refuse a broken path, a spelling that it doesn't make, or a word that can't score."""
    require(
        max(len(word), len(path)) <= LONGEST_WORD,
        "too_long",
        f"A word may have at most {LONGEST_WORD} letters.",
    )
    fragments = _fragments_along(position, path)
    require(
        rules.start_anywhere or path[0] in position.starts(rules),
        "bad_start",
        f"A word starts on or beside your worm, and {fragments[0]} is too far away.",
    )
    require(
        spells(fragments, word),
        "wrong_spelling",
        f"That path reads {'·'.join(fragments)}, which is not the word claimed.",
    )
    require(
        len(word) >= rules.shortest_word,
        "too_short",
        f"{word} is too short: words need {rules.shortest_word} letters in this game.",
    )
    require(
        rules.repeats or word not in position.played, "used_up", f"{word} has already been played."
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
            raise Refusal("broken_path", f"There is no letter at {cell}.")
        require(cell not in fragments, "broken_path", f"The same {fragment} can't be used twice.")
        fragments[cell] = fragment
    for before, after in pairwise(path):
        require(
            before.touches(after),
            "broken_path",
            f"{fragments[after]} does not touch {fragments[before]}.",
        )
    return list(fragments.values())
