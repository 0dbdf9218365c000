"""A table while it is in memory, with whoever is watching it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from wordworm.lexicon import Lexicon
from wordworm.tables.codec import to_json
from wordworm.tables.table import Table
from wordworm.tables.views import Message, Presence

# A bot needs no socket: having just acted is being here.
HERE_AFTER_ACTING = 5


@dataclass(eq=False, slots=True)
class Watcher:
    send: Callable[[str], None]
    """Takes a message as JSON. It must not block or raise."""
    token_hashes: frozenset[str]


@dataclass(eq=False, slots=True)
class Room:
    table: Table
    lexicon: Lexicon
    grace: int
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from deciding an action until it is saved and told."""
    watchers: list[Watcher] = field(default_factory=list)
    opened_at: float = field(default_factory=time.monotonic)
    used_at: float = field(default_factory=time.monotonic)
    seen_at: dict[str, float] = field(default_factory=dict)
    """By token hash: until when its holder was here."""
    alarm: asyncio.TimerHandle | None = None
    working: bool = False

    def tell(self, message: Message) -> None:
        if self.watchers:
            text = to_json(message)
            for watcher in self.watchers:
                watcher.send(text)

    def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self.tell(self.presence())

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.used_at = time.monotonic()
        for token_hash in self._seated_hashes() & watcher.token_hashes:
            self.seen_at[token_hash] = self.used_at
        self.tell(self.presence())

    def note_action(self, seat: int) -> None:
        token_hash = self.table.seats[seat].token_hash
        if token_hash and not self._connected(token_hash):
            self.seen_at[token_hash] = time.monotonic() + HERE_AFTER_ACTING
            self.tell(self.presence())

    def presence(self) -> Presence:
        seated = self._seated_hashes()
        return Presence(
            away=tuple(self._away(seat.token_hash) for seat in self.table.seats),
            grace=self.grace,
            watchers=sum(seated.isdisjoint(watcher.token_hashes) for watcher in self.watchers),
        )

    def gone(self) -> dict[int, bool]:
        """For each seat, whether its person has been away for the whole grace period."""
        away = enumerate(self.presence().away)
        return {seat: seconds is not None and seconds >= self.grace for seat, seconds in away}

    def _away(self, token_hash: str | None) -> int | None:
        if token_hash is None or self._connected(token_hash):
            return None
        return int(time.monotonic() - self.seen_at.get(token_hash, self.opened_at))

    def _connected(self, token_hash: str) -> bool:
        return any(token_hash in watcher.token_hashes for watcher in self.watchers)

    def _seated_hashes(self) -> set[str]:
        return {seat.token_hash for seat in self.table.seats if seat.token_hash}
