"""Who may ask for a seat, give it or take it back, and the changes that each makes."""

from collections.abc import Callable
from typing import assert_never

from wordworm.rules import Refusal
from wordworm.rules.refusals import require
from wordworm.tables.state.changes import (
    AskAnswered,
    Change,
    ChangedHands,
    SeatAsked,
    SeatGiven,
    SeatRetaken,
)
from wordworm.tables.state.lost_seats.fold import is_hosts
from wordworm.tables.state.lost_seats.records import Ask
from wordworm.tables.state.lost_seats.timing import passes_at
from wordworm.tables.state.organising import check_no_meet
from wordworm.tables.state.privacy import check_public
from wordworm.tables.state.requests import GiveSeat, LostSeatRequest, RetakeSeat
from wordworm.tables.state.results.rated import why_unrated
from wordworm.tables.state.seats import Key
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import hashed

ASKS_AT_FIRST = 5
ROUNDS_AN_ASK = 5


def asking(
    table: Table,
    seat: int,
    secret: str,
    profile: str | None,
    gone_in: Callable[[int], float | None],
    now: float,
) -> tuple[Change, ...]:
    """`gone_in` is the seconds until a seat's person counts as gone, or None if they are here."""
    check_no_meet(table)
    check_public(table)
    game, lost = table.started_game, table.lost_seats
    require(not game.finished, "game_over", "The game is over.")
    require(
        seat in game.people | table.absent, "no_such_seat", "No person is playing in that seat."
    )
    name = game.players[seat].name
    _check_newcomer(table, secret, profile)
    require(
        _others(table, seat) or not is_hosts(table, seat),
        "nobody_to_ask",
        "Nobody else is playing who could give you the seat. Sign in to get it back.",
    )
    seconds = gone_in(seat)
    if seconds is None:
        raise Refusal("not_gone", "{name} has the table open on another device.", name=name)
    require(
        all(ask.seat != seat for ask in lost.asks),
        "not_asked",
        "Someone has asked for that seat already. The others must turn that down first.",
    )
    require(
        lost.asked_for.count(seat) < ASKS_AT_FIRST + game.round // ROUNDS_AN_ASK,
        "asked_too_often",
        "That seat has been asked for too often. Sign in, or ask again in a few rounds.",
    )
    # The version keeps it clear of ids that were given up in the waiting room.
    new_id = max(lost.last_id, *(one.id for one in table.seats)) + table.version
    return (SeatAsked(seat, Key(new_id, hashed(secret), profile), now + seconds),)


def id_for(table: Table, secret: str) -> int:
    """The holder in an asker's token, which stays the same once the seat is theirs."""
    for holder in table.keys:
        if holder.token_hash == hashed(secret):
            return holder.id
    raise Refusal("bad_token", "That request for a seat was turned down.")


def requesting(table: Table, token: str, request: LostSeatRequest) -> tuple[Change, ...]:
    match request:
        case GiveSeat():
            return (_answering(table, token, request),)
        case RetakeSeat():
            return _retaking(table, token)
        case _:
            assert_never(request)


def passing(table: Table, was_just_here: Callable[[int], bool]) -> tuple[Change, ...]:
    """Nothing, unless a seat's passing is what is due. A holder who has come keeps it."""
    for ask in table.lost_seats.asks:
        if passes_at(table, ask) == table.due_at:
            if was_just_here(ask.seat):
                return (AskAnswered(ask.asker.id, agree=False),)
            given = SeatGiven(table.seats[ask.seat].id, ask.asker.id, ask.asker.profile)
            return given, ChangedHands(ask.seat, back=False)
    return ()


def _check_newcomer(table: Table, secret: str, profile: str | None) -> None:
    token_hash = hashed(secret)
    known = any(
        holder.token_hash == token_hash or (profile is not None and holder.profile == profile)
        for holder in table.keys
    )
    require(
        not known and not table.is_host(secret),
        "seated",
        "You have a seat here already, or have asked for one.",
    )


def _others(table: Table, seat: int) -> frozenset[int]:
    return table.started_game.people - {seat}


def _answering(table: Table, token: str, answer: GiveSeat) -> AskAnswered:
    ask = table.lost_seats.ask(answer.ask)
    if ask is None:
        raise Refusal("no_offer", "That request is no longer open, so your answer was not counted.")
    seat, hosting = table.seat_of(token), table.is_host(token)
    if not (hosting or seat in _others(table, ask.seat)):
        concerned = seat == ask.seat or hashed(token) == ask.asker.token_hash
        require(concerned, "bad_token", "Only the host and the people playing can answer that.")
        require(not answer.agree, "not_asked", "It is for the others to give that seat.")
    if not answer.agree:
        return AskAnswered(answer.ask, agree=False)
    require(
        seat not in ask.agreed and not ask.is_granted(table.started_game),
        "no_change",
        "That has been agreed already.",
    )
    if hosting and _host_may_give(table, ask):
        return AskAnswered(answer.ask, agree=True)
    require(
        seat in _others(table, ask.seat), "not_asked", "It is for the others to give that seat."
    )
    return AskAnswered(answer.ask, agree=True, seat=seat)


def _host_may_give(table: Table, ask: Ask) -> bool:
    """A rated game stops being one, and a host who is losing must not bring that about alone."""
    rated_for_others = why_unrated(table) is None and _others(table, ask.seat)
    return not (rated_for_others or is_hosts(table, ask.seat))


def _retaking(table: Table, token: str) -> tuple[Change, ...]:
    """Also once the game is over, which is when a sleeper may first hear of it."""
    formers = table.lost_seats.formers
    for at, former in enumerate(formers):
        if former.key.token_hash == hashed(token):
            later = (one.key.id for one in formers[at + 1 :] if one.seat == former.seat)
            evicted = (*later, table.seats[former.seat].id)
            return SeatRetaken(former.key.id, evicted), ChangedHands(former.seat, back=True)
    raise Refusal("bad_token", "No seat of yours has been given to anyone.")
