"""What follows with no one's say: a claim stands or falls, and the game ends."""

from dataclasses import replace
from typing import assert_never

from wordworm.rules.claims import Claim, Stage
from wordworm.rules.events import Ended, Ending, Fell, Outcome, Penalised, Stood
from wordworm.rules.game import Game, Phase
from wordworm.rules.house_rules import WRONG_DISPUTE_COST

STALEMATE_ROUNDS = 10


def outcome_due(game: Game) -> Outcome | None:
    """The event that must come next, or None if the game is over or waits for a player."""
    if game.finished:
        return None
    return _settlement(game, game.claim) if game.claim else _end(game)


def after_outcome(game: Game, outcome: Outcome) -> Game:
    if isinstance(outcome, Ended):
        pile = game.pile.with_under(game.drawn) if game.drawn else game.pile
        return replace(game, result=outcome, phase=Phase.OVER, pile=pile, drawn=None)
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
    disputer = claim.disputer
    if game.rules.dispute_penalty and disputer is not None and not claim.objection:
        return Penalised(disputer, min(WRONG_DISPUTE_COST, game.scores[disputer]))
    return Stood(claim.seat, claim.word, len(claim.word), on_appeal=claim.stage == Stage.APPEALED)


def _score(game: Game, stood: Stood) -> Game:
    game = game.with_points(stood.seat, stood.points)
    reached = game.scores[stood.seat] >= game.rules.target
    return replace(
        game,
        position=replace(game.position, played=game.position.played | {stood.word}),
        words=(*game.words, stood),
        last_round=game.round if reached else game.last_round,
    ).next_turn(scored=True)


def _end(game: Game) -> Ended | None:
    ending = _ending(game)
    if ending is None:
        return None
    best = max((game.scores[seat] for seat in game.playing), default=0)
    return Ended(ending, tuple(seat for seat in game.playing if game.scores[seat] == best))


def _ending(game: Game) -> Ending | None:
    if game.last_round and (game.round > game.last_round or not game.rules.finish_round):
        return Ending.TARGET
    if len(game.playing) < min(2, len(game.players)):
        return Ending.RESIGNATION
    if game.stop_votes and game.stop_votes >= game.people:
        return Ending.AGREEMENT
    if all(game.idle_turns[seat] >= STALEMATE_ROUNDS for seat in game.playing):
        return Ending.STALEMATE
    return None
