"""One turn on a board of its own, judged by the rules and the lexicon and then forgotten."""

from collections.abc import Callable
from dataclasses import dataclass

from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.rules import (
    ENGLISH,
    Cell,
    Game,
    HouseRules,
    Phase,
    Pile,
    Player,
    Position,
    Refusal,
    Tile,
    play,
)
from wordworm.rules.actions import Spell, TileStep, Turn
from wordworm.rules.messages import Message, plural
from wordworm.rules.variants import variant_named


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """With no tile step, the word is read on the board as it lies.

    `score` is ignored. It is allowed so that a play from the server can be sent back as it is.
    """

    tile_step: TileStep | None = None
    word: str
    path: tuple[Cell, ...]
    score: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """`reason` is the code of the rules' refusal, or null if the word scores."""

    word: str
    valid: bool
    score: int
    reason: str | None
    message: str


def judge(
    position: Position,
    attempt: Attempt,
    lexicon: Lexicon,
    drawn: Tile | None = None,
    *,
    language: str = ENGLISH,
    say: Callable[[Message], str] = str,
) -> Verdict:
    """What the referee of a standard game would say. The position has one worm."""
    word = language_named(language).alphabet.fold(attempt.word)
    spell = Spell(word, attempt.path)
    game = Game(
        players=(Player("You"),),
        rules=HouseRules(language=language),
        variant=variant_named(),
        position=position,
        pile=Pile(()),
        scores=(0,),
        playing=(0,),
        idle_turns=(0,),
        phase=Phase.LAY if drawn else Phase.TILE_STEP if attempt.tile_step else Phase.WORD_STEP,
        round=1,
        drawn=drawn,
    )
    action = Turn(attempt.tile_step, spell) if attempt.tile_step else spell
    try:
        (score,) = play(game, 0, action, lexicon, shuffle=()).game.scores
    except Refusal as refusal:
        return Verdict(
            word=word, valid=False, score=0, reason=refusal.code, message=say(refusal.sentence)
        )
    # Translators: The number is of points.
    scored = plural("{word} scores {count}.", "{word} scores {count}.", score, word=word)
    return Verdict(word=word, valid=True, score=score, reason=None, message=say(scored))
