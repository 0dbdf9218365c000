"""What a computer does when the game waits for it."""

from collections.abc import Callable
from random import Random

from wordworm.lexicon import Lexicon
from wordworm.players.computer import Computer
from wordworm.players.exact import Exact
from wordworm.players.foresight import foresighted
from wordworm.players.humanlike import Humanlike
from wordworm.players.levels import Level, Thinking, level_named
from wordworm.players.racing import racer
from wordworm.rules import Action, Claim, Game, Phase, Stage
from wordworm.rules.actions import Accept, Answer, Dispute, Keep, Vote, Withdraw
from wordworm.rules.refusals import require
from wordworm.rules.variants import RACE

_COMPUTERS: dict[Thinking, Callable[[Game, Level, Lexicon, Random], Computer]] = {
    Thinking.HUMANLIKE: Humanlike,
    Thinking.EXACT: Exact,
    Thinking.FORESIGHT: foresighted,
}


def choose(game: Game, seat: int, level: str, lexicon: Lexicon, seed: int) -> Action:
    """One legal action for a seat that the game is waiting for: the same for the same arguments.

    One seed may serve a whole game. An add takes two calls: a Draw, and then a Turn.
    """
    row = level_named(level)
    require(seat in game.waiting_for, "not_asked", "The game is not waiting for that seat.")
    if game.claim:
        return _answer(game, game.claim, lexicon)
    kind = racer if game.rules.variant == RACE else _COMPUTERS[row.strategy]
    computer = kind(game, row, lexicon, Random(f"{seed} {game.round} {seat} {game.phase}"))
    if game.phase == Phase.PLACE_WORM:
        return computer.place_worm()
    if game.phase == Phase.WORD_STEP:
        return computer.word_step()
    return computer.lay(game.drawn) if game.drawn else computer.draw_or_swap()


def _answer(game: Game, claim: Claim, lexicon: Lexicon) -> Answer:
    if claim.stage == Stage.OPEN:
        invalid = lexicon.objection(claim.word, game.rules)
        return Dispute(claim.number) if invalid else Accept(claim.number)
    if claim.stage == Stage.JUDGED:
        return Withdraw(claim.number) if claim.objection else Keep(claim.number)
    # Only people vote, so this seat's person is away, and silence is no.
    return Vote(claim.number, agree=False)
