"""Taking an erased person's names and remarks out of a table. Nothing else ever rewrites a log."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection, or_, select, update

from wordworm.storage import checkpoints, schema
from wordworm.storage.batches import CHANGES
from wordworm.tables.codec import to_json
from wordworm.tables.state.changes import (
    Change,
    Held,
    Opened,
    Rekeyed,
    Seated,
    SeatGiven,
    SeatRetaken,
)
from wordworm.tables.state.seats import nameless
from wordworm.tables.state.stock_names import ERASED_REMARK

_entries, _remarks = schema.entries.c, schema.remarks.c


def scrub(connection: Connection, table: str, profile: str) -> None:
    here = _entries.table_id == table
    marks = ('"seats"', '"seat_given"', '"seat_retaken"', '"rekeyed"', profile)
    about_seats = or_(*map(_entries.changes.contains, marks))
    rows = connection.execute(select(_entries.version, _entries.changes).where(here, about_seats))
    log = {version: CHANGES.validate_json(changes) for version, changes in rows}
    every_change = [change for version in sorted(log) for change in log[version]]
    seat_ids = _seats_ever_held(every_change, profile)
    for version, changes in log.items():
        scrubbed = to_json([_without_names(change, seat_ids) for change in changes])
        entry = update(schema.entries).where(here, _entries.version == version)
        connection.execute(entry.values(changes=scrubbed))
    for name, neutral in _new_names(every_change, seat_ids).items():
        said = update(schema.remarks).where(_remarks.table_id == table, _remarks.name == name)
        connection.execute(said.values(name=neutral, text=ERASED_REMARK))
    checkpoints.drop(connection, [table])


def _seats_ever_held(changes: Iterable[Change], profile: str) -> set[int]:
    """Every id that they have had. One that was taken back bears someone else's name."""
    seat_ids: set[int] = set()
    first_ids: dict[int, int] = {}
    for change in changes:
        if isinstance(change, Opened | Seated):
            seat_ids.update(seat.id for seat in change.seats if seat.profile == profile)
        elif isinstance(change, Held) and change.profile == profile:
            seat_ids.update(change.seat_ids)
        elif isinstance(change, SeatGiven):
            first_ids[change.new_id] = first_ids.get(change.old_id, change.old_id)
            if change.profile == profile:
                seat_ids.add(change.new_id)
        elif isinstance(change, Rekeyed):
            first_ids[change.new_id] = first_ids.get(change.old_id, change.old_id)
        elif isinstance(change, SeatRetaken):
            seat_ids.difference_update(change.evicted)
    firsts = {first_ids.get(seat_id, seat_id) for seat_id in seat_ids}
    return firsts | {later for later, first in first_ids.items() if first in firsts}


def _without_names(change: Change, seat_ids: set[int]) -> Change:
    if not isinstance(change, Opened | Seated):
        return change
    return replace(
        change, seats=tuple(nameless(s) if s.id in seat_ids else s for s in change.seats)
    )


def _new_names(changes: Iterable[Change], seat_ids: set[int]) -> dict[str, str]:
    seatings = (change.seats for change in changes if isinstance(change, Opened | Seated))
    return {
        seat.player.name: neutral.name
        for seats in seatings
        for seat in seats
        if seat.id in seat_ids and seat.player and (neutral := nameless(seat).player)
    }
