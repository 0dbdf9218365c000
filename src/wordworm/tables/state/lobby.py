"""Opening a table, filling its seats and dealing: the changes that each request makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, assert_never

from wordworm.rules import ENGLISH, HouseRules, Player, Refusal, Tile, deal
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.rules.setup import MOST_PLAYERS
from wordworm.tables.state import requests
from wordworm.tables.state.changes import Change, Dealt, Opened, OptionsSet, Seated, WordList
from wordworm.tables.state.seats import Options, Seat, beside, computer_player, person
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import HOST, hashed, new_secret, token_for


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatPlan:
    """A person by `name`, a `computer` level, or with neither a seat left open for a guest."""

    name: str | None = None
    computer: str | None = None
    hints: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A table to open. It starts at once unless a seat is open.

    `language` is that of its tiles and words. It becomes the rules' own, in place of English.
    `tiles` are 52 of your own, in place of the server's.
    """

    seats: tuple[SeatPlan, ...]
    rules: HouseRules = HouseRules()
    options: Options = Options()
    language: str | None = None
    tiles: tuple[Tile, ...] | None = None

    def __post_init__(self) -> None:
        if self.options.child_safe:
            object.__setattr__(self, "rules", replace(self.rules, offensive=False))
        if self.language is None:
            return
        require(
            self.rules.language in (ENGLISH, self.language),
            "bad_language",
            "The table's language and its rules' language differ: give only one.",
        )
        object.__setattr__(self, "rules", replace(self.rules, language=self.language))


class Opening(NamedTuple):
    changes: tuple[Change, ...]
    host_token: str
    seat_tokens: tuple[str | None, ...]


def opening(
    plan: Plan,
    tiles: Sequence[Tile],
    word_list: WordList | None,
    random: Random,
    profile: str | None = None,
) -> Opening:
    count = len(plan.seats)
    _check_count(count)
    head_start = plan.rules.head_start
    require(len(head_start) <= count, "bad_setup", "There are more head starts than seats.")
    seats: list[Seat] = []
    tokens = []
    for at, seat in enumerate(plan.seats):
        player = _player(seat)
        token = token_for(at + 1, new_secret(random)) if player and not player.computer else None
        tokens.append(token)
        seats.append(
            Seat(
                id=at + 1,
                player=player and beside(player, seats),
                token_hash=token and hashed(token),
                head_start=head_start[at] if at < len(head_start) else 0,
                hints=seat.hints,
                profile=token and profile,
            )
        )
    ready = all(seat.player for seat in seats)
    host_token = token_for(HOST, new_secret(random))
    opened = Opened(
        rules=plan.rules,
        options=plan.options,
        seats=_in_turn_order(seats, plan.options, random) if ready else tuple(seats),
        host_hash=hashed(host_token),
        tiles=tuple(tiles),
        word_list=word_list,
        host_profile=profile,
        own_tiles=plan.tiles is not None,
    )
    changes = (opened, _dealt(opened, opened.seats, random)) if ready else (opened,)
    return Opening(changes, host_token, tuple(tokens))


def for_meet(
    opening: Opening, meet: str, host_hash: str, seat_hashes: Sequence[str | None]
) -> tuple[Change, ...]:
    """The same table, opened by the tokens that the meet's people have already."""
    opened, *dealt = opening.changes
    assert isinstance(opened, Opened), "a log starts by opening its table"
    assert dealt, "a meet leaves no seat open"
    seats = tuple(replace(seat, token_hash=seat_hashes[seat.id - 1]) for seat in opened.seats)
    return replace(opened, seats=seats, host_hash=host_hash, meet=meet), *dealt


def rematch_opening(table: Table, random: Random) -> tuple[Change, ...]:
    """The same people and house rules, freshly dealt, with the next seat going first."""
    if table.started_game.result is None:
        raise Refusal("not_over", "A rematch follows the end of the game.")
    winners = table.winners
    seats = [replace(seat, wins=seat.wins + (at in winners)) for at, seat in enumerate(table.seats)]
    if any(seat.removed for seat in seats):
        seats = [seat for seat in seats if not seat.removed]
        require(len(seats) > 1, "bad_setup", "Nobody is left to play a rematch with.")
    opened = replace(table.opened, seats=(*seats[1:], seats[0]), options=table.options)
    return opened, _dealt(opened, opened.seats, random)


def joining(
    table: Table, name: str, secret: str, seat_id: int | None, profile: str | None = None
) -> tuple[Change, ...]:
    require(table.seat_of(secret) is None, "seated", "That secret has a seat already.")
    _check_not_started(table)
    free = [seat for seat in table.seats if not seat.player and seat_id in (None, seat.id)]
    require(free or not seat_id, "no_open_seat", "That seat has been taken.")
    require(free, "no_open_seat", "The table is full.")
    return _reseated(
        table, free[0].id, player=person(name), token_hash=hashed(secret), profile=profile
    )


def leaving(table: Table, seat: int) -> tuple[Change, ...]:
    _check_not_started(table)
    return _reseated(table, table.seats[seat].id, player=None, new_id=_next_id(table))


def allowing(table: Table, request: requests.Allowance) -> tuple[Change, ...]:
    match request:
        case requests.AllowChat(allow):
            refused = allow and table.options.child_safe
            require(not refused, "no_chat", "A table for children has no chat.")
            return (OptionsSet(replace(table.options, chat=allow)),)
        case requests.AllowSuggestions(allow):
            return (OptionsSet(replace(table.options, suggestions=allow)),)
        case requests.AllowHints(seat_id, allow):
            seat = _seat(table, seat_id)
            return _with_seat(table, seat, replace(seat, hints=allow))
        case _:
            assert_never(request)


def hosting(table: Table, request: requests.Arranging, random: Random) -> tuple[Change, ...]:
    if isinstance(request, requests.Allowance):
        return allowing(table, request)
    _check_not_started(table)
    seats = table.seats
    match request:
        case requests.AddSeat():
            _check_count(len(seats) + 1)
            return (Seated((*seats, Seat(id=_next_id(table)))),)
        case requests.SetSeat(seat_id, level):
            # A new id, so that whoever sat here can see that the seat is no longer theirs.
            player = None if level is None else computer_player(level)
            return _reseated(table, seat_id, player=player, new_id=_next_id(table))
        case requests.ShuffleSeats():
            return (Seated(tuple(random.sample(seats, len(seats)))),)
        case requests.Start():
            taken = [seat for seat in seats if seat.player]
            require(taken, "bad_setup", "Nobody has taken a seat yet.")
            seats = _in_turn_order(taken, table.options, random)
            return Seated(seats), _dealt(table.opened, seats, random)
        case _:
            assert_never(request)


def _player(seat: SeatPlan) -> Player | None:
    if seat.computer is not None:
        return computer_player(seat.computer, seat.name)
    return None if seat.name is None else person(seat.name)


def _in_turn_order(seats: Sequence[Seat], options: Options, random: Random) -> tuple[Seat, ...]:
    """Lots choose only who starts, so that play still goes round the table."""
    first = random.randrange(len(seats)) if options.draw_lots else 0
    return (*seats[first:], *seats[:first])


def _dealt(opened: Opened, seats: Sequence[Seat], random: Random) -> Dealt:
    players = [seat.player for seat in seats if seat.player]
    setup, shuffle = deal(players, replace(opened.rules, head_start=()), opened.tiles, random)
    return Dealt(tuple(setup.board.items()), shuffle, setup.rules_version)


def _reseated(
    table: Table,
    seat_id: int,
    *,
    player: Player | None,
    token_hash: str | None = None,
    profile: str | None = None,
    new_id: int | None = None,
) -> tuple[Change, ...]:
    seat = _seat(table, seat_id)
    player = player and beside(player, (other for other in table.seats if other is not seat))
    taken = replace(seat, player=player, token_hash=token_hash, profile=profile, muted=False)
    return _with_seat(table, seat, replace(taken, id=new_id or seat.id))


def _with_seat(table: Table, old: Seat, new: Seat) -> tuple[Change, ...]:
    return (Seated(tuple(new if seat is old else seat for seat in table.seats)),)


def _seat(table: Table, seat_id: int) -> Seat:
    for seat in table.seats:
        if seat.id == seat_id:
            return seat
    raise Refusal("no_such_seat", "There is no such seat.")


def _next_id(table: Table) -> int:
    return max(seat.id for seat in table.seats) + 1


def _check_count(count: int) -> None:
    require(
        1 <= count <= MOST_PLAYERS,
        "bad_setup",
        plural("A table has 1 to {count} seat.", "A table has 1 to {count} seats.", MOST_PLAYERS),
    )


def _check_not_started(table: Table) -> None:
    require(table.game is None, "started", "The game has already started.")
