"""Taking notices from the outbox. One stays there, under a lease, until its fate is known.

These pass over rows that are locked, so they never wait for a move or deadlock with one.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, select, tuple_, update

from wordworm.people.notices.keys import KeyPair
from wordworm.people.notices.subscriptions import Subscription
from wordworm.storage.results.outbox import Kind
from wordworm.storage.schema.notices import outbox, push_keys, subscriptions
from wordworm.storage.schema.people import devices, profiles

LEASE_SECONDS = 30

_outbox, _subscriptions = outbox.c, subscriptions.c
_KEY = tuple_(*outbox.primary_key)
_ADDRESSED = (
    outbox.join(subscriptions)
    .join(profiles)
    .join(push_keys, push_keys.c.public_key == _subscriptions.push_key)
)
_IS_DUE = _outbox.due_at <= bindparam("now"), _subscriptions.quiet_until <= bindparam("now")
_ANY_DUE = select(_outbox.device).select_from(_ADDRESSED).where(*_IS_DUE).limit(1)
_DUE = (
    select(outbox, *(column for column in _subscriptions if not column.primary_key))
    .add_columns(profiles.c.name, devices.c.language, push_keys.c.private_key)
    .select_from(_ADDRESSED.join(devices, devices.c.id == _outbox.device))
    .where(*_IS_DUE)
    .order_by(_outbox.due_at)
    .with_for_update(of=outbox, skip_locked=True)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Notice:
    """For the profile `to`, whose name is `name`. `version` is the table's, when it was posted."""

    device: str
    table: str
    kind: Kind
    version: int
    to: str
    name: str
    language: str
    """The device's."""
    sender: str | None
    expires_at: float
    failures: int
    lease: str
    subscription: Subscription
    signer: KeyPair

    @property
    def key(self) -> tuple[str, str, str]:
        return self.device, self.table, self.kind.value


class Fate(NamedTuple):
    notice: Notice
    again_at: float | None = None
    """None once it has been sent, or never will be."""
    failed: bool = False


def any_due(connection: Connection, now: float) -> bool:
    return connection.scalar(_ANY_DUE, {"now": now}) is not None


def claim(connection: Connection, now: float, most: int) -> list[Notice]:
    lease = secrets.token_hex(8)
    notices = [
        Notice(
            device=row.device,
            table=row.table_id,
            kind=Kind(row.kind),
            version=row.version,
            to=row.profile,
            name=row.name,
            language=row.language,
            sender=row.sender,
            expires_at=row.expires_at,
            failures=row.failures,
            lease=lease,
            subscription=Subscription(row.endpoint, row.p256dh, row.auth, row.push_key),
            signer=KeyPair(row.push_key, row.private_key),
        )
        for row in connection.execute(_DUE.limit(most), {"now": now})
    ]
    if notices:
        leased = update(outbox).where(_KEY.in_([notice.key for notice in notices]))
        connection.execute(leased.values(lease=lease, due_at=now + LEASE_SECONDS))
    return notices


def settle(connection: Connection, fates: Sequence[Fate]) -> None:
    """A row that has lost its lease has been posted afresh or taken over, and is left alone."""
    if over := [fate.notice for fate in fates if fate.again_at is None]:
        connection.execute(delete(outbox).where(_KEY.in_(_still_leased(over))))
    for notice, again_at, failed in fates:
        if again_at is not None:
            later = update(outbox).where(_KEY.in_(_still_leased([notice])))
            failures = notice.failures + failed
            connection.execute(later.values(due_at=again_at, failures=failures, lease=None))


def _still_leased(notices: Sequence[Notice]) -> Select[*tuple[str, ...]]:
    held = tuple_(*outbox.primary_key, _outbox.lease).in_([(*n.key, n.lease) for n in notices])
    return select(*outbox.primary_key).where(held).correlate(None).with_for_update(skip_locked=True)
