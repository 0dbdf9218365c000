"""A meet's table: what its organiser does to it, and what is not left to those who sit there.

An organiser has no stake in the game, and so needs nobody's yes. Each power gives no changes if
the table is as it should be already, so it can be used again after a failure.
"""

from dataclasses import replace

from wordworm.rules import Ending, Refusal
from wordworm.rules.fold.outcomes import end_by
from wordworm.rules.refusals import require
from wordworm.tables.state import moderation, requests
from wordworm.tables.state.changes import (
    Change,
    Halted,
    LastRoundCalled,
    OptionsSet,
    Rekeyed,
    Removed,
    Seated,
)
from wordworm.tables.state.seats import Seat, beside, person
from wordworm.tables.state.table import Table

_ORGANISERS_OWN = requests.Pause | requests.SetAside | requests.ChangeTarget


def halting(table: Table, halted: bool) -> tuple[Change, ...]:
    return () if table.finished or table.halted == halted else (Halted(halted),)


def ending(table: Table) -> tuple[Change, ...]:
    return () if table.finished else (end_by(table.started_game, Ending.HOST),)


def calling_last_round(table: Table, seconds: int) -> tuple[Change, ...]:
    """Every wait gets a clock, so that the round ends even if someone has fallen asleep."""
    if table.finished or table.last_round is not None:
        return ()
    options = table.options
    hurried = replace(
        options,
        turn_seconds=min(options.turn_seconds or seconds, seconds),
        answer_seconds=min(options.answer_seconds or seconds, seconds),
    )
    return LastRoundCalled(max(1, table.started_game.round)), OptionsSet(hurried)


def renaming(table: Table, seat: int, name: str) -> tuple[Change, ...]:
    held = _persons(table, seat)
    player = beside(person(name), (other for other in table.seats if other is not held))
    if player == held.player:
        return ()
    return (Seated(tuple(replace(s, player=player) if s is held else s for s in table.seats)),)


def rekeying(table: Table, seat: int, token_hash: str) -> tuple[Change, ...]:
    """The seat takes a new id, by which the lost device can tell that it is shut out."""
    held = _persons(table, seat)
    if held.token_hash == token_hash:
        return ()
    return (Rekeyed(held.id, max(one.id for one in table.seats) + 1, token_hash),)


def taking_out(table: Table, seat: int) -> tuple[Change, ...]:
    if _persons(table, seat).removed or table.finished:
        return ()
    return Removed(seat), *moderation.resigning(table, seat)


def check_request(table: Table, request: requests.Request) -> None:
    """For whatever a seat asks."""
    check_not_halted(table)
    if isinstance(request, _ORGANISERS_OWN):
        check_no_meet(table)
    elif isinstance(request, requests.TakeBack):
        require(table.last_round is None, "last_round", "No turn is taken back in the last round.")


def check_not_halted(table: Table) -> None:
    require(not table.halted, "halted", "The host has paused the game.")


def check_no_meet(table: Table) -> None:
    require(table.opened.meet is None, "at_a_meet", "At a meet, that is up to its host.")


def _persons(table: Table, seat: int) -> Seat:
    if 0 <= seat < len(table.seats) and table.seats[seat].token_hash:
        return table.seats[seat]
    raise Refusal("no_such_seat", "No person is playing in that seat.")
