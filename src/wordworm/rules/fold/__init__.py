"""A game is a fold over its events. Each event is checked as it is applied."""

from collections.abc import Iterable
from functools import reduce

from wordworm.rules.events import (
    AnswerEvent,
    Courtesy,
    Ended,
    Ending,
    Event,
    Outcome,
    Resigned,
    StopVoted,
)
from wordworm.rules.fold.courtesies import after_courtesy
from wordworm.rules.fold.disputes import after_answer
from wordworm.rules.fold.leaving import after_resignation, after_stop_vote
from wordworm.rules.fold.outcomes import CALLED, after_outcome, end_by, outcome_due
from wordworm.rules.fold.turns import after_turn_event
from wordworm.rules.game import Game
from wordworm.rules.refusals import Refusal, require
from wordworm.rules.setup import Setup


def replay(setup: Setup, events: Iterable[Event]) -> Game:
    return reduce(after, events, Game.start(setup))


def after(game: Game, event: Event) -> Game:
    """The game once the event has happened. Raises Refusal if it could not have."""
    require(not game.finished, "game_over", "The game is over.")
    due = outcome_due(game)
    if due is not None:
        require(event == due, "wrong_outcome", "The rules give another outcome here.")
        return after_outcome(game, due)
    if isinstance(event, Ended) and event.ending in CALLED:
        # A host may also end a game with no winner.
        fair = event in (end_by(game, event.ending), Ended(Ending.HOST, ()))
        require(fair, "wrong_outcome", "The rules give another outcome here.")
        return after_outcome(game, event)
    if isinstance(event, Outcome):
        raise Refusal("wrong_outcome", "The rules give no such outcome here.")
    check_seat(game, event.seat)
    if isinstance(event, AnswerEvent):
        return after_answer(game, event)
    if isinstance(event, Courtesy):
        return after_courtesy(game, event)
    if isinstance(event, StopVoted):
        return after_stop_vote(game, event)
    if isinstance(event, Resigned):
        return after_resignation(game, event.seat)
    return after_turn_event(game, event)


def check_seat(game: Game, seat: int) -> None:
    require(0 <= seat < len(game.players), "no_such_seat", "There is no such seat.")
    require(seat in game.playing, "resigned", "{name} has resigned.", name=game.players[seat].name)
