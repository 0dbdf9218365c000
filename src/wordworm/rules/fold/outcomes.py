"""What follows with no one's say: a claim stands or falls, and the game ends."""

from dataclasses import replace
from typing import assert_never

from wordworm.rules.claims import Claim, Stage
from wordworm.rules.events import Ended, Ending, Fell, Outcome, Penalised, Stood
from wordworm.rules.game import Game, Phase

CALLED = (Ending.HOST, Ending.TIME)
"""The endings that come from outside the game, at any moment."""


def outcome_due(game: Game) -> Outcome | None:
    """The event that must come next, or None if the game is over or waits for a player."""
    if game.finished:
        return None
    return _settlement(game, game.claim) if game.claim else _end(game)


def after_outcome(game: Game, outcome: Outcome) -> Game:
    if isinstance(outcome, Ended):
        pile = game.pile.with_under(game.drawn) if game.drawn else game.pile
        return replace(game, result=outcome, phase=Phase.OVER, pile=pile, drawn=None, claim=None)
    assert game.claim, "every other outcome settles a claim"
    match outcome:
        case Penalised(seat, points):
            return replace(
                game.with_points(seat, -points), claim=replace(game.claim, disputer=None)
            )
        case Stood():
            return _score(game, outcome)
        case Fell(seat):
            game = replace(game, position=game.position.with_worm(seat, game.claim.origin))
            if game.refereed and seat in game.playing:
                # The referee never costs a turn, so a lost appeal means another try.
                return replace(game, claim=None, phase=Phase.WORD_STEP)
            return game.next_turn()
        case _:
            assert_never(outcome)


def _settlement(game: Game, claim: Claim) -> Outcome | None:
    if claim.stage == Stage.FALLING:
        return Fell(claim.seat, claim.word)
    if claim.stage != Stage.STANDING and claim.waiting:
        return None
    if claim.disputer is not None and not claim.objection:
        penalty = game.variant.penalty(game.rules, game.scores[claim.disputer])
        if penalty is not None:
            return Penalised(claim.disputer, penalty)
    points = game.variant.word_points(claim.word, claim.origin, claim.path)
    points += game.rules.bonus_for(claim.word)
    return Stood(claim.seat, claim.word, points, on_appeal=claim.stage == Stage.APPEALED)


def _score(game: Game, stood: Stood) -> Game:
    return replace(
        game,
        position=replace(game.position, played=game.position.played | {stood.word}),
        words=(*game.words, stood),
    ).turn_scored(stood.points)


def _end(game: Game) -> Ended | None:
    ending = game.variant.ending(game)
    return end_by(game, ending) if ending else None


def end_by(game: Game, ending: Ending) -> Ended:
    """With the winners as things stand."""
    return Ended(ending, game.variant.winners({seat: game.scores[seat] for seat in game.playing}))
