"""From an action to its events, by way of chance and the lexicon."""

import unicodedata
from typing import NamedTuple, assert_never

from wordworm.rules import actions, events
from wordworm.rules.actions import Action, Answer
from wordworm.rules.events import Event
from wordworm.rules.fold import after, check_seat
from wordworm.rules.fold.outcomes import outcome_due
from wordworm.rules.fold.turns import check_draw
from wordworm.rules.game import Game
from wordworm.rules.pieces.pile import Shuffle
from wordworm.rules.refusals import Refusal, require
from wordworm.rules.words import Judge


class Played(NamedTuple):
    game: Game
    events: tuple[Event, ...]


def play(game: Game, seat: int, action: Action, judge: Judge, shuffle: Shuffle) -> Played:
    """Do the action and all that follows from it, or raise Refusal."""
    require(not game.finished, "game_over", "The game is over.")
    check_seat(game, seat)
    steps = (action.tile_step, action.word_step) if isinstance(action, actions.Turn) else (action,)
    happened: list[Event] = []
    for step in steps:
        for event in _events(game, seat, step, judge, shuffle):
            game = after(game, event)
            happened.append(event)
    return _with_outcomes(game, happened)


def grant(game: Game, courtesy: events.Courtesy | events.Resigned) -> Played:
    """Apply what the table has granted and all that follows from it, or raise Refusal."""
    return _with_outcomes(after(game, courtesy), [courtesy])


def _with_outcomes(game: Game, happened: list[Event]) -> Played:
    while outcome := outcome_due(game):
        game = after(game, outcome)
        happened.append(outcome)
    return Played(game, tuple(happened))


def _events(game: Game, seat: int, step: Action, judge: Judge, shuffle: Shuffle) -> list[Event]:
    match step:
        case actions.PlaceWorm(cell):
            return [events.Placed(seat, cell)]
        case actions.Draw():
            check_draw(game, seat)
            return [events.Drew(seat, game.pile.top(shuffle))]
        case actions.Lay(place, rotation):
            return [events.Laid(seat, place, rotation)]
        case actions.Swap(first, second, first_rotation, second_rotation):
            return [events.Swapped(seat, first, second, first_rotation, second_rotation)]
        case actions.Spell():
            return _spelling(game, seat, step, judge)
        case actions.Crawl(cell):
            return [events.Crawled(seat, cell)]
        case actions.Stop(agree):
            return [events.StopVoted(seat, agree)]
        case actions.Resign():
            return [events.Resigned(seat)]
        case actions.Turn():
            raise Refusal("bad_action", "A turn is one tile step and one word step.")
        case _:
            return [_answer(game, seat, step, judge)]


def _spelling(game: Game, seat: int, spell: actions.Spell, judge: Judge) -> list[Event]:
    word = unicodedata.normalize("NFC", spell.word.upper())
    claimed = events.Claimed(seat, word, spell.path)
    objection = judge.objection(word, game.rules) if game.refereed else None
    if objection is None:
        return [claimed]
    if spell.appeal is None:
        after(game, claimed)  # What is no claim at all is refused as such, not as a word.
        raise objection.refusal(word)
    return [events.Claimed(seat, word, spell.path, objection), events.Appealed(seat, spell.appeal)]


def _answer(game: Game, seat: int, answer: Answer, judge: Judge) -> Event:
    if game.claim is None or game.claim.number != answer.claim:
        raise Refusal("no_claim", "That claim is not open.")
    match answer:
        case actions.Accept():
            return events.Accepted(seat)
        case actions.Dispute():
            return events.Disputed(seat, judge.objection(game.claim.word, game.rules))
        case actions.Keep():
            return events.Kept(seat)
        case actions.Withdraw():
            return events.Withdrew(seat)
        case actions.Appeal(book=book):
            return events.Appealed(seat, book)
        case actions.Vote(agree=agree):
            return events.Voted(seat, agree)
        case _:
            assert_never(answer)
