"""What profiles hold at a table: taking it in, acting for it, and being forgotten."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from wordworm.tables.state.changes import Held
from wordworm.tables.state.seats import Seat, nameless, renamed
from wordworm.tables.state.tokens import HOST, Vouched, hashed

if TYPE_CHECKING:
    from wordworm.tables.state.table import Table


def held_by(table: Table, profile: str) -> dict[str, Vouched]:
    """What stands in for each token of the profile's, by its holder: `host`, or a seat's id."""
    hashes = {str(seat.id): seat.token_hash for seat in table.seats if seat.profile == profile}
    if table.opened.host_profile == profile:
        hashes[HOST] = table.opened.host_hash
    return {holder: Vouched(token_hash) for holder, token_hash in hashes.items()}


def kept_for(table: Table, profile: str) -> dict[str, Vouched]:
    """The same for a seat that the profile has asked for, or may take back."""
    keys = (key for key in table.lost_seats.spare_keys if key.profile == profile)
    return {str(key.id): Vouched(key.token_hash) for key in keys}


def taking_in(table: Table, profile: str, tokens: Iterable[str]) -> Held | None:
    """What these tokens hold and no profile does. A borrowed link takes nothing from its owner."""
    if table.opened.meet:  # Its tokens are the meet's, which must be able to replace them.
        return None
    hashes = set(map(hashed, tokens))
    seat_ids = tuple(s.id for s in table.seats if s.token_hash in hashes and not s.profile)
    host = table.opened.host_hash in hashes and not table.opened.host_profile
    return Held(profile, seat_ids, host) if seat_ids or host else None


def after_held(table: Table, held: Held) -> Table:
    seats = (replace(s, profile=held.profile) if s.id in held.seat_ids else s for s in table.seats)
    return replace(
        table,
        opened=replace(table.opened, host_profile=held.profile) if held.host else table.opened,
        seats=tuple(seats),
        taken_in=table.taken_in or bool(table.game and held.seat_ids),
    )


def after_forgotten(table: Table, profile: str) -> Table:
    """A seat that was given away still bears the name of whoever had it."""
    given_away = {one.seat for one in table.lost_seats.formers if one.key.profile == profile}

    def forgotten(at: int, seat: Seat) -> Seat:
        if seat.profile == profile:
            return replace(nameless(seat), profile=None)
        return nameless(seat) if at in given_away else seat

    seats = tuple(forgotten(at, seat) for at, seat in enumerate(table.seats))
    host = None if table.opened.host_profile == profile else table.opened.host_profile
    return replace(
        table,
        opened=replace(table.opened, seats=seats, host_profile=host),
        seats=seats,
        game=table.game and renamed(table.game, seats),
        lost_seats=table.lost_seats.forgetting(profile),
    )
