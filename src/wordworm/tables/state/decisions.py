"""Who may ask what of a table, and which part of it answers them."""

from collections.abc import Callable, Iterable
from random import Random

from wordworm.rules import Action, Judge, Played, Refusal, actions
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.tables.state import chat, lobby, moderation, organising, playing, requests
from wordworm.tables.state.changes import Change
from wordworm.tables.state.consent import game_actions, proposals, shares
from wordworm.tables.state.lost_seats import deciding as lost_seats
from wordworm.tables.state.readmitting import readmitting
from wordworm.tables.state.table import Table

Decision = Played | Iterable[Change]
"""The changes to log. `Played` also brings the game that they lead to."""

_STEPS = actions.PlaceWorm | actions.Draw | actions.TileStep | actions.WordStep | actions.Turn

MOST_ACTIONS = 20_000
"""A long game of six has 2,000. Without an end, one table could take minutes to load."""


def decide(
    table: Table,
    token: str,
    request: Action | requests.SeatRequest | requests.HostRequest | requests.LostSeatRequest,
    version: int | None,
    *,
    judge: Judge,
    is_gone: Callable[[int], bool],
    random: Random,
    now: float,
) -> Decision:
    """What a request changes, or a Refusal."""
    _check_length(table, request)
    if isinstance(request, requests.HostRequest):
        require(table.is_host(token), "not_host", "Only the host can do that.")
        _check_version(table, request, version)
        return _hosting(table, request, random)
    if isinstance(request, requests.LostSeatRequest):
        _check_version(table, request, version)
        return lost_seats.requesting(table, token, request)
    seat = table.seat_held_by(token)
    organising.check_request(table, request)
    _check_version(table, request, version)
    require(
        table.game is None
        or table.game.players[seat].computer is None
        or isinstance(request, requests.Reclaim),
        "stand_in",
        "A computer is standing in for you: take your seat back first.",
    )
    if isinstance(request, Action):
        played = game_actions.acting(table, seat, chat.allowed(table, seat, request), judge, now)
        if isinstance(request, actions.Stop):
            shares.check_ask(table, played.events[0])
        return played
    if isinstance(request, requests.Leave):
        changes = lobby.leaving(table, seat)
        shares.check_arrangement(table, by_host=False)
        return changes
    changes = playing.asking(table, seat, request, is_gone, now)
    shares.check_ask(table, changes[0])
    return changes


def _hosting(table: Table, request: requests.HostRequest, random: Random) -> tuple[Change, ...]:
    if isinstance(request, requests.Moderation):
        return moderation.moderating(table, request)
    if isinstance(request, requests.Readmit):
        return readmitting(table, request)
    silencing = table.options.chat and request == requests.AllowChat(False)
    if not (silencing or isinstance(request, requests.Start)):
        shares.check_arrangement(table, by_host=True)
    if isinstance(request, requests.Help) and table.is_shared:
        require(not table.finished, "game_over", "The game is over.")  # A rematch would inherit it.
        return proposals.proposing(table, request)
    return lobby.hosting(table, request, random)


def _check_length(table: Table, request: requests.Request) -> None:
    if table.version - table.shares.used < MOST_ACTIONS or isinstance(request, actions.Resign):
        return
    raise Refusal(
        "table_worn_out",
        plural(
            "A table takes {count:,} action at most: all that is left is to resign.",
            "A table takes {count:,} actions at most: all that is left is to resign.",
            MOST_ACTIONS,
        ),
    )


def _check_version(table: Table, request: requests.Request, version: int | None) -> None:
    """A step of a turn says which version it builds on. An answer names its claim instead."""
    if version is None:
        require(
            not isinstance(request, _STEPS),
            "no_version",
            "A step of a turn must give the version that it builds on.",
        )
    elif not isinstance(request, actions.Answer):
        require(version == table.version, "stale", "The table has moved on since you saw it.")
