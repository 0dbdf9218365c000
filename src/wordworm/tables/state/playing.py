"""A game in progress: the changes that a seat's request makes, or its time running out."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, assert_never

from wordworm.rules import Alphabet, Judge, actions, events, grant
from wordworm.rules.fold import check_seat
from wordworm.rules.refusals import require
from wordworm.tables.state import requests
from wordworm.tables.state.changes import Change, Resumed, TimedOut
from wordworm.tables.state.consent import proposals, stand_ins
from wordworm.tables.state.least_action import least_action
from wordworm.tables.state.organising import check_not_halted
from wordworm.tables.state.table import Table

_Request = TypeVar("_Request")


def asking(
    table: Table,
    seat: int,
    request: requests.InPlay,
    is_gone: Callable[[int], bool],
    now: float,
) -> tuple[Change, ...]:
    """`is_gone` says whether a seat's person has been away for the grace period."""
    game = table.started_game
    require(not game.finished, "game_over", "The game is over.")
    check_seat(game, seat)
    match request:
        case requests.Reclaim():
            require(seat not in game.people, "no_stand_in", "You already have your seat.")
            return grant(game, events.Substituted(seat, None)).events
        case requests.Pause():
            return proposals.pausing(table, seat, request)
        case requests.HandOver():
            return stand_ins.handing_over(table, seat, request, is_gone, now)
        case requests.SetAside():
            return proposals.setting_aside(table, seat)
        case requests.Resume():
            require(table.absences.aside, "no_change", "The game has not been set aside.")
            return (Resumed(seat),)
        case requests.TakeBack():
            return proposals.proposing(table, events.TookBack(seat))
        case requests.ChangeTarget(target):
            return proposals.proposing(table, events.Retargeted(seat, target))
        case requests.Respond():
            return proposals.responding(table, seat, request)
        case _:
            assert_never(request)


def folded(request: _Request, alphabet: Alphabet) -> _Request | actions.Spell | actions.Turn:
    """A word may be sent as it is written, with accents that the tiles don't have."""
    match request:
        case actions.Spell(word) if not word.isascii():
            return replace(request, word=alphabet.fold(word))
        case actions.Turn(word_step=actions.Spell(word) as spell) if not word.isascii():
            return replace(request, word_step=replace(spell, word=alphabet.fold(word)))
        case _:
            return request


def hinting(table: Table, token: str, step: int) -> tuple[Change, ...]:
    """The mark in the log that a seat had a hint."""
    seat, game = table.seat_held_by(token), table.started_game
    check_not_halted(table)
    require(table.seats[seat].hints, "no_hint", "Hints are off for your seat.")
    changes = grant(game, events.Hinted(seat, step)).events
    require(seat in game.people, "stand_in", "A computer is standing in for you.")
    return changes


def timing_out(table: Table, judge: Judge) -> tuple[Change, ...]:
    """Do the least for each person who is holding the game up."""
    changes: list[Change] = []
    wait = table.wait
    while not table.finished and table.wait == wait:
        game = table.started_game
        seat = min(game.waiting_for)
        if seat not in game.people:
            break
        if TimedOut(seat) not in changes:
            changes.append(TimedOut(seat))
        played = table.play(seat, least_action(game, seat), judge)
        table = replace(table, game=played.game)
        changes += played.events
    return tuple(changes)
