"""A stand-in plays a person's turns, and agrees to nothing for them."""

from collections.abc import Callable

from wordworm.rules import Game, Refusal, after, events, grant
from wordworm.rules.refusals import require
from wordworm.tables.state.changes import Change
from wordworm.tables.state.requests import HandOver
from wordworm.tables.state.seats import computer_player
from wordworm.tables.state.table import Table


def replaceable(table: Table, now: float) -> dict[int, float]:
    """The people whom a computer may stand in for if they are gone, and in how many seconds.

    Where turns are timed, a wait that has no clock must still last as long as a turn may.
    """
    game, absences = table.started_game, table.absences
    if absences.aside or game.finished or table.halted:
        return {}
    seats = dict.fromkeys(absences.overdue & game.people, 0.0) if absences.overdue else {}
    if table.time_limit is None:
        left = max(0.0, (table.options.turn_seconds or 0) - table.timer.spent(now))
        if not left or table.timer.paused_at is None:
            return dict.fromkeys(game.waiting_for & game.people, left) | seats
    return seats


def handing_over(
    table: Table, seat: int, request: HandOver, is_gone: Callable[[int], bool], now: float
) -> tuple[Change, ...]:
    game, leaver = table.started_game, request.seat
    require(leaver in game.people, "no_such_seat", "No person is playing in that seat.")
    name = game.players[leaver].name
    gone = leaver != seat and is_gone(leaver)
    require(gone, "not_gone", "{name} has not been gone long.", name=name)
    if replaceable(table, now).get(leaver) != 0:
        if table.options.turn_seconds or table.time_limit:
            raise Refusal("not_gone", "{name} has not run out of time.", name=name)
        raise Refusal("not_gone", "The game is not waiting for {name}.", name=name)
    stand_in = events.Substituted(leaver, computer_player(request.computer).computer)
    game, cleared = without_offers(game, seat)
    return *cleared, *table.on_time(grant(game, stand_in)).events


def without_offers(game: Game, seat: int) -> tuple[Game, tuple[events.StopVoted, ...]]:
    """The seat turns down any offers to stop, which the rules would count without the absent."""
    if not game.stop_votes:
        return game, ()
    playing_on = events.StopVoted(seat, agree=False)
    return after(game, playing_on), (playing_on,)


def check_nobody_absent(table: Table) -> None:
    if absent := table.absent:
        raise Refusal(
            "needs_everyone",
            "That needs {name} to agree, and a stand-in can't. Play on, or set the game aside.",
            name=table.started_game.players[min(absent)].name,
        )
