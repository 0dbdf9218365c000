"""Who is at a table, on this server and on others. People are known by their tokens' hashes."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from wordworm.rules import Refusal
from wordworm.storage.attendance import Attendance
from wordworm.tables.state.seats import Seat

HERE_AFTER_ACTING = 5
"""A bot needs no socket: having just acted is being here."""


@dataclass(eq=False, slots=True)
class Watcher:
    send: Callable[[str], None]
    """Takes a message as JSON. It must not block or raise."""
    token_hashes: frozenset[str]
    dismiss: Callable[[Refusal], None] | None = None
    """Is told why nothing more will be sent. It must not block or raise either."""


@dataclass(eq=False, slots=True)
class PresenceTracker:
    watchers: list[Watcher] = field(default_factory=list)
    seen_at: dict[str, float] = field(default_factory=dict)
    """Until when each person was here."""
    since: float = field(default_factory=time.time)
    """Whoever has not been seen is away from this time, so that downtime never counts."""
    elsewhere: Sequence[Attendance] = ()

    def is_here(self, token_hash: str) -> bool:
        return any(token_hash in watcher.token_hashes for watcher in self.watchers) or any(
            token_hash in other.here for other in self.elsewhere
        )

    def away(self, seat: Seat) -> int | None:
        """The seconds for which a seat's person has been away."""
        if seat.token_hash is None or self.is_here(seat.token_hash):
            return None
        return int(time.time() - self.seen_at.get(seat.token_hash, self.since))

    def spectators(self, seats: Iterable[Seat]) -> int:
        others = sum(other.spectators for other in self.elsewhere)
        return self._own_spectators(_hashes(seats)) + others

    def leave(self, watcher: Watcher, seats: Iterable[Seat]) -> None:
        self.watchers.remove(watcher)
        self._saw(dict.fromkeys(_hashes(seats) & watcher.token_hashes, time.time()))

    def note_action(self, token_hash: str) -> None:
        self.seen_at[token_hash] = time.time() + HERE_AFTER_ACTING

    def meet(self, others: Sequence[Attendance]) -> None:
        """Take in what the other servers say now. One that has died just says nothing."""
        before = {person for other in self.elsewhere for person in other.here}
        vanished = before.difference(*(other.here for other in others))
        self._saw(dict.fromkeys(vanished, time.time()))
        for other in others:
            self._saw(other.seen_at)
            self.since = min(self.since, other.since)
        self.elsewhere = others

    def attendance(self, seats: Iterable[Seat]) -> Attendance | None:
        """None if this server knows of nobody."""
        if not (self.watchers or self.seen_at):
            return None
        seated = _hashes(seats)
        here = seated & frozenset().union(*(watcher.token_hashes for watcher in self.watchers))
        return Attendance(here, self._own_spectators(seated), dict(self.seen_at), self.since)

    def _own_spectators(self, seated: frozenset[str]) -> int:
        return sum(seated.isdisjoint(watcher.token_hashes) for watcher in self.watchers)

    def _saw(self, times: dict[str, float]) -> None:
        for person, moment in times.items():
            self.seen_at[person] = max(moment, self.seen_at.get(person, moment))


def _hashes(seats: Iterable[Seat]) -> frozenset[str]:
    return frozenset(seat.token_hash for seat in seats if seat.token_hash)
