"""A game in progress: the changes that a seat's request makes, or its time running out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from wordworm.rules import Action, Judge, Played, actions, events, grant, play
from wordworm.rules.fold import check_seat
from wordworm.rules.refusals import Refusal, require
from wordworm.tables import requests, seating
from wordworm.tables.changes import Change, Paused, Proposed, Responded, TimedOut
from wordworm.tables.fallback import least_action
from wordworm.tables.seats import computer_player
from wordworm.tables.table import Table

_STEPS = actions.PlaceWorm | actions.Draw | actions.TileStep | actions.WordStep | actions.Turn

MOST_ACTIONS = 20_000
"""A long game of six has 2,000. Without an end, one table could take minutes to load."""


def check_length(table: Table, request: requests.Request) -> None:
    require(
        table.version < MOST_ACTIONS or isinstance(request, actions.Resign),
        "table_worn_out",
        f"A table takes {MOST_ACTIONS:,} actions at most: all that is left is to resign.",
    )


def check_version(table: Table, request: requests.Request, version: int | None) -> None:
    """A step of a turn says which version it builds on. An answer names its claim instead."""
    if version is None:
        require(
            not isinstance(request, _STEPS),
            "no_version",
            "A step of a turn must give the version that it builds on.",
        )
    elif not isinstance(request, actions.Answer):
        require(version == table.version, "stale", "The table has moved on since you saw it.")


def acting(table: Table, seat: int, action: Action, judge: Judge) -> Played:
    game = table.started_game
    assert table.dealt
    return play(game, seat, action, judge, table.dealt.shuffle)


def asking(
    table: Table, seat: int, request: requests.SeatRequest, gone: Mapping[int, bool]
) -> tuple[Change, ...]:
    """`gone` says, for each seat, whether its person has been away for the grace period."""
    if isinstance(request, requests.Leave):
        return seating.leaving(table, seat)
    game = table.started_game
    require(not game.finished, "game_over", "The game is over.")
    check_seat(game, seat)
    match request:
        case requests.Reclaim():
            require(seat not in game.people, "no_stand_in", "You already have your seat.")
            return grant(game, events.Substituted(seat, None)).events
        case requests.Pause(paused):
            state = "paused" if paused else "running"
            require(paused == (table.paused_at is None), "no_change", f"The clock is {state}.")
            return (Paused(seat, paused),)
        case requests.HandOver(leaver, level):
            require(leaver in game.people, "no_such_seat", "No person is playing in that seat.")
            name = game.players[leaver].name
            require(gone[leaver], "not_gone", f"{name} has not been gone long.")
            return grant(game, events.Substituted(leaver, computer_player(level).computer)).events
        case requests.TakeBack():
            return _proposing(table, events.TookBack(seat))
        case requests.ChangeTarget(target):
            return _proposing(table, events.Retargeted(seat, target))
        case requests.Respond(agree):
            if table.proposal is None:
                raise Refusal("no_offer", "Nothing has been proposed.")
            return _granted_if_agreed(table, Responded(seat, agree))
        case _:
            assert_never(request)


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
        played = acting(table, seat, least_action(game, seat), judge)
        table = replace(table, game=played.game)
        changes += played.events
    return tuple(changes)


def _proposing(table: Table, courtesy: events.TookBack | events.Retargeted) -> tuple[Change, ...]:
    require(table.proposal is None, "not_asked", "Another proposal is waiting for an answer.")
    grant(table.started_game, courtesy)  # Nobody is asked to agree to the impossible.
    return _granted_if_agreed(table, Proposed(courtesy))


def _granted_if_agreed(table: Table, change: Proposed | Responded) -> tuple[Change, ...]:
    game, proposal = table.started_game, table.changed(change).proposal
    if proposal and proposal.agreed >= game.people:
        return change, *grant(game, proposal.courtesy).events
    return (change,)
