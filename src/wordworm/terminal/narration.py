"""Each event as a sentence, and each wait as a question."""

from collections.abc import Sequence
from typing import assert_never

from wordworm.coaching.hints import Hint
from wordworm.rules import Board, Cell, Event, Game, Phase, Stage, events
from wordworm.rules.words import verdict
from wordworm.tables.state.changes import Paused, PutAside, Wish
from wordworm.tables.state.lost_seats.records import Ask
from wordworm.tables.state.requests import AllowHints, AllowSuggestions
from wordworm.tables.state.table import Table
from wordworm.terminal import racing
from wordworm.terminal.labels import Labels


def tell(event: Event, before: Game, game: Game) -> str | None:
    """None for an event that needs no remark."""
    if isinstance(event, events.Ended):
        return f"{event.ending.sentence} {_result(game, event.winners)}".strip()
    deed = (
        _in_a_race(event, before, game)
        or _step(event, game)
        or _answer(event, before)
        or _other(event)
    )
    return deed and f"{game.players[event.seat].name} {deed}"


def question(game: Game) -> str:
    """What the game wants of a seat that it is waiting for."""
    if claim := game.claim:
        if claim.stage == Stage.OPEN:
            return f"Press Enter to accept {claim.word}, or type dispute."
        if claim.stage == Stage.APPEALED:
            return f"Should {claim.word} stand? Type yes or no."
        return f"Press Enter to withdraw {claim.word}, or type appeal and your book's title."
    if racing.is_race(game) and (asked := racing.question(game)):
        return asked
    labels = Labels(game.board)
    if game.phase == Phase.PLACE_WORM:
        return (
            f"Put your worm on a lettered empty cell, such as {labels.of_cell(game.board.rim[0])}."
        )
    if game.phase == Phase.LAY:
        at = labels.of_place(game.board.open_places[0])
        return f"Lay it on a numbered empty place: lay {at}, or with a word: lay {at} honey"
    if game.phase == Phase.WORD_STEP:
        return "Type a word that starts on or beside your worm, or crawl."
    swap = "swap two tiles: swap 1 3, or with a word: swap 1 3 honey"
    return f"Type draw, or {swap}" if game.pile else f"The pile is empty, so {swap}"


def wish(proposed: Wish, table: Table) -> str:
    players = table.started_game.players
    match proposed:
        case events.TookBack(seat):
            return f"{players[seat].name} asks to take back a turn."
        case events.Retargeted(seat, target):
            return f"{players[seat].name} asks to play to {target}."
        case Paused(seat):
            return f"{players[seat].name} asks to pause the clock."
        case PutAside(seat):
            return f"{players[seat].name} asks to set the game aside, with no winner."
        case AllowHints(seat_id, allow):
            name = players[[seat.id for seat in table.seats].index(seat_id)].name
            return f"The host asks to turn hints {'on' if allow else 'off'} for {name}."
        case AllowSuggestions(allow):
            return f"The host asks to turn suggested swaps {'on' if allow else 'off'}."
        case _:
            assert_never(proposed)


def lost_seat(ask: Ask, game: Game) -> str:
    name = game.players[ask.seat].name
    return f"Someone says that they are {name}, and asks for that seat in request {ask.asker.id}."


def point_out(hint: Hint, board: Board) -> str:
    """In labels, what the browser would light up."""
    labels, parts = Labels(board), []
    if hint.places and hint.tile_step:
        parts.append(f"Type '{labels.command_for(hint.tile_step)}'.")
    elif hint.places:
        parts.append(f"Look at {' and '.join(map(labels.of_place, hint.places))}.")
    if hint.first_cell:
        parts.append(f"The word starts on {labels.of_cell(hint.first_cell)}.")
    return " ".join(parts)


def _in_a_race(event: Event, before: Game, game: Game) -> str | None:
    match event:
        case events.Stood(word=word, points=steps, on_appeal=on_appeal) if racing.is_race(game):
            return f"{racing.progress(steps)} with {word}{' on appeal' * on_appeal}."
        case events.Crawled(seat, cell) if racing.is_race(game):
            steps = game.scores[seat] - before.scores[seat]
            return f"crawls to {_route(game.board, [cell])}, and {racing.progress(steps)}."
        case _:
            return None


def _step(event: Event, game: Game) -> str | None:
    labels = Labels(game.board)
    match event:
        case events.Placed(cell=cell):
            return f"starts on {labels.of_cell(cell)}."
        case events.Drew(tile=tile):
            return f"draws {tile.c} {tile.a} {tile.b}."
        case events.Laid(place=place):
            return f"lays it, as tile {labels.of_place(place)}."
        case events.Swapped(first=first, second=second):
            return f"swaps tiles {labels.of_place(first)} and {labels.of_place(second)}."
        case events.Crawled(cell=cell):
            return f"crawls to {_route(game.board, [cell])}."
        case events.Claimed(word=word, path=path):
            return f"spells {word}: {_route(game.board, path)}."
        case _:
            return None


def _answer(event: Event, before: Game) -> str | None:
    word = before.claim.word if before.claim else ""
    match event:
        case events.Disputed(objection=objection):
            return f"disputes it. {verdict(word, objection)}"
        case events.Appealed(book=book):
            return f"appeals, citing {book}." if book else "appeals."
        case events.Voted(agree=agree):
            return f"votes {'for' if agree else 'against'} {word}."
        case events.Penalised(points=points):
            return f"pays {points} for a wrong dispute."
        case events.Stood(points=points, on_appeal=on_appeal):
            return f"scores {points} for {word}{' on appeal' * on_appeal}."
        case events.Fell():
            return f"scores nothing: {word} falls."
        case _:
            return None


def _other(event: Event) -> str | None:
    match event:
        case events.StopVoted(agree=agree):
            return "is willing to stop." if agree else "wants to play on."
        case events.Resigned():
            return "resigns."
        case events.Substituted(computer=level):
            return f"is away, and a {level} computer stands in." if level else "is back."
        case events.TookBack():
            return "takes back a turn."
        case events.Retargeted(target=target):
            return f"sets the target at {target}."
        case _:
            return None


def _route(board: Board, path: Sequence[Cell]) -> str:
    labels = Labels(board)
    return " > ".join(f"{board.fragment(cell)} {labels.of_cell(cell)}" for cell in path)


def _result(game: Game, winners: Sequence[int]) -> str:
    if not winners:
        return ""
    names = " and ".join(game.players[seat].name for seat in winners)
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{names} {verb} with {game.scores[winners[0]]}!"
