"""The way back to a lost seat at a table for children, where no stranger may ask for one."""

import re

from wordworm.rules.refusals import require
from wordworm.tables.state import moderation, organising, requests
from wordworm.tables.state.changes import Change
from wordworm.tables.state.consent import shares
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import hashed

_SECRET = re.compile(r"[A-Za-z0-9_-]{22,64}")


def readmitting(table: Table, request: requests.Readmit) -> tuple[Change, ...]:
    """Its host needs nobody's yes, since such a table is never rated."""
    organising.check_no_meet(table)
    require(table.options.child_safe, "not_asked", "It is for the others to give that seat.")
    seat, secret = moderation.seat_with(table, request.seat_id), request.secret
    require(not table.seats[seat].removed, "no_change", "They have been removed already.")
    require(
        _SECRET.fullmatch(secret),
        "bad_request",
        "A secret must be 22 to 64 letters, digits, - and _.",
    )
    is_new = table.seat_of(secret) is None and not table.is_host(secret)
    require(is_new, "seated", "That secret has a seat already.")
    shares.check_arrangement(table, by_host=True)
    return organising.rekeying(table, seat, hashed(secret))
