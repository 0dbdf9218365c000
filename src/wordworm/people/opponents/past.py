"""The people whom someone has played."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from wordworm.people.opponents.blocks import BLOCKED_BY_ME
from wordworm.rules import Refusal
from wordworm.storage import schema
from wordworm.storage.results import summaries
from wordworm.storage.schema.people import holdings
from wordworm.tables.state.privacy import check_public
from wordworm.tables.state.results.summary import Summary
from wordworm.tables.state.table import Table

MOST_SHOWN = 30

_kept, _mine, _theirs = schema.summaries.c, holdings.alias("mine"), holdings.alias("theirs")
_MEETINGS = (
    select(_theirs.c.profile, _kept.table_id, _kept.changed_at)
    .join_from(_mine, _theirs, _theirs.c.table_id == _mine.c.table_id)
    .join(schema.summaries, _kept.table_id == _mine.c.table_id)
    .where(_mine.c.profile == bindparam("me"), _theirs.c.profile != bindparam("me"))
    .where(_theirs.c.profile.not_in(BLOCKED_BY_ME))
    .order_by(_kept.changed_at.desc())
)
_SUMMARY = select(_kept.summary).where(_kept.table_id == bindparam("table"))


@dataclass(frozen=True, slots=True)
class PastOpponent:
    """Their seat and name in the latest game with you, when that was, and in what language."""

    table: str
    seat: int
    name: str
    at: float
    language: str


def opponents_of(connection: Connection, profile: str) -> tuple[PastOpponent, ...]:
    """Latest first, but for those whom this person has blocked."""
    found: dict[str, PastOpponent] = {}
    for other, table, at in connection.execute(_MEETINGS, {"me": profile}).all():
        if other in found:
            continue
        summary = summaries.parsed(connection.scalar(_SUMMARY, {"table": table}))
        if summary and (seat := _seat_of(summary, other, against=profile)) is not None:
            name = summary.players[seat].name or ""
            found[other] = PastOpponent(table, seat, name, at, summary.language)
        if len(found) == MOST_SHOWN:
            break
    return tuple(found.values())


def opponent_at(table: Table, seat: int, profile: str) -> tuple[str, str]:
    """The profile and name of the person whom this one played in that seat."""
    check_public(table)  # A challenge would have a chat.
    holders = [one.profile for one in table.seats]
    other = holders[seat] if 0 <= seat < len(holders) else None
    if table.game and profile in holders and other and other != profile:
        return other, table.game.players[seat].name
    raise Refusal("no_such_opponent", "You can only challenge a profile that you have played.")


def _seat_of(summary: Summary, other: str, *, against: str) -> int | None:
    """To have hosted, or to have sat down and left, is not to have played."""
    holders = [holder.profile for holder in summary.holders]
    played = summary.started and against in holders and other in holders
    return holders.index(other) if played and not summary.child_safe else None
