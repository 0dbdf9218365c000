"""A table while it is in memory, with whoever is watching it."""

import asyncio
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordworm.lexicon import Lexicon
from wordworm.rules import Refusal
from wordworm.storage.attendance import Attendance
from wordworm.storage.marks import Marks
from wordworm.tables.codec import to_json
from wordworm.tables.live.presence import PresenceTracker, Watcher
from wordworm.tables.state.privacy import shut_out
from wordworm.tables.state.stock_names import ERASED_REMARK
from wordworm.tables.state.table import Table
from wordworm.tables.state.views import REMARKS_KEPT, Chat, Message, Presence, Remark

PRESENCE_DELAY = 0.1
"""A crowd that arrives together is told of once, not once for each of its members."""


@dataclass(eq=False, slots=True)
class LiveTable:
    table: Table
    lexicon: Lexicon
    grace: int
    stirred: set[str]
    """Its id goes here when anyone may have come or gone, for other servers to be told."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from deciding an action until it is saved and told."""
    used_at: float = field(default_factory=time.monotonic)
    remarks: tuple[Remark, ...] = ()
    presence: PresenceTracker = field(default_factory=PresenceTracker)
    attendance_mark: int = 0
    duty: int = 0
    """The version whose computer move or deadline is this server's to see to."""
    checkpoint: int = 0
    """The version of the latest checkpoint that this server knows of."""
    alarm: asyncio.TimerHandle | None = None
    alarm_at: float = 0
    working: bool = False
    _presence_due: bool = False

    @property
    def marks(self) -> Marks:
        last_remark = self.remarks[-1].number if self.remarks else 0
        return Marks(self.table.version, last_remark, self.attendance_mark)

    @property
    def in_use(self) -> bool:
        return bool(self.presence.watchers) or self.working or self.lock.locked()

    def tell(self, message: Message | dict[str, Any]) -> None:
        if self.presence.watchers:
            text = to_json(message)
            for watcher in self.presence.watchers:
                watcher.send(text)

    def enter(self, watcher: Watcher) -> None:
        self._stir()
        self.presence.watchers.append(watcher)
        watcher.send(to_json(self.presence_message()))
        if self.remarks:
            watcher.send(to_json(Chat(self.remarks)))

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.presence.watchers:
            self.presence.leave(watcher, self.table.seats)
            self.used_at = time.monotonic()
            self._stir()

    def dismiss(self, watcher: Watcher, why: Refusal) -> None:
        self.leave(watcher)
        if watcher.dismiss:
            watcher.dismiss(why)

    def dismiss_outsiders(self) -> None:
        """Those whose seats at a private table are no longer theirs."""
        for watcher in list(self.presence.watchers):
            if why := shut_out(self.table, watcher.token_hashes):
                self.dismiss(watcher, why)

    def note_action(self, token: str) -> None:
        seat = self.table.seat_of(token)
        token_hash = None if seat is None else self.table.seats[seat].token_hash
        if token_hash and not self.presence.is_here(token_hash):
            self.presence.note_action(token_hash)
            self._stir()

    def meet(self, others: Sequence[Attendance]) -> None:
        if others or self.presence.elsewhere:
            self.presence.meet(others)
            self._stir()

    def hear(self, remarks: Iterable[Remark]) -> None:
        heard = self.marks.remarks
        if new := tuple(remark for remark in remarks if remark.number > heard):
            # One may have been on its way as its speaker was muted.
            muted = {seat.player.name for seat in self.table.seats if seat.muted and seat.player}
            new = tuple(_erased(remark) if remark.name in muted else remark for remark in new)
            self.remarks = (*self.remarks, *new)[-REMARKS_KEPT:]
            self.tell(Chat(new))

    def erase_remarks(self, spared: Collection[str]) -> None:
        """Each is sent again under its number, without its text."""
        self.remarks = tuple(one if one.name in spared else _erased(one) for one in self.remarks)
        if erased := tuple(remark for remark in self.remarks if remark.name not in spared):
            self.tell(Chat(erased))

    def presence_message(self) -> Presence:
        seats, presence = self.table.seats, self.presence
        return Presence(tuple(map(presence.away, seats)), self.grace, presence.spectators(seats))

    def is_gone(self, seat: int) -> bool:
        """Whether a seat's person has been away for the whole grace period."""
        seconds = self.presence.away(self.table.seats[seat])
        return seconds is not None and seconds >= self.grace

    def gone_in(self, seat: int) -> int | None:
        """The seconds until that is sure to be so, or None while they are here."""
        seconds = self.presence.away(self.table.seats[seat])
        if seconds is None:
            return None
        return 0 if seconds >= self.grace else self.grace - seconds + 1  # `away` is rounded.

    def was_just_here(self, seat: int) -> bool:
        """Unlike `is_gone`, this trusts a table that has only now been loaded."""
        held, presence = self.table.seats[seat], self.presence
        seen = held.token_hash in presence.seen_at or presence.away(held) is None
        return seen and not self.is_gone(seat)

    def _stir(self) -> None:
        self.stirred.add(self.table.id)
        if self.presence.watchers and not self._presence_due:
            self._presence_due = True
            asyncio.get_running_loop().call_later(PRESENCE_DELAY, self._tell_presence)

    def _tell_presence(self) -> None:
        self._presence_due = False
        self.tell(self.presence_message())


def _erased(remark: Remark) -> Remark:
    return replace(remark, text=ERASED_REMARK)
