"""A hunt, its hints, and whether an attempt has found its word."""

from collections.abc import Callable
from dataclasses import dataclass

from wordworm.coaching.practice import Attempt, Verdict, judge
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.rules import Board, Cell, Place, Position, Tile
from wordworm.rules.actions import Swap
from wordworm.rules.messages import Message, message
from wordworm.rules.refusals import require

HUNT_STEPS = 3

_CELLS_BEGUN = 2


@dataclass(frozen=True, slots=True)
class Hunt:
    """`swap` and `path` are one answer. The swap's first tile is one that the word needs."""

    word: str
    board: tuple[tuple[Place, Tile], ...]
    worm: Cell
    swap: Swap
    path: tuple[Cell, ...]

    @property
    def position(self) -> Position:
        return Position(Board(self.board), (self.worm,))


@dataclass(frozen=True, slots=True)
class HuntHint:
    """Step 1 marks a tile to move, and step 2 both. Step 3 swaps them and begins the word."""

    step: int
    places: tuple[Place, ...]
    tile_step: Swap | None = None
    begun: str = ""
    path: tuple[Cell, ...] = ()


def hunt_hint(hunt: Hunt, step: int) -> HuntHint:
    require(
        1 <= step <= HUNT_STEPS,
        "bad_request",
        "A hunt's hints are numbered from 1 to {most}.",
        most=HUNT_STEPS,
    )
    places = (hunt.swap.first, hunt.swap.second)[:step]
    if step < HUNT_STEPS:
        return HuntHint(step, places)
    path, board = hunt.path[:-1][:_CELLS_BEGUN], hunt.position.swapped(hunt.swap).board
    letters = sum(len(board[cell.place][cell.k]) for cell in path)
    return HuntHint(step, places, hunt.swap, hunt.word[:letters], path)


def judge_hunt(
    hunt: Hunt, attempt: Attempt, language: str, say: Callable[[Message], str] = str
) -> Verdict:
    """Valid if it spells the hunt's word by the rules, with this swap or any other."""
    word = language_named(language).alphabet.fold(attempt.word)
    if word != hunt.word:
        wanted = say(message("The word to find is {word}.", word=hunt.word))
        return Verdict(word=word, valid=False, score=0, reason="other_word", message=wanted)
    lexicon = Lexicon.from_words([word], language)
    return judge(hunt.position, attempt, lexicon, language=language, say=say)
