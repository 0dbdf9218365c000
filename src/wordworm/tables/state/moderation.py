"""What any host may do about someone who misbehaves. The host may be playing, so neither pays."""

from wordworm.rules import Ending, Event, Refusal, events, grant
from wordworm.rules.fold.outcomes import end_by
from wordworm.rules.refusals import require
from wordworm.tables.state import lobby, requests
from wordworm.tables.state.changes import Change, Muted, Removed
from wordworm.tables.state.consent import shares
from wordworm.tables.state.lost_seats.fold import is_hosts
from wordworm.tables.state.results.rated import FEWEST_ROUNDS, why_unrated
from wordworm.tables.state.table import Table


def moderating(table: Table, request: requests.Moderation) -> tuple[Change, ...]:
    seat = seat_with(table, request.seat_id)
    require(not table.seats[seat].removed, "no_change", "They have been removed already.")
    if isinstance(request, requests.Mute):
        return _muting(table, seat, request.muted)
    return Muted(request.seat_id, muted=True), *_removing(table, seat)


def resigning(table: Table, seat: int) -> tuple[Event, ...]:
    """The events that take a seat out of the game, if it is still in it."""
    game = table.started_game
    if game.finished or seat not in game.playing:
        return ()
    return table.on_time(grant(game, events.Resigned(seat))).events


def _muting(table: Table, seat: int, muted: bool) -> tuple[Change, ...]:
    held = table.seats[seat]
    require(held.muted != muted, "no_change", "That is so already.")
    if not muted:  # A host can always mute, so it is this that must run out.
        shares.check_arrangement(table, by_host=True)
    return (Muted(held.id, muted),)


def _removing(table: Table, seat: int) -> tuple[Change, ...]:
    game = table.game
    if game is None:
        shares.check_arrangement(table, by_host=True)
        return lobby.leaving(table, seat)
    if table.is_spoilt_by_removing(seat):
        _check_no_escape(table)
        if len(game.playing) <= 2:
            return Removed(seat), events.Ended(Ending.HOST, winners=())
    return Removed(seat), *resigning(table, seat)


def _check_no_escape(table: Table) -> None:
    """A removal unrates the game, which must not save the host from a loss."""
    game = table.started_game
    if why_unrated(table) or game.round <= FEWEST_ROUNDS:
        return
    leaders = end_by(game, Ending.HOST).winners
    require(
        len(leaders) == 1 and is_hosts(table, leaders[0]),
        "needs_everyone",
        "This game is rated, so you can remove someone only while you lead. You can mute them.",
    )


def seat_with(table: Table, seat_id: int) -> int:
    for at, seat in enumerate(table.seats):
        if seat.id == seat_id and seat.token_hash:
            return at
    raise Refusal("no_such_seat", "No person is playing in that seat.")
