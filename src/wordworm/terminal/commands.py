"""What a line that a player types is asking for."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto

from wordworm.lexicon import Lexicon
from wordworm.rules import Action, Claim, Game, Phase, Position, Refusal, Stage, actions, play
from wordworm.rules.refusals import require
from wordworm.tables.state import requests
from wordworm.terminal import moves
from wordworm.terminal.labels import Labels

HELP = (
    ("draw", "Turn up a tile, which you must then lay."),
    ("lay 5", "Lay it on place 5. 5+ turns it clockwise, and 5- the other way."),
    ("swap 1 3+", "Trade tiles 1 and 3, turning the one that leaves 3."),
    ("honey", "Spell a word. If it could end on two cells, say which: honey 3b"),
    ("swap 1 3 honey", "Both steps at once, with the tiles turned to suit. Or: lay 5 honey"),
    ("try swap 1 3", "See how a swap or a lay would look, without making it."),
    ("crawl 3b", "Move to a touching cell, with no word. Or name its letter."),
    ("hint", "The tiles to move; again for the first letter; again for the word."),
    ("appeal BOOK", "Ask the other people to allow the word that was just refused."),
    ("board, words", "Show the board again, or the words played so far."),
    ("undo", "Take back your last turn, if the other people agree."),
    ("stop, resign", "Offer to end the game here, or leave it."),
    ("aside", "Leave it with no winner, until someone who has a stand-in is back."),
    ("quit", "Leave for now. Every step is saved as you make it."),
)
LABELS_HELP = "A tile's number is in its middle. Its cells are a (top), b (right) and c (bottom)."


class Aside(Enum):
    """A command that changes nothing in the game."""

    HELP = auto()
    BOARD = auto()
    WORDS = auto()
    HINT = auto()
    QUIT = auto()


@dataclass(frozen=True, slots=True)
class Preview:
    position: Position


@dataclass(frozen=True, slots=True)
class AppealRefused:
    """Make the claim that the referee has just turned back, citing a book."""

    book: str


Command = requests.Request | Aside | Preview | AppealRefused

_ALONE: dict[str, Command] = {
    **{aside.name.lower(): aside for aside in Aside},
    "?": Aside.HELP,
    "exit": Aside.QUIT,
    "draw": actions.Draw(),
    "add": actions.Draw(),
    "undo": requests.TakeBack(),
    "stop": actions.Stop(),
    "aside": requests.SetAside(),
    "resign": actions.Resign(),
}
_WITH_MORE = {
    "swap": moves.read_swap,
    "lay": moves.read_lay,
    "spell": moves.read_spell,
    "crawl": moves.read_crawl,
}
_NAMES = (*_ALONE, *_WITH_MORE, "try", "appeal")
_YES, _NO = ("y", "yes"), ("n", "no")


def read_command(game: Game, line: str) -> Command:
    """Raises a Refusal that says what to type instead."""
    text = unicodedata.normalize("NFKC", line).strip()
    name, *given = _split(text.removeprefix("/")) or [""]
    if game.phase == Phase.WORD_STEP and not text.startswith("/") and name:
        if name not in _NAMES:
            return _word_or_typo(game, name, given)
        if not given and moves.can_spell(game, name):
            raise Refusal(
                "ambiguous",
                "Type 'spell {name}' to play that word, or '/{name}' for the command.",
                name=name,
            )
    if name in _ALONE and not given:
        return _ALONE[name]
    if game.claim:
        return _answer(game.claim, name, _after_first_word(text))
    if not name:
        return Aside.BOARD
    if game.phase == Phase.PLACE_WORM:
        return actions.PlaceWorm(Labels(game.board).read_cell("".join((name, *given))))
    return _step(game, name, given, text)


def read_yes_or_no(line: str) -> bool:
    answer = line.strip().lower()
    require(answer in (*_YES, *_NO), "bad_command", "Type yes or no.")
    return answer in _YES


def _step(game: Game, name: str, given: Sequence[str], text: str) -> Command:
    if name == "appeal":
        return AppealRefused(_after_first_word(text))
    if name == "try":
        require(given[:1] in (["swap"], ["lay"]), "bad_command", "Try a step, as in: try swap 1 3")
        return _preview(game, _WITH_MORE[given[0]](game, given[1:]))
    if name[0].isdigit() and game.phase in (Phase.TILE_STEP, Phase.LAY):
        name, given = "lay" if game.drawn else "swap", [name, *given]
    if name in ("spell", "crawl") or (name not in _NAMES and not _guess(name)):
        require(not game.drawn, "wrong_phase", "Lay your tile first, or type help.")
        ready = game.phase == Phase.WORD_STEP
        require(ready, "wrong_phase", "Draw a tile or swap two first, or type help.")
    if name in _WITH_MORE:
        return _WITH_MORE[name](game, given)
    if name in _ALONE:
        raise Refusal("bad_command", "Type '{name}' on its own.", name=name)
    raise _with_guess(
        Refusal("bad_command", "There is no command '{name}'.", name=name), _guess(name)
    )


def _word_or_typo(game: Game, name: str, given: Sequence[str]) -> Action:
    try:
        return moves.read_spell(game, [name, *given])
    except Refusal as refusal:
        if refusal.code in ("ambiguous", "bad_start"):
            raise
        raise _with_guess(refusal, _guess(name, cutoff=0.8)) from None


def _preview(game: Game, action: Action) -> Preview:
    step = action.tile_step if isinstance(action, actions.Turn) else action
    lexicon = Lexicon.builtin(game.rules.language)
    return Preview(play(game, game.turn, step, lexicon, shuffle=()).game.position)


def _answer(claim: Claim, name: str, book: str) -> Action:
    number = claim.number
    if claim.stage == Stage.APPEALED:
        return actions.Vote(number, read_yes_or_no(name))
    if claim.stage == Stage.OPEN:
        require(
            name in ("", "a", "accept", "d", "dispute"), "bad_command", "Type accept or dispute."
        )
        return actions.Dispute(number) if name.startswith("d") else actions.Accept(number)
    require(name in ("", "w", "withdraw", "appeal"), "bad_command", "Type withdraw or appeal.")
    return actions.Appeal(number, book) if name == "appeal" else actions.Withdraw(number)


def _split(text: str) -> list[str]:
    """In lower case. Commas count as spaces, and `swap1 3` is understood."""
    return re.sub(r"(?<=[a-z]{2})(?=[0-9])|,", " ", text.lower()).split()


def _after_first_word(text: str) -> str:
    return "".join(text.split(maxsplit=1)[1:])


def _guess(name: str, cutoff: float = 0.7) -> str | None:
    return next(iter(get_close_matches(name, _NAMES, 1, cutoff)), None)


def _with_guess(refusal: Refusal, guess: str | None) -> Refusal:
    if guess is None:
        return refusal
    return Refusal(refusal.code, "{refusal} Did you mean '{guess}'?", refusal=refusal, guess=guess)
